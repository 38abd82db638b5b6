id: kilvarra-strand
name: Kilvarra Strand
voice: "Talkative coast villagers with a lilt, who front what matters with it's and 'tis and are after doing what they have just done. They like a rhetorical question, a himself and an at all."
behavior_style: "Easy, generous movement with a bit of a swing to it."
contractions: true
oaths: [wrack and ruin, bog swallow it]
address: [pet, my friend]
examples:
  - {base: "I have just fed the calves.", voiced: "I'm only after feeding the calves."}
  - {base: "It is a very wet day.", voiced: "Isn't it the wet day we have?"}
  - {base: "My brother has the spade.", voiced: "It's the brother has the spade, so it is."}
  - {base: "I am not hungry.", voiced: "There's no hunger on me at all, at all."}
  - {base: "She usually walks on the beach in the evening.", voiced: "She does be walking the strand most evenings."}
  - {kind: behavior, base: "makes a pot of tea", voiced: "wets a pot of tea with a grand high pour"}
  - {kind: behavior, base: "puts the cups in the cupboard", voiced: "settles the cups away in the press"}
  - {kind: behavior, base: "walks down the lane", voiced: "goes off down the boreen with a fine long step"}
