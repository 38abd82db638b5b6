# Model-written base lines.
id: "station"
culture: "van-maanens-star"
npcs:
  - id: "tavrick"
    name: "Tavrick"
    traits: ["honest", "impatient"]
    mood: "busy"
    cultural_markers:
      speech_register: "quick and blunt"
    dialogue:
      - {text: "Lost property's open until six. Bring something that proves the bag is yours.", access: "public"}
      - {text: "What colour was it, and which tram did you leave it on?", access: "public"}
      - {text: "Somebody handed in a set of false teeth this morning, and two people have already asked about them.", access: "peer"}
      - {text: "I don't think that suitcase was lost. It's been put in the same spot three days running.", access: "peer"}
      - {text: "The night cleaner told me a man from Orlop Freight went through the shelves after we closed.", access: "insider", trust: "real"}
      - {text: "Unclaimed items are held for thirty days and then sold at auction.", access: "authority"}
      - {text: "You've described four different watches now. We're done here.", access: "hostile"}
    observable_behaviors:
      - "ties a numbered tag to the handle of a suitcase"
      - "sorts odd gloves into two wire baskets"
      - "empties a wallet onto the counter and lists the contents"
  - id: "ysmerel"
    name: "Ysmerel"
    traits: ["cautious", "meticulous"]
    mood: "focused"
    cultural_markers:
      speech_register: "quiet and exact"
    dialogue:
      - {text: "The water on Deck Nine is safe to drink, but let it run for a minute first.", access: "public"}
      - {text: "That reading can't be right. Did you rinse the probe?", access: "peer"}
      - {text: "We'll probably get another week out of these filters if the laundry stays shut.", access: "peer"}
      - {text: "I saw the test results before they went upstairs, and the lead figure was a lot higher.", access: "insider", trust: "real"}
      - {text: "Your unit used twice its allowance last month. We've added the excess to your bill.", access: "authority"}
      - {text: "I'll need to see a work order before I shut off that main.", access: "authority"}
      - {text: "Take your hand off that valve.", access: "hostile"}
    observable_behaviors:
      - "holds a water sample up against a white card"
      - "chalks the date on the side of a filter drum"
      - "tightens a dripping joint with a short wrench"
  - id: "bolgren"
    name: "Bolgren"
    traits: ["generous", "bold"]
    mood: "cheerful"
    cultural_markers:
      speech_register: "loud and easy"
    dialogue:
      - {text: "Noodles are four credits, or five with an egg.", access: "public"}
      - {text: "We're out of the hot sauce until the next freighter comes in.", access: "public"}
      - {text: "How did your daughter do in her pilot exam?", access: "peer"}
      - {text: "I heard the dumpling place by the lifts got shut down, but I haven't been over to look.", access: "peer"}
      - {text: "Pay me when you get paid, {player}. I know where you work.", access: "insider"}
      - {text: "Those two in the corner have been here every night this week, and they never finish their food.", access: "insider", trust: "real"}
      - {text: "I'm not serving you, and I'm not serving your friends either.", access: "hostile"}
    observable_behaviors:
      - "shakes a basket of noodles dry over the pot"
      - "chops green onions on a scarred plastic board"
      - "stacks clean bowls upside down beside the burner"
  - id: "quenneth"
    name: "Quenneth"
    traits: ["proud", "meticulous"]
    mood: "stern"
    cultural_markers:
      speech_register: "dry and clipped"
    dialogue:
      - {text: "Housing applications go in the blue tray. Expect to wait about six weeks.", access: "public"}
      - {text: "Is this for a single room or a family unit?", access: "public"}
      - {text: "I've got ninety people on the list and eleven empty rooms. What am I supposed to tell them?", access: "peer"}
      - {text: "Apparently someone's still paying rent on 14C, even though the tenant died last year.", access: "insider", trust: "real"}
      - {text: "Your appeal has been logged, but the eviction stands until the panel meets.", access: "authority"}
      - {text: "You can't sublet without written permission. It's in section four of your lease.", access: "authority"}
      - {text: "Shouting won't move you up the list.", access: "hostile"}
    observable_behaviors:
      - "hangs a returned keycard on a numbered hook"
      - "crosses a name off the waiting list with a ruler"
      - "unrolls a deck plan and weights it with two mugs"
  - id: "drusko"
    name: "Drusko"
    traits: ["weary", "honest"]
    mood: "tired"
    cultural_markers:
      speech_register: "slow and flat"
    dialogue:
      - {text: "This lift only goes as far as the cargo level. Use the stairs after that.", access: "public"}
      - {text: "I've been stuck in that shaft since breakfast, and I still can't find what's rattling.", access: "peer"}
      - {text: "Pass me the small screwdriver, the one with tape on the handle.", access: "peer"}
      - {text: "The cable's slipping! Get your arm out of there!", access: "peer", affect: "high"}
      - {text: "I might be wrong, but it looks like the brake was loosened on purpose.", access: "insider", trust: "real"}
      - {text: "This car failed its load test and is out of service until further notice.", access: "authority"}
      - {text: "You jammed the door, so you can walk.", access: "hostile"}
    observable_behaviors:
      - "wedges the lift doors open with a toolbox"
      - "works grease into a guide rail with two fingers"
      - "shines a torch up the shaft at the counterweight"
  - id: "fennisar"
    name: "Fennisar"
    traits: ["deceptive", "curious"]
    mood: "amused"
    cultural_markers:
      speech_register: "smooth and low"
    dialogue:
      - {text: "I can give you twenty for the ring. The stone's chipped.", access: "public"}
      - {text: "Everything on the bottom shelf is half price, and there are no refunds.", access: "public"}
      - {text: "Where did a dock hand get hold of a camera like this?", access: "peer"}
      - {text: "They say the Harbick sisters aren't speaking since the will was read.", access: "peer"}
      - {text: "I know a woman who can wipe an insert, but she won't meet you unless I'm there.", access: "insider", trust: "real"}
      - {text: "I bought it from a walk-in on the twelfth. The sale is in the book, along with his signature.", access: "authority"}
      - {text: "I never saw that bracelet, and I don't like what you're suggesting.", access: "hostile"}
    observable_behaviors:
      - "examines the clasp of a necklace through a lens"
      - "moves a dented horn to the front of the window"
      - "counts coins into a tray in stacks of ten"
  - id: "marrojet"
    name: "Marrojet"
    traits: ["bold", "curious"]
    mood: "lively"
    cultural_markers:
      speech_register: "fast and bright"
    dialogue:
      - {text: "Parcels under two kilos go out the same day. Anything heavier takes longer.", access: "public"}
      - {text: "Sign here, please. It doesn't have to be neat.", access: "public"}
      - {text: "I got from the span gate to Pell Street in eight minutes yesterday.", access: "peer"}
      - {text: "Do you know if the shortcut behind the bakery is still blocked?", access: "peer"}
      - {text: "I'm not sure if it matters, but the director's been getting a package from the clinic every other day.", access: "insider", trust: "real"}
      - {text: "Cover my last two stops and I'll buy you dinner.", access: "insider"}
      - {text: "Move your cart. Some of us have work to do.", access: "hostile"}
    observable_behaviors:
      - "straps a long parcel across the back of a scooter"
      - "peels a torn label off a padded envelope"
      - "pumps up a front tyre and squeezes it"
  - id: "oskavel"
    name: "Oskavel"
    traits: ["cautious", "generous"]
    mood: "calm"
    cultural_markers:
      speech_register: "soft and steady"
    dialogue:
      - {text: "The nurse will see you in about ten minutes. Keep pressure on it until then.", access: "public"}
      - {text: "Take one of these with food, and don't run any machinery tonight.", access: "public"}
      - {text: "You look worse than half my patients. When did you last sleep?", access: "peer"}
      - {text: "That's the fifth welder from Bay Three with the same cough. I think it's something in the vents.", access: "insider", trust: "real"}
      - {text: "Patient records can't be released without a signed consent form.", access: "authority"}
      - {text: "I'm signing you off work for a week. Your supervisor will be notified.", access: "authority"}
      - {text: "You got your dose this morning. There won't be another.", access: "hostile"}
    observable_behaviors:
      - "pulls a fresh paper sheet over the examination couch"
      - "cuts strips of tape and sticks them along a shelf"
      - "drops a used needle into the yellow bin"
