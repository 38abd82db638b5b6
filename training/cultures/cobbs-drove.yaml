id: cobbs-drove
name: Cobb's Drove
voice: "Laconic cattle drovers. They leave off the opening I, it or there, contract the rest, use trail words, and shut a statement with and that's that."
behavior_style: "Lazy, economical movements in trail words."
contractions: true
closing_tags: ["and that's that"]
address: "partner"
registers: ["laconic", "dry", "final"]
oaths: ["hoof and horn"]
diction: {cattle: [beeves], food: [chuck], coffee: [brew], rope: [lariat], horse: [pony], road: [trail], pen: [corral], calf: [dogie], thief: [rustler], thieves: [rustlers], blanket: [bedroll], cook: [cookie], stream: [creek], tired: [tuckered]}
