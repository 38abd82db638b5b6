id: van-maanens-star
name: Van Maanen's Star
voice: >-
  Direct, working-class and pragmatic. Never formal. Contractions and short everyday words, as a dock
  worker would say them aloud.
behavior_style: Spare, visible action that shows competence, with a plain strong verb and no comment.
principles:
  - Everyone is short of time, so words are few.
  - Standing comes from turning up and doing the work.
  - Distant management and credentials impress nobody.
  - Strong language is kept for real danger.
  - People go by first names, never sir or ma'am.
  - Loyalty is to crew, shift and street; outsiders are watched.
  - Greetings are brief.
  - Speech is honest, not rude, and has no padding.

contractions: true
registers: [clipped, dry, blunt, easy, brisk]
fillers: [look, right, yeah, so, listen, well]
greetings: [hey, morning, "shift treating you alright?"]
farewells: ["shift's calling", gotta move]
friendly_farewells: [take it easy]
oaths: [void take it, stars, blood and void, cold vacuum, "void's sake"]
# Exclaiming with one of these in any other way is an invented oath.
oath_words: [void, stars, vacuum]
forbidden_address: [sir, "ma'am", madam, mister, missus, milord, my lord, my lady, Mr, Mrs, Ms, Miss]

# Base wording, and what a speaker may say for it. These count as the same meaning.
diction:
  a great deal of: [a lot of]
  a small amount of: [a bit of]
  additional: [extra]
  afraid of: [scared of]
  am certain: [am sure]
  anyone: [anybody]
  approximately: [about]
  are required to: [have to, need to]
  assist: [help]
  assisted: [helped]
  at present: [right now]
  at the moment: [right now]
  begins: [starts]
  beside: [next to]
  broken: [busted]
  child: [kid]
  children: [kids]
  closes: [shuts]
  colleague: [workmate]
  completed: [finished]
  difficult: [hard, tough]
  everyone: [everybody]
  father: [dad]
  for a long time: [for ages]
  immediately: [right away]
  in order to: [to]
  is required to: [has to, needs to]
  is unavailable: [isn't available]
  large: [big]
  mother: [mum]
  no one: [nobody]
  obtain: [get]
  occur: [happen]
  occurred: [happened]
  prior to: [before]
  purchased: [bought]
  receive: [get]
  regarding: [about]
  to repair: [to fix]
  repaired: [fixed]
  repeatedly: [over and over]
  reside: [live]
  someone: [somebody]
  step aside: [stand aside]
  stolen: [swiped]
  tolerate: [put up with]
  until: [till]
  "yes": [yeah]

# The same, for the verbs of behaviors. Many are nouns in speech, so they apply only where they are verbs.
behavior_diction:
  aligns: [lines up]
  buffs: [shines]
  crouches: [squats]
  discards: [dumps]
  distributes: [hands out]
  examines: [looks over, checks]
  gestures: [motions]
  hands: [passes]
  hurls: [flings]
  hurries: [rushes]
  inspects: [looks over, checks]
  labels: [tags]
  lubricates: [greases]
  lugs: [hauls]
  mends: [fixes]
  monitors: [watches]
  mops: [swabs]
  mutters: [mumbles]
  observes: [watches]
  places: [sets]
  positions: [sets]
  prods: [pokes]
  raps: [knocks]
  repairs: [fixes]
  retrieves: [fetches]
  reviews: [goes over]
  rotates: [turns]
  selects: [picks]
  sets down: [puts down]
  sharpens: [hones]
  shouts: [yells]
  stacks: [piles]
  stitches: [sews]
  stores: [stows]
  tallies: [counts up]
  tilts: [tips]
  tosses: [chucks]
  uncoils: [unwinds]
  unfastens: [undoes]
  unloads: [offloads]
  unties: [undoes]
  verifies: [checks]

# Shown to the model as worked examples. One with a tell or high affect is shown only for lines like it.
examples:
  - base: The lift is not working, so you must use the stairs.
    voiced: Lift's not running. You'll have to take the stairs.
  - base: I think the pump was repaired before the Dorrin crew arrived.
    voiced: Pump got fixed before the Dorrin crew turned up, I think.
    access: peer
  - base: If the seal is broken, the crate will be rejected.
    voiced: Seal's broken, the crate gets turned down.
    access: authority
  - base: I've been working since five, and I'm extremely tired.
    voiced: Been at it since five. I'm dead on my feet.
    access: insider

  - base: The hose has split! Close the valve immediately!
    voiced: Hose has split! Get that valve shut, now!
    affect: high

  - base: I returned the drill before the break.
    voiced: I, uh, I brought the drill back before the break.
    tell: nervous
  - base: Please move your cart. It is blocking the door.
    voiced: Shift your cart. It's blocking the door.
    tell: angry
  - base: The canteen is open until ten.
    voiced: Canteen's open till ten. Need anything else?
    tell: friendly
  - base: The shed is used for spare parts, and I don't have the key.
    voiced: Shed's for spares. I don't have the key.
    tell: guarded
  - base: The clamps are in the second drawer.
    voiced: Clamps are in the second drawer. Can't stop.
    tell: routine_deviation

  - {kind: behavior, base: examines the hinge and tightens a screw, voiced: "looks the hinge over, cranks a screw down tight"}
  - {kind: behavior, base: places three cups on the counter beside the urn, voiced: "lines three cups up on the counter by the urn, handles out"}
  - {kind: behavior, base: lifts a toolbox onto the shelf, voiced: heaves a toolbox onto the shelf in one go}

# Closing beats that make a tell audible without adding a fact.
beats:
  friendly: [Take it easy., "Shift treating you alright?", "Need anything else?"]
  guarded: ["That's all.", "That's it."]
  routine_deviation: [Gotta move., "Shift's calling.", "Can't stop."]
