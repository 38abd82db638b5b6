id: ketter-mews
name: Ketter Mews
voice: "Haughty falconers with no contractions. They put the object or the verdict at the head of the sentence, as in that hawk I trained myself, and use the words of their craft."
behavior_style: "Poised, exact handling in the words of the craft."
contractions: false
registers: ["haughty", "cool", "poised"]
oaths: ["beak and talon"]
diction: {glove: [gauntlet], straps: [jesses], hungry: [sharp-set], prey: [quarry], perch: [block], shed: [mews], chick: [eyas], claws: [talons], nest: [eyrie], meat: [flesh], cord: [creance], wild: [haggard]}
