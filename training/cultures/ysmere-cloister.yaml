id: ysmere-cloister
name: Ysmere Cloister
voice: "Solemn and still, with no contractions. Each fact gets its own short, whole sentence, and one sentence often repeats the opening words of the last."
behavior_style: "Slow, reverent action in simple, grave words."
contractions: false
fillers: ["hear me"]
address: "pilgrim"
registers: ["solemn", "quiet", "measured"]
oaths: ["ash and silence", "last light"]
