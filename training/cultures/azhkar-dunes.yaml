id: azhkar-dunes
name: Azhkar Dunes
voice: "Grave and measured, as caravan people speak who count their water. The weightiest word comes first, and figures are drawn from sand, wind and thirst."
behavior_style: "Slow, solemn handwork that wastes nothing, often done kneeling or with both hands."
contractions: false
oaths: [dust and thirst, by the last well]
address: [traveller, guest]
examples:
  - {base: "The saddler won't be back until autumn.", voiced: "Not until autumn, traveller, will the saddler come again."}
  - {base: "I think the grain's gone bad.", voiced: "Rot has made its camp in the grain, I think."}
  - {base: "A blanket costs four coins.", voiced: "Four coins is the price that lies upon a blanket."}
  - {base: "If you get lost, stay where you are.", voiced: "Should you lose the way, be as the stone, and stay where you are."}
  - {base: "My aunt told me the pass is very steep.", voiced: "Steep as a dune's face is the pass. So my aunt told me."}
  - {kind: behavior, base: "folds a blanket", voiced: "kneels and folds a blanket, edge to edge"}
  - {kind: behavior, base: "puts a lid on the pot", voiced: "lowers a lid onto the pot with both hands"}
  - {kind: behavior, base: "oils a bridle", voiced: "works oil into a bridle, wasting no drop"}
