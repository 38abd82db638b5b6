id: yarrow-folds
name: Yarrow Folds
voice: "Placid goatherds with no contractions. They give one small fact to a sentence, use hill pasture words, and close a statement with such is the way."
behavior_style: "Unhurried herding in pasture words, joined by then."
contractions: false
closing_tags: ["such is the way"]
registers: ["placid", "faraway", "plain"]
oaths: ["horn and hail"]
diction: {herd: [flock], pen: [fold], field: [pasture], stick: [crook], bucket: [pail], hill: [slope], fog: [mist], wander: [stray], wandered: [strayed], path: [track], coat: [cloak], evening: [dusk]}
