id: garrick-boards
name: Garrick Boards
voice: "Gushing theatre people who contract everything, call everyone darling, and say frightfully for very and ghastly for bad."
behavior_style: "Flowing stage business in theatre words, with a trailing participle."
contractions: true
address: "darling"
registers: ["gushing", "airy", "arch"]
oaths: ["paint and powder"]
diction: {very: [frightfully], bad: [ghastly], audience: [house], dress: [frock], role: [part], tired: [drained], reviews: [notices], actors: [players], rude: [beastly], mirror: [glass], boring: [dreary]}
