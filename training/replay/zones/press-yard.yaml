# Model-written base lines.
id: "replay-press-yard"
culture: "kessen-uplands"
roles: [{id: press_keeper}, {id: seed_merchant}, {id: path_warden}, {id: basket_weaver}, {id: tree_grafter}]
npcs:
  - id: "emberlith"
    name: "Emberlith"
    role: "press_keeper"
    traits: ["proud", "meticulous"]
    mood: "content"
    dialogue:
      - {text: "It's two credits a basket to use the press, and you'll need to bring your own jugs.", access: "public"}
      - {text: "I think the late pears are sweeter this year, although there are fewer of them.", access: "peer"}
      - {text: "Can you hold this lever while I change the cloth?", access: "peer"}
      - {text: "Tobren told me he'd delivered twenty barrels to Linden Cross, but the innkeeper there only remembers sixteen.", access: "insider", trust: "real"}
      - {text: "Fruit that has not been inspected cannot be stored in this building.", access: "authority"}
      - {text: "I didn't invite you in. Shut the gate behind you.", access: "hostile"}
      - {text: "The beam's cracking! Let go of the handle and stand back!", access: "peer", affect: "high"}
    observable_behaviors:
      - "spreads crushed pears evenly across a square of cloth"
      - "turns the press screw with a long wooden bar"
      - "rinses three jugs and hangs them on pegs"
      - "hammers a stopper into a full barrel"
    tell_behaviors:
      - behavior: "counts the barrels under the breath"
        semantic_core: "checks a total known to be false"
        trigger_type: "stress"
  - id: "farrowen"
    name: "Farrowen"
    role: "seed_merchant"
    traits: ["cautious", "honest"]
    mood: "calm"
    dialogue:
      - {text: "Plant these a finger deep, and don't water them until the soil is dry.", access: "public"}
      - {text: "Do you want the climbing beans or the short ones?", access: "public"}
      - {text: "I heard that the seed from Withy Bottom never sprouted. It may have been stored somewhere damp over the winter.", access: "peer", trust: "real"}
      - {text: "I've kept the last packet for you, {player}, so don't mention it to the others.", access: "insider"}
      - {text: "Each sack is registered under the name of the grower, and any change must be reported within ten days.", access: "authority"}
      - {text: "My sister's usually right about the weather, and she says it won't rain before the fair.", access: "peer"}
      - {text: "I have nothing more to say about the price.", access: "hostile"}
    observable_behaviors:
      - "pours seed through a sieve into a shallow pan"
      - "folds small paper packets and labels each one"
      - "picks the split beans out of a heap"
      - "balances a brass weight against a scoop of barley"
    tell_behaviors:
      - behavior: "closes the nearest drawer with a knee"
        semantic_core: "conceals stock that should not be there"
        trigger_type: "confrontation"
  - id: "quillamy"
    name: "Quillamy"
    role: "path_warden"
    traits: ["bold", "honest"]
    mood: "watchful"
    dialogue:
      - {text: "The upper path's closed until the bridge has been repaired and certified.", access: "authority"}
      - {text: "I have recorded your name and the time. If you are found in the north orchard again, the matter will go to the council.", access: "authority"}
      - {text: "Turn left at the split oak, and you'll reach Amber Hollow in about an hour.", access: "public"}
      - {text: "I saw fresh wheel tracks behind the drying barn this morning, but there were no footprints beside them.", access: "peer", trust: "real"}
      - {text: "Have you seen Maudlen since the market closed?", access: "peer"}
      - {text: "You were warned twice. Turn around.", access: "hostile"}
      - {text: "The barn is on fire! Ring the bell and bring every bucket you can find!", access: "public", affect: "high"}
    observable_behaviors:
      - "straightens a leaning signpost and packs stones around it"
      - "cuts brambles back from the edge of the path"
      - "nails a notice to the footbridge rail"
      - "scrapes mud from one boot against a stile"
    tell_behaviors:
      - behavior: "steps between the visitor and the side path"
        semantic_core: "blocks the way to a concealed place"
        trigger_type: "confrontation"
  - id: "hollivane"
    name: "Hollivane"
    role: "basket_weaver"
    traits: ["generous", "curious"]
    mood: "cheerful"
    dialogue:
      - {text: "A new handle won't take long. You can collect it tomorrow afternoon.", access: "public"}
      - {text: "My hands aren't as quick as they were, so I only finish three baskets a day now.", access: "peer"}
      - {text: "Corwen probably knows who took the ladder. He was sitting by the window all evening, and he went very quiet when I asked him about it.", access: "insider", trust: "real"}
      - {text: "There's a key under the blue pot if you ever need somewhere to sleep.", access: "insider"}
      - {text: "The willow has to soak for five days, or it will snap.", access: "public"}
      - {text: "If you're only here to complain, go somewhere else.", access: "hostile"}
    observable_behaviors:
      - "bends a wet willow rod around a wooden frame"
      - "trims the ends from a basket rim with a knife"
      - "lowers a bundle of reeds into the trough"
      - "stacks five finished baskets beside the door"
    tell_behaviors:
      - behavior: "unpicks a row that had no fault"
        semantic_core: "prolongs a task to avoid looking up"
        trigger_type: "stress"
  - id: "wystrel"
    name: "Wystrel"
    role: "tree_grafter"
    traits: ["weary", "impatient"]
    mood: "worried"
    dialogue:
      - {text: "Seven of the young trees have spotted leaves, and I'm not sure if it's spreading.", access: "peer"}
      - {text: "Please do not touch the bindings on those branches.", access: "public"}
      - {text: "Someone's been taking cuttings from the old tree at night. I found the marks myself, and they weren't made with any of our knives.", access: "insider", trust: "real"}
      - {text: "These saplings can't leave the valley unless the nursery has approved the sale.", access: "authority"}
      - {text: "Ilsabet says the council might sell the east slope, so finish your planting there soon.", access: "insider"}
      - {text: "How many rows are left to prune?", access: "peer"}
      - {text: "You've cut straight through the graft! That was four years of work!", access: "hostile", affect: "high"}
    observable_behaviors:
      - "binds a cutting to a branch with waxed thread"
      - "sharpens a curved knife on a small stone"
      - "examines the underside of a yellowing leaf"
      - "carries an armful of pruned twigs to the fire"
    tell_behaviors:
      - behavior: "looks uphill at the sound of a cart"
        semantic_core: "expects an arrival that has not been mentioned"
        trigger_type: "routine_disruption"
