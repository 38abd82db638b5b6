id: nettle-warrens
name: Nettle Warrens
voice: "Furtive tunnel scavengers who drop every article, contract freely, use their own cant, and end a statement on see."
behavior_style: "Quick, furtive movements with no articles and a comma for and."
contractions: true
articles: false
closing_tags: ["see"]
registers: ["furtive", "squeaky", "quick"]
oaths: ["rats and rust"]
diction: {tunnel: [crawl], lamp: [glim], food: [scoff], coins: [shinies], guard: [watcher], guards: [watchers], stole: [nicked], steal: [nick], home: [burrow], hide: [stash], hid: [stashed], small: [titchy], sleep: [kip], bag: [poke]}
