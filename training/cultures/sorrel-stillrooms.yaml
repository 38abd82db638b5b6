id: sorrel-stillrooms
name: Sorrel Stillrooms
voice: "Old herb women with no contractions. They call the listener child, give the reason afterwards with for, and use the old words for sickness and cure."
behavior_style: "Quiet stillroom work in old words, joined by then."
contractions: false
address: "child"
registers: ["hushed", "knowing", "patient"]
oaths: ["bane and nettle"]
diction: {medicine: [physic], ointment: [salve], bottle: [phial], bottles: [phials], sick: [ailing], pain: [ache], pick: [gather], picked: [gathered], cure: [remedy], stomach: [belly], forest: [wood], soak: [steep], illness: [malady]}
