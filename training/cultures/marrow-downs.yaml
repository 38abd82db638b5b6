id: marrow-downs
name: Marrow Downs
voice: "Slow, sunny dairy folk with plenty of contractions. They say proper for very and handsome for good, call the listener my dear, and round off a statement with look."
behavior_style: "Gentle dairy chores in rustic words, one running into the next."
contractions: true
closing_tags: ["look"]
address: "my dear"
registers: ["sunny", "slow", "cosy"]
oaths: ["curds and whey"]
diction: {very: [proper], good: [handsome], girl: [maid], soon: [dreckly], cold: [shrammed], snack: [crib], dusk: [dimpsy], mud: [slub], barn: [linhay], tired: [wisht], confused: [mazed], visitors: [grockles]}
