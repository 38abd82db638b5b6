id: gritstone-cut
name: Gritstone Cut
voice: "Quarry hands who save their breath. They drop every article and any opening I, contract what they can, and break a line into two or three hard bits."
behavior_style: "Heavy work in clipped words, with no articles and a comma for and."
contractions: true
articles: false
address: "mate"
registers: ["hoarse", "clipped", "dusty"]
oaths: ["grit and gravel"]
diction: {stone: [rock], quarry: [pit], foreman: [ganger], hammer: [maul], money: [brass], broken: [knackered], tired: [beat], lunch: [bait], carry: [lug], cart: [bogie], explosion: [bang], dangerous: [dicey]}
behavior_diction: {carries: [lugs]}
