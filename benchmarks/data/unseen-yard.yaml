# These lines are model-written and kept out of tuning: use them for measuring only.
id: unseen-yard
culture: van-maanens-star
npcs:
  - id: halvard
    name: Halvard
    traits: [meticulous, honest]
    observable_behaviors:
      - "sets the scale to zero before each wagon rolls on"
      - "files the weight tickets in a dented metal box"
      - "sweeps loose gravel off the weighing plate"
    dialogue:
      - {text: "Drive onto the plate slowly and remain in the cab until the light changes.", access: public, trust: surface}
      - {text: "Your load is 340 kilos over the limit, so some of it will have to come off.", access: authority, trust: surface, tell_states: [routine_deviation]}
      - {text: "I have logged both readings, and the difference will be reported to the Haulage Board.", access: authority, trust: real}
      - {text: "I think the scale reads slightly heavy when the weather is wet.", access: peer, trust: real}
      - {text: "Do you have the ticket that you were given at the North Gate?", access: public, trust: surface}
      - {text: "I cannot release a wagon without a signature from its owner.", access: authority, trust: surface}
      - {text: "I saw the same wagon cross twice yesterday with different plates on it.", access: insider, trust: real}
      - {text: "A printed copy of the receipt costs two credits.", access: public, trust: surface}
      - {text: "If the numbers don't match, we weigh everything again from the beginning.", access: peer, trust: surface}
  - id: ysolde
    name: Ysolde
    traits: [deceptive, cautious]
    secret_severity: major
    observable_behaviors:
      - "peels an old label from the side of a drum"
      - "locks the parts cage and tests the handle twice"
      - "moves a small carton to the highest shelf"
    dialogue:
      - {text: "The copper wire was counted last week, and nothing was missing.", access: authority, trust: surface, tell_states: [nervous]}
      - {text: "I left the stores at the usual time and walked home along the canal.", access: peer, trust: surface, tell_states: [guarded]}
      - {text: "I heard that a buyer in Pellam Quay pays double for undamaged relays.", access: insider, trust: real}
      - {text: "We do not have that size in stock, but more might arrive on the next barge.", access: public, trust: surface}
      - {text: "If you need something that is not on the list, come to me after the second bell.", access: insider, trust: real}
      - {text: "You have no reason to be behind this counter.", access: hostile, trust: surface}
      - {text: "Someone has broken into the cage and taken the ledger!", access: insider, trust: real, affect: high}
      - {text: "Write your name and crew number beside each item that you take.", access: public, trust: surface}
      - {text: "The auditors will probably begin with the shelves nearest the door.", access: insider, trust: real}
  - id: brannoch
    name: Brannoch
    traits: [bold, impatient]
    observable_behaviors:
      - "climbs the crane ladder two rungs at a time"
      - "taps the hook with a hammer and listens to it"
      - "swings a bundle of girders over the fence"
    dialogue:
      - {text: "I have been waiting forty minutes for someone to attach that load.", access: peer, trust: surface, tell_states: [angry]}
      - {text: "The sling is slipping! Get everyone out from under the boom!", access: peer, trust: surface, affect: high}
      - {text: "Visitors are not permitted inside the painted circle while the crane is turning.", access: public, trust: surface}
      - {text: "I was there when the old tower fell, and the wind had nothing to do with it.", access: insider, trust: real}
      - {text: "Can you see whether the cable is sitting properly on the drum?", access: peer, trust: surface}
      - {text: "I did not ask for your opinion of my work.", access: hostile, trust: surface}
      - {text: "We could clear Siding 4 before dark if the others worked through the break.", access: peer, trust: real}
      - {text: "It's a long climb to the cab, so I take my lunch up with me.", access: peer, trust: surface}
  - id: marisel
    name: Marisel
    traits: [generous, curious]
    observable_behaviors:
      - "cuts a loaf into thick, even slices"
      - "refills the tea urn from a steel bucket"
      - "chalks the price of the stew on a slate"
    dialogue:
      - {text: "I kept a bowl warm for you, {player}, because you missed the midday meal.", access: peer, trust: surface, tell_states: [friendly]}
      - {text: "Dumplings are six credits, and the tea is included.", access: public, trust: surface}
      - {text: "Did you come through the span gate, or have you always lived here?", access: public, trust: surface}
      - {text: "One of the drivers told me that the road to Garrow Flats is flooded again.", access: peer, trust: real}
      - {text: "You can pay me next week if your wages are late.", access: insider, trust: surface, tell_states: [friendly]}
      - {text: "I am not sure if there is enough flour to last until the next delivery.", access: peer, trust: real}
      - {text: "The fat has caught fire! Do not throw water on it!", access: public, trust: surface, affect: high}
      - {text: "Two strangers ate here yesterday and asked a lot of questions about the night crew.", access: insider, trust: real}
      - {text: "Please bring the cup back when you have finished with it.", access: public, trust: surface}
  - id: teodric
    name: Teodric
    traits: [weary, cautious]
    secret_severity: major
    observable_behaviors:
      - "shines a lamp along the bottom of the fence"
      - "rubs one knee before standing up from the stool"
      - "raises the barrier for an outgoing ore truck"
    dialogue:
      - {text: "No vehicles came through this gate between midnight and five.", access: authority, trust: surface, tell_states: [guarded]}
      - {text: "The camera above the side entrance has not worked for several days.", access: insider, trust: real, tell_states: [nervous]}
      - {text: "A day pass allows you into the yard, but not into the sheds.", access: public, trust: surface}
      - {text: "Your entry has been recorded, {player}. Return the badge when you leave.", access: authority, trust: surface}
      - {text: "I might have fallen asleep for a few minutes near the end of the shift.", access: insider, trust: real}
      - {text: "Turn around and go back the way you came.", access: hostile, trust: surface}
      - {text: "I've worked this gate for nineteen years, and the roof has always leaked.", access: peer, trust: surface}
      - {text: "Who are you here to see, and are they expecting you?", access: authority, trust: surface}
  - id: oriane
    name: Oriane
    traits: [proud, meticulous]
    observable_behaviors:
      - "runs a gloved thumb along a cooling weld"
      - "arranges the welding rods in order of thickness"
      - "grinds the rough edge from a replacement bracket"
    dialogue:
      - {text: "None of my seams has ever failed a pressure test.", access: peer, trust: surface}
      - {text: "Somebody has used my best cutter and put it back dirty.", access: peer, trust: surface, tell_states: [angry]}
      - {text: "The repair will take three days, or two if you supply the steel yourself.", access: public, trust: surface}
      - {text: "I think Corvane Metals is sending us thinner plate than we paid for.", access: insider, trust: real}
      - {text: "Put that torch down! There is gas leaking from the cylinder behind you!", access: peer, trust: surface, affect: high}
      - {text: "Take your business to another workshop. I will not do the job.", access: hostile, trust: surface}
      - {text: "Don't look directly at the arc unless you are wearing a mask.", access: public, trust: surface}
      - {text: "This axle has failed its inspection and must be withdrawn from service.", access: authority, trust: real}
  - id: kasimir
    name: Kasimir
    traits: [curious, bold]
    observable_behaviors:
      - "tests pieces of scrap with a small magnet"
      - "pulls the wiring out of a discarded control box"
    dialogue:
      - {text: "Have you ever seen a connector shaped like this one?", access: peer, trust: surface}
      - {text: "We pay eight credits a kilo for clean brass and nothing for painted tin.", access: public, trust: surface}
      - {text: "I found a working insert in the scrap from Tessaly Works, and I haven't reported it.", access: insider, trust: real}
      - {text: "The pile is sliding, and there is a boy on the other side of it!", access: public, trust: surface, affect: high}
      - {text: "I heard there are yards elsewhere in the Reach where machines do all of the sorting.", access: peer, trust: surface}
      - {text: "The empty bins belong behind the crusher, next to the wall.", access: peer, trust: surface, tell_states: [routine_deviation]}
      - {text: "I saw lights inside Shed 12 last night, although it is supposed to be empty.", access: insider, trust: real}
      - {text: "I found this heap first. Search somewhere else.", access: hostile, trust: surface}
  - id: nuala
    name: Nuala
    traits: [honest, weary]
    observable_behaviors:
      - "moves name cards between the columns of the shift board"
      - "counts the returning workers as they pass the office"
    dialogue:
      - {text: "Overtime must be approved in writing before the shift begins.", access: authority, trust: surface}
      - {text: "The accident has been logged, and the crusher will stay off until it is inspected.", access: authority, trust: real}
      - {text: "We will probably lose five people if the Haulage Board cuts the budget again.", access: insider, trust: real}
      - {text: "Applications for work are accepted at the office on Slate Street every morning.", access: public, trust: surface}
      - {text: "You sent my crew into that pit when you knew the supports were rotten!", access: hostile, trust: real, affect: high}
      - {text: "Would you be willing to exchange shifts with someone on the late crew?", access: peer, trust: surface}
      - {text: "The doctor told me that the injured driver should be walking again within a month.", access: peer, trust: real}
      - {text: "I don't know when the new boots will be issued.", access: public, trust: surface}
      - {text: "If you miss three shifts without notice, your contract will be reviewed.", access: authority, trust: surface}
