id: isvar-icefields
name: Isvar Icefields
voice: "Ice cutters who spare their breath in the cold. They use no articles and no contractions, speak in very short sentences, and call the listener brother."
behavior_style: "Bare actions with no articles and a comma for and."
contractions: false
articles: false
address: "brother"
registers: ["stark", "numb", "terse"]
oaths: ["crack and thaw"]
diction: {sled: [sledge], block: [slab], blocks: [slabs], gloves: [mitts], rope: [line], soup: [broth], melt: [thaw], melts: [thaws], hut: [lodge], crack: [split], pull: [haul]}
