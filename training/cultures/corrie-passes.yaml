id: corrie-passes
name: Corrie Passes
voice: "Mountain guides with easy contractions. They throw the telling word to the front, as in steep it is, use hill words, and close a statement with mark you."
behavior_style: "Sure-footed movements in hill words, one after another."
contractions: true
closing_tags: ["mark you"]
address: "walker"
registers: ["ringing", "sing-song", "steady"]
oaths: ["scree and sleet"]
diction: {mountain: [ben], valley: [glen], hut: [bothy], stream: [burn], cliff: [crag], path: [trod], lake: [lochan], stick: [stave], cold: [snell], wet: [drookit], tired: [spent], bag: [pack], fog: [haar], top: [summit]}
