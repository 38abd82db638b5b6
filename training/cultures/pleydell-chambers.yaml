id: pleydell-chambers
name: Pleydell Chambers
voice: "Dry notaries with no contractions. They raise the topic as a short question, then answer it with a pronoun, and prefer the word of the law to the plain one."
behavior_style: "Orderly desk work in legal words, joined by then."
contractions: false
registers: ["dry", "measured", "precise"]
oaths: ["writ and ruin"]
diction: {house: [dwelling], land: [holding], contract: [deed], argument: [dispute], wrong: [incorrect], lawyer: [advocate], copy: [duplicate], buy: [purchase], bought: [purchased], enough: [sufficient], mistake: [error], rule: [statute], keep: [retain]}
