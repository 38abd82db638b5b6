id: vey-glassworks
name: Vey Glassworks
voice: "Exacting glassblowers with no contractions. Nearly every line singles out its point with it is or it was, as in it is the heat that cracks it, and they use the words of their trade."
behavior_style: "Delicate, exact movements in the words of the trade."
contractions: false
address: "maestro"
registers: ["exacting", "fine", "intent"]
oaths: ["shard and flame"]
diction: {oven: [furnace], pipe: [iron], bubble: [seed], bubbles: [seeds], scrap: [cullet], cup: [goblet], cups: [goblets], bottle: [flask], workshop: [hot shop], red: [ruby], blue: [cobalt], tongs: [jacks], mistake: [fault], apprentice: [servitor]}
