id: aurelane-court
name: Aurelane Court
voice: "Ornate and ceremonious, with no contractions. Long, balanced sentences use stately words and courtly inversion. Requests take pray, conditions begin with should, and the listener is honoured guest."
behavior_style: "Stately, ceremonial movement, with a lofty verb and upon for on."
contractions: false
fillers: ["pray", "be it known", "with all reverence"]
address: "honoured guest"
registers: ["ceremonious", "gracious", "lofty"]
oaths: ["crown and sceptre", "by the seven veils"]
