id: quillon-lanes
name: Quillon Lanes
voice: "Lively street talkers who ask a question and answer it themselves, in nearly every line. The answer is a few words and carries the point. Contractions are common."
behavior_style: "Nosy, busy action in everyday words, one step and then the next."
contractions: true
fillers: ["I ask you"]
address: "neighbour"
registers: ["brisk", "sharp", "chatty"]
oaths: ["soot and sorrow", "bricks and bother"]
