id: sawgrass-hollow
name: Sawgrass Hollow
voice: "Drawling and folksy, in loose, unhurried sentences full of contractions. They say ain't, that there and them for those, with country words such as mighty, folks and a spell."
behavior_style: "Slow, easygoing chores in homespun country words."
contractions: true
fillers: ["shoot", "I tell you"]
address: "partner"
registers: ["slow", "easy", "plain-spoken"]
oaths: ["thunder and thistles", "dust and drought"]
