# yaml-language-server: $schema=../schemas/culture.json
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
  a lot of: [a good deal of, a good many]
  afraid: [fearful]
  although: [though]
  among: [amongst]
  big: [great]
  bought: [purchased]
  buy: [purchase]
  carried: [bore]
  children: [young ones]
  close to: [hard by]
  costs: [comes to]
  fix: [mend]
  fixed: [mended]
  I will: [I shall]
  ill: [poorly]
  in a row: [running]
  inside the: [within the]
  job: [task]
  kids: [young ones]
  large: [great]
  lives in: [dwells in]
  maybe: [perhaps]
  money: [coin]
  near: [close by]
  need: [have need of]
  need to: [need to]
  odd: [curious]
  please: [kindly]
  quickly: [swiftly]
  really: [truly]
  repair: [mend]
  repaired: [mended]
  scared: [fearful]
  sick: [poorly]
  small: [little]
  start: [begin]
  started: [began]
  starts: [begins]
  stay: [remain]
  stayed: [remained]
  strange: [curious]
  talk to: [speak with]
  talked to: [spoke with]
  tired: [weary]
  under the: [beneath the]
  very: [most]
  want: [wish]
  we will: [we shall]
  whole: [entire]

behavior_diction:
  carries: [bears]
  checks: [looks over]
  counts: [tallies]
  crumbles: [breaks up]
  cuts: [slices]
  drags: [draws]
  drops: [lets fall]
  examines: [studies]
  fixes: [mends]
  hands: [passes]
  inspects: [studies]
  lifts: [raises]
  lowers: [lets down]
  moves: [eases]
  patches: [mends]
  picks: [plucks, gathers]
  places: [lays]
  props: [shores up]
  pulls: [draws]
  pushes: [eases]
  puts: [lays]
  reads: [peruses]
  repairs: [mends]
  rinses: [washes]
  sorts: [sorts through]
  stacks: [piles]
  throws: [casts]
  ties: [binds]
  walks: [strolls]
  watches: [observes]
  writes: [sets down]

examples:
  - base: The lift's not working, so you'll have to use the stairs.
    voiced: The lift is not working, neighbour, and so you will have to take the stairs.
  - base: I think the pump was repaired before the Dorrin crew arrived.
    voiced: I think the pump was mended before ever the Dorrin crew arrived.
    access: peer
  - base: I have worked here for six years, and I have never seen it so busy.
    voiced: Six years I have worked here, and never have I seen it so busy.
    access: peer
  - base: Your request has been logged. It will be reviewed tomorrow.
    voiced: Your request has been duly logged, and it shall be reviewed tomorrow.
    access: authority
  - base: Do you know who has the key to the tool shed?
    voiced: Do you happen to know, neighbour, who keeps the key to the tool shed?
    access: insider
  - base: I don't have any spare rope. Please ask someone else.
    voiced: I have no rope to spare. Kindly ask another.
    access: hostile
  - base: I heard that the price of seed might go up, but I didn't believe it.
    voiced: I heard the price of seed might rise, though I did not believe it.
    access: insider
  - base: A bed costs nine credits a night. The washroom is at the end of the hall.
    voiced: A bed is nine credits the night, and you will find the washroom at the end of the hall.

  - base: The wall has collapsed! Get the ladders!
    voiced: Frost and blight, the wall has come down! Fetch the ladders!
    affect: high

  - base: I returned the shears before noon.
    voiced: I brought the shears back before noon. Before noon, you see.
    tell: nervous
  - base: Please move your cart. It is blocking the gate.
    voiced: Move your cart. It blocks the gate.
    tell: angry
  - base: Your basket is ready. It is on the step.
    voiced: Your basket is ready, neighbour, there on the step. Go gently.
    tell: friendly
  - base: The shed is used for spare parts.
    voiced: The shed is kept for spare parts. That is all.
    tell: guarded
  - base: The twine is in the second drawer.
    voiced: The twine is in the second drawer. I must be getting on.
    tell: routine_deviation

  - {kind: behavior, base: carries a box of seedlings to the shed, voiced: bears a box of seedlings over to the shed}
  - {kind: behavior, base: examines the hinge and applies a drop of oil, voiced: studies the hinge and gives it a drop of oil}
  - {kind: behavior, base: places three cups on the table beside the urn, voiced: lays out three cups on the table beside the urn}
  - {kind: behavior, base: cleans the mud from a spade with an old rag, voiced: works the mud from a spade with an old rag}
  - {kind: behavior, base: walks toward the North Gate holding a coil of rope, voiced: strolls toward the North Gate with a coil of rope in hand}

beats:
  friendly: [Go gently., "Are you keeping well?"]
  guarded: [That is all.]
  nervous: ["{echo}, you see.", "{echo}, I mean."]
  routine_deviation: [I must be getting on., The rows are waiting.]
