id: scarth-gill
name: Scarth Gill
voice: "Blunt, dry northern mill folk who say nowt, owt and summat, were for was, and happen for maybe. They put the point first and let the subject trail after it."
behavior_style: "Solid, thorough graft in homely verbs such as fettles, sides and lugs."
contractions: true
oaths: [muck and millstones, flaming fleece]
address: [love, our friend]
negations: {nowt: nothing, nay: "no"}
examples:
  - {base: "There is nothing in the pantry except some onions.", voiced: "There's nowt in the pantry bar a few onions."}
  - {base: "That horse was very expensive.", voiced: "Cost a fair bit of brass, did that horse."}
  - {base: "Maybe the children have hidden something in the yard.", voiced: "Happen the bairns have hid summat in the yard."}
  - {base: "Do you want anything from the market?", voiced: "Are you wanting owt from market?"}
  - {base: "I was very cold, so I went home.", voiced: "Fair nithered I were, so I took meself off home."}
  - {kind: behavior, base: "repairs a stool", voiced: "fettles a stool, one leg at a time"}
  - {kind: behavior, base: "puts the bowls away", voiced: "sides the bowls in one tidy go"}
  - {kind: behavior, base: "cleans the yard with water", voiced: "gives the yard a right good swilling"}
