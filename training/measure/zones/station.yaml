# Model-written base lines.
id: "station"
culture: "van-maanens-star"
npcs:
  - id: "fennuk"
    name: "Fennuk"
    traits: ["weary", "honest"]
    mood: "glum"
    cultural_markers:
      speech_register: "slow and flat"
    dialogue:
      - {text: "The north lift stops only at the even floors today.", access: "public"}
      - {text: "Go past the barber, turn left at the blue pipe, and take the second staircase.", access: "public"}
      - {text: "I ordered a new brake in the winter, and they sent me a box of buttons.", access: "peer"}
      - {text: "I saw fresh footprints on the roof of the lift this morning.", access: "peer", trust: "real"}
      - {text: "The old mechanic told me that there is a floor between Eight and Nine that does not appear on the panel.", access: "insider", trust: "real"}
      - {text: "This lift is certified for twelve passengers. Two of you will have to wait.", access: "authority"}
      - {text: "Pressing the button again will not make me work any faster.", access: "hostile"}
      - {text: "Would you hold the lamp for a minute while I reach behind this wheel?", access: "insider"}
    observable_behaviors:
      - "spreads grease along a guide rail with two fingers"
      - "props the lift door open with a heavy toolbox"
  - id: "halquist"
    name: "Halquist"
    traits: ["proud", "meticulous"]
    mood: "stern"
    cultural_markers:
      speech_register: "firm and measured"
    dialogue:
      - {text: "Your application for a larger room has been denied because the form was incomplete.", access: "authority"}
      - {text: "All residents must register overnight guests at this desk before ten.", access: "authority"}
      - {text: "How many people are currently living at your address?", access: "authority"}
      - {text: "The waiting list for family rooms is probably about fourteen months long.", access: "public"}
      - {text: "According to the caretaker, nobody has opened the door of Room 317 since autumn.", access: "peer", trust: "real"}
      - {text: "I heard that the rent on that empty apartment is paid in cash, always one day early.", access: "insider", trust: "real"}
      - {text: "I have made my decision, and I will not discuss it in the corridor.", access: "hostile"}
      - {text: "I used to know every tenant by name, but there are too many now.", access: "peer"}
    observable_behaviors:
      - "stamps a stack of forms without looking up"
      - "returns a brass key to its numbered hook"
  - id: "pirrowen"
    name: "Pirrowen"
    traits: ["generous", "bold"]
    mood: "busy"
    cultural_markers:
      speech_register: "warm and loud"
    dialogue:
      - {text: "The dumplings are three credits for five, and the sauce is free.", access: "public"}
      - {text: "We have no more rice, but the noodles will probably be ready in ten minutes.", access: "public"}
      - {text: "You look thinner than you did last week. Are you eating properly?", access: "peer"}
      - {text: "The price of cooking oil has doubled, and the customers blame me.", access: "peer"}
      - {text: "Two men from the Tessaly Combine eat here every night, and they never sit together.", access: "insider", trust: "real"}
      - {text: "Take this bowl to the old man by the stairs, {player}, and do not let him pay.", access: "insider"}
      - {text: "You are not getting another meal until you settle your bill.", access: "hostile"}
      - {text: "Somebody has taken the cash box! It was here a moment ago!", access: "peer", affect: "high"}
    observable_behaviors:
      - "pinches the edges of a dumpling closed with floury fingers"
      - "lifts the lid of a steamer and leans away"
  - id: "skarnel"
    name: "Skarnel"
    traits: ["impatient", "curious"]
    mood: "restless"
    cultural_markers:
      speech_register: "fast and clipped"
    dialogue:
      - {text: "Sign here, and write the time beside your name.", access: "public"}
      - {text: "Is this Number 22, or is that the door across the hall?", access: "public"}
      - {text: "I climbed eleven flights of stairs with that parcel, and nobody was home.", access: "peer"}
      - {text: "The clerk told me that the evening mail is being opened before it is sorted.", access: "peer", trust: "real"}
      - {text: "I deliver an empty envelope to the same address on Tallow Street every week.", access: "insider", trust: "real"}
      - {text: "The quickest way to the market is probably through the boiler room, if the door is unlocked.", access: "insider"}
      - {text: "This package can only be handed to the person named on the label.", access: "authority"}
      - {text: "I do not read the letters, and I do not answer questions about them.", access: "hostile"}
    observable_behaviors:
      - "tightens the strap of a bulging mail bag while walking"
      - "pushes a folded notice under a dented door"
  - id: "ulvetta"
    name: "Ulvetta"
    traits: ["meticulous", "cautious"]
    mood: "focused"
    cultural_markers:
      speech_register: "quiet and precise"
    dialogue:
      - {text: "A new battery for your insert costs eighteen credits, including the fitting.", access: "public"}
      - {text: "Leave the receiver with me and come back tomorrow afternoon.", access: "public"}
      - {text: "The fault might be in the switch, but I will have to open the case.", access: "peer"}
      - {text: "I suspect that whoever repaired this before me used the wrong solder and hid it with paint.", access: "peer", trust: "real"}
      - {text: "Your insert was reset at four this morning, {player}. Were you awake then?", access: "insider", trust: "real"}
      - {text: "The warranty does not cover damage caused by water or by dropping the unit.", access: "authority"}
      - {text: "Do not touch anything on that bench.", access: "hostile"}
      - {text: "I keep the good parts under the counter for people I know.", access: "insider"}
    observable_behaviors:
      - "arranges six tiny screws in order on a strip of tape"
      - "blows dust from a circuit board and inspects it again"
  - id: "grothane"
    name: "Grothane"
    traits: ["bold", "honest"]
    mood: "alert"
    cultural_markers:
      speech_register: "hard and direct"
    dialogue:
      - {text: "This corridor is closed until the air has been tested.", access: "authority"}
      - {text: "Show me your work permit and open the bag, please.", access: "authority"}
      - {text: "Your complaint has been filed, and an officer will visit you tomorrow.", access: "authority"}
      - {text: "Lost property is kept at the office beside the Meridan Arcade for thirty days.", access: "public"}
      - {text: "A witness said that the thief wore a grey apron and walked with a limp.", access: "peer", trust: "real"}
      - {text: "We were told to stop patrolling the lower market, and nobody gave us a reason.", access: "insider", trust: "real"}
      - {text: "Move away from the barrier, or I will move you myself.", access: "hostile"}
      - {text: "Drop the knife and put your hands against the wall!", access: "authority", affect: "high"}
    observable_behaviors:
      - "stretches a length of warning tape across the corridor"
      - "shines a lamp into the gap behind the lockers"
  - id: "weslith"
    name: "Weslith"
    traits: ["curious", "weary"]
    mood: "calm"
    cultural_markers:
      speech_register: "soft and rambling"
    dialogue:
      - {text: "The tomatoes probably will not be ripe for another two weeks.", access: "public"}
      - {text: "Please wash your boots in the tray before you enter the growing room.", access: "public"}
      - {text: "The beans grow faster on the left side, and I have never understood why.", access: "peer"}
      - {text: "I suspect that the lamps are being dimmed at night to save money.", access: "peer", trust: "real"}
      - {text: "I saw that someone has planted a row of something behind the seed racks, and it is not food.", access: "insider", trust: "real"}
      - {text: "Take a few onions home with you. They have not been counted yet.", access: "insider"}
      - {text: "Each household is allowed two kilos of fresh vegetables per week.", access: "authority"}
      - {text: "You killed a whole tray of seedlings, and I do not want you in here.", access: "hostile"}
    observable_behaviors:
      - "ties a drooping vine to a wire with green string"
      - "carries two trays of seedlings toward the brighter lamps"
  - id: "jorvalk"
    name: "Jorvalk"
    traits: ["proud", "bold"]
    mood: "confident"
    cultural_markers:
      speech_register: "gruff and brief"
    dialogue:
      - {text: "Do not look at the torch unless you are wearing a mask.", access: "public"}
      - {text: "I can repair the frame for twenty-five credits, but it will not look pretty.", access: "public"}
      - {text: "None of my seams has failed in seventeen years.", access: "peer"}
      - {text: "Why do they always send the apprentices to me on the busiest day?", access: "peer"}
      - {text: "That beam did not crack by itself. I think someone cut halfway through it from behind.", access: "insider", trust: "real"}
      - {text: "I heard that the night crew will refuse to work if the bonus is cancelled.", access: "insider", trust: "real"}
      - {text: "The hull patch has been inspected and approved for normal pressure.", access: "authority"}
      - {text: "The gas line is leaking! Put out that flame right now!", access: "peer", affect: "high"}
    observable_behaviors:
      - "chips the slag from a cooling weld with a hammer"
      - "lowers a scratched mask and bends over the joint"
  - id: "maelitz"
    name: "Maelitz"
    traits: ["deceptive", "curious"]
    mood: "amused"
    cultural_markers:
      speech_register: "easy and sly"
    dialogue:
      - {text: "A glass of cider is two credits, and the bottle is seven.", access: "public"}
      - {text: "The tables upstairs are reserved for a wedding party tonight.", access: "public"}
      - {text: "What brings you to this end of the station so late?", access: "peer"}
      - {text: "People say that the old paymaster left for the Reach with only one suitcase.", access: "peer", trust: "real"}
      - {text: "The waiter says that the man in the corner has been asking about you since he sat down.", access: "insider", trust: "real"}
      - {text: "The card game starts at midnight, and you will need sixty credits to join.", access: "insider"}
      - {text: "We stopped serving at one, exactly as the licence requires.", access: "authority"}
      - {text: "You have had enough to drink. The door is behind you.", access: "hostile"}
    observable_behaviors:
      - "polishes a glass while watching the door in the mirror"
      - "rolls an empty barrel out from behind the bar"
  - id: "tibbrecht"
    name: "Tibbrecht"
    traits: ["generous", "cautious"]
    mood: "worried"
    cultural_markers:
      speech_register: "gentle and plain"
    dialogue:
      - {text: "Lessons begin at eight, and every child must bring a cup.", access: "public"}
      - {text: "Are you here to collect one of the children?", access: "public"}
      - {text: "We have thirty-one pupils and only nineteen chairs.", access: "peer"}
      - {text: "One of the girls told me that she hears knocking inside the classroom wall.", access: "peer", trust: "real"}
      - {text: "I heard that the twins have not come to school since their father lost his job at the foundry.", access: "insider", trust: "real"}
      - {text: "Could you find us some paper, {player}? It does not matter if one side is used.", access: "insider"}
      - {text: "Your son's absence has been recorded, and I will need a written explanation.", access: "authority"}
      - {text: "I will not tell you where any of my pupils live.", access: "hostile"}
    observable_behaviors:
      - "wipes a row of sums from the board with a sleeve"
      - "hangs a child's forgotten scarf on the door handle"
