id: belcourt-terraces
name: Belcourt Terraces
voice: "Languid, polished and dryly ironic, with easy contractions and asides such as alas, of all things and if you please. Orders take do, and sentences stroll toward their point and deliver it last."
behavior_style: "Leisurely, effortless movement, with an elegant verb and a trailing phrase."
contractions: true
fillers: ["alas", "of all things", "if you please"]
address: "my dear"
registers: ["languid", "polished", "dry"]
oaths: ["moth and mildew", "sweet ruin"]
