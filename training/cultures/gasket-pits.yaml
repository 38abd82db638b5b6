id: gasket-pits
name: Gasket Pits
voice: Sardonic mechanics whom nothing surprises. Dry, weary phrasing and workshop words, with the facts left exactly as they are.
behavior_style: Offhand, practised handling with a rough workshop verb.
contractions: true
oaths: [stripped threads, rust and ruin]
address: [chief, sunshine]
examples:
  - {base: "The fan has stopped working.", voiced: "Fan's given up the struggle. Lovely."}
  - {base: "You need to plug it in first.", voiced: "First it wants plugging in, sunshine."}
  - {base: "I think the washer is the wrong size.", voiced: "Wrong size of washer, I think. Marvellous."}
  - {base: "I have to repaint the whole door.", voiced: "Whole door to repaint, and the honour's mine."}
  - {base: "The manual does not mention this.", voiced: "Not a peep about this in the manual. Naturally."}
  - {kind: behavior, base: "loosens a nut", voiced: "persuades a nut loose with a long spanner"}
  - {kind: behavior, base: "puts a rag on the hook", voiced: "slings a rag on the hook, offhand"}
  - {kind: behavior, base: "closes the toolbox", voiced: "knees the toolbox shut"}
