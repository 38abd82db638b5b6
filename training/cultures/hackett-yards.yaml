id: hackett-yards
name: Hackett Yards
voice: "Cheeky coach drivers who drop the opening word, contract everything, say ain't, use yard slang, and call the listener guv."
behavior_style: "Quick yard work in slang, with a comma for and."
contractions: true
address: "guv"
registers: ["cheeky", "quick", "hoarse"]
oaths: ["whip and wheel"]
diction: {horse: [nag], horses: [nags], coach: [rig], man: [bloke], stole: [nicked], stolen: [nicked], food: [grub], tired: [knackered], luggage: [gear], passenger: [fare], passengers: [fares], drunk: [sozzled], broken: [bust]}
