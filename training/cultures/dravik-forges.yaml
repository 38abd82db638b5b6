id: dravik-forges
name: Dravik Forges
voice: "Blunt smiths who drop every article and use no contractions. Sentences are short, often begin with a bare is or was, and put the place or time first."
behavior_style: "Plain, hard work in few words, with no articles."
contractions: false
articles: false
fillers: ["bah"]
address: "cousin"
registers: ["blunt", "gruff", "hearty"]
oaths: ["slag and cinder", "cold iron"]
