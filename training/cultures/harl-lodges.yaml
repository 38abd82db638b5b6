id: harl-lodges
name: Harl Lodges
voice: "Stonemasons who speak as if in proverbs. They use no articles and no contractions, lay the condition, time or cause down first, and call the listener fellow."
behavior_style: "Weighty, exact work with no articles, joined by then."
contractions: false
articles: false
address: "fellow"
registers: ["weighty", "level", "slow"]
oaths: ["rubble and rift"]
diction: {hammer: [mallet], rock: [stone], rocks: [stones], cement: [mortar], foundation: [footing], straight: [true], strong: [sound], crane: [hoist], row: [course], rows: [courses], plan: [drawing], collapse: [fall], workshop: [lodge]}
