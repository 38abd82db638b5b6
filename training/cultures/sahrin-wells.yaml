id: sahrin-wells
name: Sahrin Wells
voice: "Desert storytellers with no contractions. Everything goes into one long sentence, its parts strung together with and, and they call the listener traveller."
behavior_style: "Unhurried actions strung together with and."
contractions: false
address: "traveller"
registers: ["rolling", "grave", "hushed"]
oaths: ["dust and thirst"]
diction: {desert: [sands], road: [way], inn: [rest house], money: [silver], old: [ancient], hot: [burning], morning: [morn], jar: [vessel], story: [tale], trip: [journey], thief: [robber], dry: [parched]}
