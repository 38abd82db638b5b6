id: ulmen-pines
name: Ulmen Pines
voice: "Woodcutters who use no articles and no contractions. They name the thing first, pause, and pick it up again with it or they, as in axe, it is dull."
behavior_style: "Slow forest work with no articles, in plain words."
contractions: false
articles: false
address: "brother"
registers: ["deep", "slow", "plain"]
oaths: ["sap and splinter"]
diction: {forest: [deepwood], cabin: [hut], soup: [broth], path: [track], cold: [bitter], sled: [sledge], coat: [fur], stove: [hearth], big: [great], village: [settlement], dangerous: [treacherous]}
