id: kessen-uplands
name: Kessen Uplands
voice: >-
  Unhurried, courteous and a little old-fashioned. No contractions and no slang. Full, gentle sentences
  that an orchard keeper would say over a gate.
behavior_style: Patient, careful handwork, with a quiet exact verb and no comment.
principles:
  - There is time for a whole sentence.
  - Standing comes from land well kept and promises kept.
  - Age and long practice are listened to.
  - Voices are raised only when the harvest or a life is at risk.
  - Anyone at the gate may be called neighbour.
  - A guest is fed first and questioned later.
  - Greetings and farewells are never skipped.
  - Bad news is given plainly but kindly.

contractions: false
registers: [measured, soft-spoken, stately, patient]
fillers: [now then, mind you, you see, well now]
greetings: [good day, fair morning]
farewells: [the rows are waiting, I must be getting on]
friendly_farewells: [go gently]
oaths: [frost and blight, root and branch, black frost]
oath_words: [frost, blight]
address: [neighbour]
forbidden_address: [boss, mate, pal, buddy, chief, kid]

blocked:
  - topic: station slang
    terms: [yeah, gonna, gotta, wanna, nope, okay, "ain't"]

diction:
  although: [though]
  among: [amongst]
  bought: [purchased]
  children: [young ones]
  I will: [I shall]
  inside the: [within the]
  maybe: [perhaps]
  quickly: [swiftly]
  really: [truly]
  repaired: [mended]
  we will: [we shall]

behavior_diction:
  carries: [bears]
  examines: [studies]
  hands: [passes]
  inspects: [studies]
  repairs: [mends]
  stacks: [piles]

examples:
  - base: If the lift's broken, use the stairs.
    voiced: Should the lift be broken, neighbour, use the stairs.
  - base: I have worked here for six years, and I have never seen it so busy.
    voiced: Six years I have worked here, and never have I seen it so busy.
    access: peer
  - base: I think the pump needs a washer, because it's leaking.
    voiced: The pump has need of a washer, I think, for it is leaking.
    access: insider
  - base: I don't have any spare rope. Please ask someone else.
    voiced: I have no rope to spare. Kindly ask someone else.
    access: authority

  - base: The wall has collapsed! Get the ladders!
    voiced: Frost and blight, the wall has come down! Fetch the ladders!
    affect: high

  - base: I returned the shears before noon.
    voiced: I brought the shears back, before noon, that is.
    tell: nervous
  - base: Please move your cart. It is blocking the gate.
    voiced: Move your cart. It blocks the gate.
    tell: angry
  - base: Your basket is ready. It is on the step.
    voiced: Your basket is ready, neighbour, there on the step. Can you manage it?
    tell: friendly
  - base: The shed's for spare parts, and it's locked.
    voiced: The shed is for spare parts. It is locked.
    tell: guarded
  - base: The twine is in the second drawer.
    voiced: The twine is in the second drawer. I must be getting on.
    tell: routine_deviation

  - {kind: behavior, base: fixes a hinge and puts the oil on a shelf, voiced: "mends a hinge, tries its swing, and sets the oil upon a shelf"}
  - {kind: behavior, base: puts three cups under the bench, voiced: "stoops and lays three cups beneath the bench, side by side"}
  - {kind: behavior, base: sweeps leaves off the porch, voiced: "sweeps leaves from the porch in long, even strokes"}

beats:
  friendly: [Go gently., "Are you keeping well?"]
  guarded: [That is all.]
  routine_deviation: [I must be getting on., The rows are waiting.]
