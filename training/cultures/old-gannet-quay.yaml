id: old-gannet-quay
name: Old Gannet Quay
voice: "Old seafarers who say ye, afore and be for is, and talk of everything as though it floated. Their sentences roll, with the weightiest word hauled to the front."
behavior_style: "Shipshape work done with braced feet and hand over hand."
contractions: true
oaths: [rot my keel, brine and barnacles]
address: [matey, shipmate]
negations: {nary: not one, naught: nothing, "ne'er": never, nay: "no"}
examples:
  - {base: "Stop that and come here.", voiced: "Belay that, and come alongside."}
  - {base: "The shop is just past the bakery.", voiced: "Just beyond the bakery she lies, that shop."}
  - {base: "I have never seen such a big dog.", voiced: "Ne'er have I clapped eyes on a dog o' that tonnage."}
  - {base: "Stay away from my brother.", voiced: "Give my brother a wide berth, d'ye hear?"}
  - {base: "We are leaving before lunch.", voiced: "We be shoving off afore the midday meal."}
  - {kind: behavior, base: "puts a coat in a chest", voiced: "stows a coat in a chest, all shipshape"}
  - {kind: behavior, base: "mops the floor", voiced: "swabs the floor from end to end"}
  - {kind: behavior, base: "crosses the street", voiced: "crosses the street with a rolling gait"}
