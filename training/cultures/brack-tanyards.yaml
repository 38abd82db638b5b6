id: brack-tanyards
name: Brack Tanyards
voice: "Sour tanners who contract freely. They open with a pronoun and name the thing last, as in it stinks, that pit, use the words of the yard, and call the listener mister."
behavior_style: "Rough, wet work in yard words, with a comma for and."
contractions: true
address: "mister"
registers: ["sour", "grumbling", "nasal"]
oaths: ["lime and maggots"]
diction: {skin: [hide], skins: [hides], smells: [reeks], smell: [reek], knife: [blade], boss: [gaffer], rotten: [rank], tank: [pit], dirty: [mucky], boy: [lad], expensive: [dear], stream: [brook]}
