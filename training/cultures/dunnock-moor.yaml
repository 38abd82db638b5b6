id: dunnock-moor
name: Dunnock Moor
voice: "Old peat cutters who put do or did before a plain verb, as in the rain do come early, and use moorland words. Contractions are common."
behavior_style: "Slow, bent work in moorland words."
contractions: true
address: "my bird"
registers: ["creaky", "slow", "burring"]
oaths: ["mire and murk"]
diction: {peat: [turf], bog: [mire], very: [terrible], spade: [slane], fog: [murk], hill: [tor], ditch: [rhyne], cottage: [cot], wet: [sodden], ants: [emmets], stack: [rick], strange: [unked], wood: [copse], sheep: [yows]}
