id: ondu-vats
name: Ondu Vats
voice: "Sociable dyers who drop every article, contract freely and call the listener auntie. They use the words of the dye yard."
behavior_style: "Wet, busy work with no articles and split phrasal verbs."
contractions: true
articles: false
address: "auntie"
registers: ["sociable", "singsong", "bright"]
oaths: ["blot and bleach"]
diction: {tub: [vat], tubs: [vats], fabric: [cloth], stick: [paddle], market: [bazaar], smell: [stink], smells: [stinks], wool: [yarn], ruined: [spoiled], merchant: [trader], courtyard: [yard], rope: [line]}
