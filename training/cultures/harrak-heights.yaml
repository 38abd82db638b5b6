id: harrak-heights
name: Harrak Heights
voice: "Terse and grave, in short, plain, heavy words with no contractions and no fillers. The thing that matters is named first, often alone, and long sentences are broken into fragments."
behavior_style: "Spare, weighty action in short plain words, with a strong verb."
contractions: false
fillers: []
address: "stranger"
registers: ["curt", "grave", "measured"]
oaths: ["stone and sleet", "killing wind"]
