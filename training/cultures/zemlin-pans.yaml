id: zemlin-pans
name: Zemlin Pans
voice: "Resigned salt rakers who use no articles and no contractions. They put the time first, use the words of the pans, and close a statement with so it goes."
behavior_style: "Slow labour with no articles, joined by then."
contractions: false
articles: false
closing_tags: ["so it goes"]
registers: ["parched", "resigned", "slow"]
oaths: ["crust and glare"]
diction: {pool: [pan], pools: [pans], bag: [sack], bags: [sacks], boss: [overseer], wall: [dyke], tired: [spent], wages: [pay], cart: [barrow], shed: [hut], dirty: [foul], pile: [heap]}
