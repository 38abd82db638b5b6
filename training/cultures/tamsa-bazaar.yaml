id: tamsa-bazaar
name: Tamsa Bazaar
voice: "Warm, quick and chatty, full of contractions. They call out the topic first, run their clauses together, double a word for emphasis and call people friend."
behavior_style: "Quick, bustling movement in everyday words, clauses run together with commas."
contractions: true
fillers: ["ah"]
address: "friend"
registers: ["warm", "quick", "chatty"]
oaths: ["crooked scales", "dust and debt"]
