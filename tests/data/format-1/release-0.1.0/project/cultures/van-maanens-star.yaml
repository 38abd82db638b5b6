# yaml-language-server: $schema=../schemas/culture.json
id: van-maanens-star
name: Van Maanen's Star
voice: >-
  Direct, working-class and pragmatic. Never formal. Contractions and short everyday words, in whole
  sentences that a dock worker would say aloud.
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

# Base wording, and what a speaker may say for it. These count as the same meaning, and sampling leans toward them.
diction:
  a great deal of: [a lot of]
  a long time: [a long while]
  a small amount of: [a bit of]
  additional: [extra]
  afraid of: [scared of]
  am certain: [am sure]
  anyone: [anybody]
  alongside: [next to]
  apologize: [say sorry]
  apologized: [said sorry]
  approximately: [about]
  are required to: [have to, need to]
  around: [round]
  arrived: [turned up, came in]
  arrives: [gets in, turns up]
  as well: [too]
  assist: [help]
  assistance: [a hand]
  assisted: [helped]
  at present: [right now]
  at the moment: [right now]
  attempted: [tried]
  became: [got]
  began: [started]
  begin: [start]
  begins: [starts]
  below: [under]
  beneath: [under]
  beside: [by, next to]
  broken: [busted]
  canceled: [called off]
  cancelled: [called off]
  child: [kid]
  children: [kids]
  closed: [shut]
  closes: [shuts]
  colleague: [workmate]
  collect: [pick up]
  collected: [picked up]
  completed: [finished]
  continue: [carry on]
  continues: [keeps on]
  delayed: [held up]
  delivered: [dropped off]
  depart: [leave]
  departed: [left]
  departs: [leaves]
  difficult: [hard, tough]
  discovered: [found]
  discuss: [talk about]
  do not have: [haven't got]
  does not have: [hasn't got]
  entire: [whole]
  everyone: [everybody]
  examine: [look over]
  examined: [checked, looked over]
  exhausted: [worn out]
  expensive: [pricey]
  extremely: [real]
  father: [dad]
  for a long time: [for ages]
  going to: [gonna]
  have to: [gotta, got to]
  have to say: [have to say]  # the longest match wins, so this keeps the idiom as it is
  ill: [sick]
  immediately: [right away]
  in advance: [up front]
  in order to: [to]
  inform: [tell]
  informed: [told]
  inquired: [asked]
  inside: [in]
  investigate: [look into]
  investigated: [looked into]
  is occupied: [is taken]
  is required to: [has to, needs to]
  is unavailable: [isn't available]
  large: [big]
  money: [cash]
  mother: [mum]
  my concern: [my business]
  next to: [by]
  no one: [nobody]
  numerous: [a lot of]
  observe: [watch]
  obtain: [get]
  occur: [happen]
  occurred: [happened]
  people: [folks]
  permitted: [allowed]
  prior to: [before]
  provided with: [given]
  purchase: [buy]
  purchased: [bought]
  quickly: [fast]
  receive: [get]
  received: [got]
  reduced: [cut]
  regarding: [about]
  remain: [stay]
  remained: [stayed]
  remains: [stays]
  to repair: [to fix]
  repaired: [fixed]
  repeatedly: [over and over]
  replace: [swap]
  replaced: [swapped]
  replaces: [swaps]
  requested: [asked for]
  require: [need]
  required: [needed]
  requires: [needs]
  reside: [live]
  return to: [go back to]
  returned: [came back, brought back]
  select: [pick]
  simply: [just]
  small: [little]
  someone: [somebody]
  somewhat: [a bit]
  speak: [talk]
  spoke: [talked]
  spoken: [talked]
  step aside: [stand aside]
  stolen: [swiped]
  strange: [odd]
  submitted: [put in]
  sufficient: [enough]
  am tired: [am worn out]
  tolerate: [put up with]
  underneath: [under]
  until: [till]
  unusual: [odd]
  upon: [on]
  very: [real]
  want to: [wanna]
  was injured: [got hurt]
  were injured: [got hurt]
  wish to: [want to]
  would like: [want]
  "yes": [yeah]
  your concern: [your business]

# The same, for the verbs of behaviors. Many are nouns in speech, so they apply only where they are verbs.
behavior_diction:
  adjusts: [tweaks]
  aligns: [lines up]
  approaches: [walks up to]
  arranges: [lays out]
  assembles: [puts together]
  attaches: [fixes]
  balances: [steadies]
  brushes: [flicks, sweeps]
  buffs: [shines]
  buttons: [does up]
  calibrates: [tunes]
  carries: [hauls, lugs]
  chalks: [chalks up]
  checks: [goes over, checks over]
  chews: [gnaws]
  chips: [knocks]
  chops: [hacks]
  cleans: [scrubs]
  climbs: [clambers up, clambers]
  clutches: [grips]
  coils: [winds up]
  collects: [picks up]
  compares: [matches, checks]
  connects: [hooks up]
  consults: [checks]
  copies: [copies out]
  counts: [tallies]
  cranks: [winds]
  crouches: [squats]
  crumbles: [breaks up]
  cuts: [slices]
  deposits: [drops]
  dips: [dunks]
  discards: [dumps]
  distributes: [hands out]
  drags: [hauls]
  dries: [dries off]
  drops: [dumps]
  dusts: [wipes down]
  empties: [tips out]
  examines: [looks over, checks]
  eyes: [watches]
  fastens: [does up]
  fills: [fills up]
  flips: [turns]
  folds: [folds up]
  follows: [trails]
  gathers: [picks up]
  gestures: [motions]
  glances: [looks]
  grabs: [snatches]
  grips: [clamps]
  guides: [steers]
  hammers: [bangs]
  hands: [passes]
  hangs: [slings, hooks]
  hauls: [lugs, drags]
  heaves: [hoists]
  hoists: [heaves]
  hooks: [hitches]
  hurls: [flings]
  hurries: [rushes]
  inserts: [slots]
  inspects: [looks over, checks]
  jots: [scribbles]
  kneels: [kneels down]
  knocks: [raps]
  knots: [ties]
  labels: [tags]
  ladles: [spoons, dishes]
  lays: [sets]
  leafs: [flicks]
  lifts: [hoists, hefts]
  lines up: [sets out]
  loads: [loads up]
  locks: [locks up]
  loops: [slings]
  loosens: [slackens]
  lowers: [lets down]
  lubricates: [greases]
  lugs: [hauls]
  marks: [ticks, marks up]
  measures: [measures up, measures out]
  mends: [fixes]
  monitors: [watches]
  mops: [swabs]
  moves: [shifts]
  murmurs: [mutters]
  mutters: [mumbles]
  notes: [notes down]
  nudges: [edges]
  observes: [watches]
  opens: [opens up]
  organizes: [sorts]
  paces: [walks]
  patches: [patches up]
  pauses: [stops]
  peels: [strips]
  peers: [squints]
  picks: [plucks, pulls]
  pins: [tacks]
  places: [sets]
  pokes: [prods]
  polishes: [shines, buffs]
  positions: [sets]
  pours: [tips]
  pries: [levers]
  prods: [pokes]
  pulls: [tugs, hauls]
  pushes: [shoves]
  puts: [sets]
  raises: [lifts]
  raps: [knocks]
  reads: [reads over, reads off]
  rearranges: [shifts round]
  records: [notes down]
  refills: [tops up]
  removes: [pulls]
  repairs: [fixes]
  resets: [sets]
  restocks: [stocks up, refills]
  rests: [lays, sets]
  retrieves: [fetches]
  reviews: [goes over]
  rinses: [washes, sluices]
  rolls up: [shoves up]
  rotates: [turns]
  rummages: [roots]
  scrapes: [works]
  scribbles: [scrawls]
  seals: [seals up]
  searches: [goes through]
  secures: [ties down]
  selects: [picks]
  sets down: [puts down]
  shakes: [rattles]
  sharpens: [hones]
  shouts: [yells]
  slams: [bangs]
  slices: [cuts]
  slides: [pushes, shoves]
  slips: [tucks]
  smooths: [presses]
  snips: [clips]
  sorts: [sorts out]
  spreads: [spreads out]
  sprinkles: [scatters]
  stacks: [piles]
  stitches: [sews]
  stoops: [bends]
  stores: [stows]
  stows: [stashes]
  straightens: [squares up]
  straps: [lashes]
  strikes: [hits]
  strolls: [wanders]
  studies: [pores over, eyes]
  stuffs: [crams]
  surveys: [looks over]
  sweeps: [brushes]
  takes out: [pulls out]
  tallies: [counts up]
  tapes: [tapes up]
  taps: [raps, knocks]
  tears: [rips]
  tends: [sees to]
  tests: [checks]
  threads: [feeds]
  throws: [tosses]
  tidies: [tidies up]
  ties: [knots]
  tightens: [cinches]
  tilts: [tips]
  tosses: [chucks]
  transfers: [shifts]
  tries: [tests]
  trims: [clips]
  tucks: [slips]
  tugs: [pulls]
  turns: [twists]
  uncoils: [unwinds]
  unfastens: [undoes]
  unfolds: [opens out]
  unloads: [offloads]
  unrolls: [rolls out]
  unscrews: [undoes]
  unties: [undoes]
  verifies: [checks]
  walks: [tramps, goes]
  wanders: [drifts]
  warms: [warms up]
  washes: [scrubs]
  watches: [eyes]
  waves: [flags]
  wedges: [jams]
  weighs: [weighs up]
  wheels: [rolls, trundles]
  wipes: [rubs]
  writes: [marks down, scrawls]
  yanks: [jerks]

# Shown to the model as worked examples. One with a tell or high affect is shown only for lines like it.
examples:
  - base: The lift is not working, so you will have to use the stairs.
    voiced: Lift's not working, so you'll have to take the stairs.
  - base: I think the pump was replaced before the Dorrin crew arrived.
    voiced: I think the pump got swapped before the Dorrin crew showed up.
    access: peer
  - base: I have worked here for six years, and I have never seen it so busy.
    voiced: Been working here six years, and I've never seen it this busy.
    access: peer
  - base: Your request has been logged. It will be reviewed on the next shift.
    voiced: Your request's been logged. It'll be reviewed next shift.
    access: authority
  - base: Do you know who has the key to the tool cage?
    voiced: You know who's got the key to the tool cage?
    access: insider
  - base: I do not have any spare cable. Please ask someone else.
    voiced: Don't have any spare cable. Go ask somebody else.
    access: hostile
  - base: I heard that the price of fuel might increase, but I did not believe it.
    voiced: I heard fuel might go up in price, but I didn't buy it.
    access: insider
  - base: A bed costs nine credits a night. The washroom is at the end of the hall.
    voiced: Bed's nine credits a night. Washroom's down the end of the hall.

  - base: The hose has split! Close the valve immediately!
    voiced: Void take it, the hose has split! Shut the valve, now!
    affect: high
  - base: That beam almost fell on us! Who left it there?
    voiced: Stars, that beam nearly came down on us! Who left it there?
    affect: high

  - base: I returned the drill before the break.
    voiced: I brought the drill back before the break. Before the break, yeah.
    tell: nervous
  - base: The locker is empty. I have not opened it.
    voiced: Locker's empty. Haven't opened it. I haven't.
    tell: nervous
  - base: The delivery is late again, and I have to wait for it.
    voiced: Delivery's late again. I have to wait.
    tell: angry
  - base: Please move your cart. It is blocking the door.
    voiced: Move your cart. It's blocking the door.
    tell: angry
  - base: Your boots are ready. They are on the shelf.
    voiced: Your boots are ready, they're on the shelf. Take it easy.
    tell: friendly
  - base: The canteen is open until ten.
    voiced: Canteen's open till ten. Shift treating you alright?
    tell: friendly
  - base: The shed is used for spare parts.
    voiced: Shed's for spare parts. That's all.
    tell: guarded
  - base: I was at the depot, and I did not speak to anyone.
    voiced: I was at the depot. Didn't talk to anybody. That's it.
    tell: guarded
  - base: The clamps are in the second drawer.
    voiced: Clamps are in the second drawer. Gotta move.
    tell: routine_deviation
  - base: Your form has been received. It is being processed.
    voiced: Form's been received. It's being processed. Shift's calling.
    tell: routine_deviation
    access: authority

  - {kind: behavior, base: carries a box of fuses to the back room, voiced: hauls a box of fuses to the back room}
  - {kind: behavior, base: examines the hinge and applies a drop of oil, voiced: looks the hinge over and adds a drop of oil}
  - {kind: behavior, base: places three cups on the counter beside the urn, voiced: sets three cups down on the counter by the urn}
  - {kind: behavior, base: cleans the grease from a wrench with an old rag, voiced: wipes grease off a wrench with an old rag}
  - {kind: behavior, base: writes a number on each sack in the row, voiced: marks a number on every sack in the row}
  - {kind: behavior, base: walks toward Gate Two holding a coil of rope, voiced: heads for Gate Two with a coil of rope in hand}

# Closing beats that make a tell audible without adding a fact. {echo} repeats the end of the line.
beats:
  friendly: [Take it easy., "Shift treating you alright?", "Need anything else?"]
  guarded: ["That's all.", "That's it."]
  routine_deviation: [Gotta move., "Shift's calling.", "Can't stop."]
  nervous: ["{echo}, I mean.", "{echo}, yeah."]
