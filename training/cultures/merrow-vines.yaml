id: merrow-vines
name: Merrow Vines
voice: "Expansive, self-satisfied vintners with no contractions. They use rich words for plain ones, call the listener my good friend, and close a statement with you understand."
behavior_style: "Leisurely, savouring movements in the words of the cellar."
contractions: false
closing_tags: ["you understand"]
address: "my good friend"
registers: ["expansive", "mellow", "plummy"]
oaths: ["vinegar and lees"]
diction: {barrel: [cask], barrels: [casks], smell: [bouquet], harvest: [vintage], good: [splendid], bad: [lamentable], farm: [estate], taste: [sample], hill: [slope], cheap: [modest], expensive: [costly], old: [venerable], meal: [repast], drink: [imbibe]}
