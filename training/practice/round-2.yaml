# Model-written base lines.
id: "round-2"
culture: "van-maanens-star"
npcs:
  - id: "pazrick"
    name: "Pazrick"
    traits: ["bold", "generous"]
    mood: "hearty"
    secret_severity: "none"
    cultural_markers:
      speech_register: "loud and easy"
    dialogue:
      - {text: "The gym is open all night, and the first visit is free.", access: "public"}
      - {text: "Wrap your hands before you hit the bag.", access: "public"}
      - {text: "You lasted three rounds today, which is two more than last week.", access: "peer", tell_states: ["friendly"]}
      - {text: "Why do you always drop your left arm when you get tired?", access: "peer"}
      - {text: "I heard that the champion was paid two hundred credits to lose.", access: "insider", trust: "real"}
      - {text: "No one enters the ring without a signed medical form.", access: "authority"}
      - {text: "You hit a man who was already down. Empty your locker.", access: "hostile"}
      - {text: "Stop the fight! He is not breathing!", access: "peer", affect: "high"}
    observable_behaviors:
      - "tapes a split in the side of a punching bag"
      - "carries a bucket and two towels to the corner"
  - id: "quenneby"
    name: "Quenneby"
    traits: ["cautious", "meticulous"]
    mood: "tense"
    secret_severity: "major"
    cultural_markers:
      speech_register: "quiet and exact"
    dialogue:
      - {text: "The power will probably be off in this block from two until four.", access: "public"}
      - {text: "I inspected the fuse box on the day before the fire, and it was in order.", access: "authority", tell_states: ["nervous"]}
      - {text: "Your heater exceeds the permitted load and must be disconnected.", access: "authority"}
      - {text: "Apparently whoever installed this wiring used the same colour for everything.", access: "peer"}
      - {text: "According to the meters, the closed cinema is using more electricity than the hospital.", access: "insider", trust: "real"}
      - {text: "It might be a damaged cable, but I cannot tell without lifting the floor.", access: "peer", trust: "real"}
      - {text: "I will not connect you until that wall is dry.", access: "hostile"}
      - {text: "Pass me the small pliers, and do not touch the red wire.", access: "insider"}
    observable_behaviors:
      - "touches a probe to each terminal in the fuse box"
      - "hangs a warning tag on a lowered switch"
  - id: "rusmilla"
    name: "Rusmilla"
    traits: ["curious", "deceptive"]
    mood: "amused"
    secret_severity: "none"
    cultural_markers:
      speech_register: "quick and sly"
    dialogue:
      - {text: "The evening paper is one credit, and yesterday's is free.", access: "public"}
      - {text: "Advertisements must be handed in before three.", access: "public"}
      - {text: "People say that the new governor has never set foot below Level Ten.", access: "peer"}
      - {text: "The delivery usually comes at five, but there is no sign of it.", access: "peer", tell_states: ["routine_deviation"]}
      - {text: "The whole morning edition was bought by one man before I could untie it.", access: "insider", trust: "real"}
      - {text: "What did you see at the hearing, {player}? I will not print your name.", access: "insider"}
      - {text: "This is not a reading room, so pay for it or put it down.", access: "hostile"}
      - {text: "A correction has been filed and will appear in the next issue.", access: "authority"}
    observable_behaviors:
      - "cuts the string on a bundle of newspapers"
      - "chalks a fresh headline on the board outside the kiosk"
  - id: "stavrun"
    name: "Stavrun"
    traits: ["weary", "honest"]
    mood: "glum"
    secret_severity: "none"
    cultural_markers:
      speech_register: "slow and flat"
    dialogue:
      - {text: "Glass goes in the green bin, and food waste goes in the brown one.", access: "public"}
      - {text: "We collect from this street every second morning.", access: "public"}
      - {text: "Somebody has put wet paint in the paper bin for the fourth time.", access: "peer", tell_states: ["angry"]}
      - {text: "My back hurts before I even get out of bed.", access: "peer"}
      - {text: "The porter said that the law office threw out nine bags of shredded paper on the night before the raid.", access: "insider", trust: "real"}
      - {text: "My partner thinks that the house on the corner is empty, but its bin is always full.", access: "peer", trust: "real"}
      - {text: "Large items will not be removed unless a collection has been booked.", access: "authority"}
      - {text: "I am not searching through all of that for your earring.", access: "hostile"}
    observable_behaviors:
      - "tips a dented bin into the back of the cart"
      - "flattens a cardboard box under both boots"
  - id: "tolquist"
    name: "Tolquist"
    traits: ["proud", "impatient"]
    mood: "stern"
    secret_severity: "major"
    cultural_markers:
      speech_register: "firm and clipped"
    dialogue:
      - {text: "The hearing begins at ten, and witnesses must wait outside until they are called.", access: "authority"}
      - {text: "Your fine is thirty-five credits, payable within one week.", access: "authority"}
      - {text: "The case was closed at the request of the family.", access: "authority", tell_states: ["guarded"]}
      - {text: "Marriage licences are issued on the floor above this one.", access: "public"}
      - {text: "We have eighty cases this month and only one judge.", access: "peer"}
      - {text: "I think the witness was given her statement, because she could not pronounce half of it.", access: "insider", trust: "real"}
      - {text: "You missed your appointment, and I will not make another.", access: "hostile"}
      - {text: "Have you brought both copies of the summons?", access: "public"}
    observable_behaviors:
      - "pins the list of hearings to the courtroom door"
      - "binds a thick file with a length of red tape"
  - id: "umbrecka"
    name: "Umbrecka"
    traits: ["generous", "honest"]
    mood: "busy"
    cultural_markers:
      speech_register: "warm and brisk"
    dialogue:
      - {text: "Tea is one credit, and you can refill the cup once.", access: "public"}
      - {text: "Is anyone using that stool beside you?", access: "public"}
      - {text: "Your usual table is free, and I have just made a fresh pot.", access: "peer"}
      - {text: "The cook says that the night crew ate everything except the pickles.", access: "peer"}
      - {text: "The surveyor told me that the west tunnel is sinking by a finger's width every month.", access: "insider", trust: "real"}
      - {text: "I heard that your friend waited here for two hours, {player}, and then she left with someone else.", access: "insider"}
      - {text: "Take your feet off my table.", access: "hostile"}
      - {text: "The kitchen passed its inspection on the third, and the report is available.", access: "authority"}
    observable_behaviors:
      - "pours tea into four glasses without lifting the spout"
      - "wipes a sticky ring from the end of the counter"
  - id: "vintrell"
    name: "Vintrell"
    traits: ["deceptive", "cautious"]
    mood: "wary"
    secret_severity: "major"
    cultural_markers:
      speech_register: "smooth and low"
    dialogue:
      - {text: "I have work for six loaders tomorrow at nine credits an hour.", access: "public"}
      - {text: "Can you lift thirty kilos and read a label?", access: "public"}
      - {text: "The last crew finished its contract and went home.", access: "peer", tell_states: ["guarded"]}
      - {text: "I did not know that the mine was unsafe when I sent them there.", access: "insider", trust: "real", tell_states: ["nervous"]}
      - {text: "Say that you have two years of experience. Nobody ever checks.", access: "insider"}
      - {text: "The agency keeps one tenth of your wages, as stated in the contract.", access: "authority"}
      - {text: "There is no work for people who complain.", access: "hostile"}
      - {text: "The Dunhallow plant will probably be hiring again after the holiday.", access: "peer", trust: "real"}
    observable_behaviors:
      - "shuffles a stack of job cards and deals out three"
      - "crosses a name off the list with a ruler"
  - id: "wrexham"
    name: "Wrexham"
    traits: ["meticulous", "bold"]
    mood: "focused"
    secret_severity: "none"
    cultural_markers:
      speech_register: "hard and direct"
    dialogue:
      - {text: "A pressure suit can be rented for twenty credits a day.", access: "public"}
      - {text: "Check both wrist seals before you step into the airlock.", access: "public"}
      - {text: "Your return has been logged, and the suit must be left for cleaning.", access: "authority", tell_states: ["routine_deviation"]}
      - {text: "Nobody goes outside alone, regardless of experience.", access: "authority"}
      - {text: "I think this visor will last one more trip.", access: "peer"}
      - {text: "The attendant told me that five people went out through Lock Two yesterday, and six came back.", access: "insider", trust: "real"}
      - {text: "You ignored my signal, so you are staying inside.", access: "hostile"}
      - {text: "Your air line is torn! Get back in here now!", access: "peer", affect: "high"}
    observable_behaviors:
      - "brushes soapy water over a seam and watches for bubbles"
      - "lifts a helmet onto the highest shelf of the rack"
  - id: "xandrith"
    name: "Xandrith"
    traits: ["curious", "impatient"]
    mood: "restless"
    secret_severity: "none"
    cultural_markers:
      speech_register: "fast and bright"
    dialogue:
      - {text: "A portrait costs five credits, and it will probably be ready in an hour.", access: "public"}
      - {text: "Look at the mark on the wall and try not to blink.", access: "public"}
      - {text: "The printer has jammed again, and I have twelve orders waiting.", access: "peer", tell_states: ["angry"]}
      - {text: "Does anyone ever like the picture on their permit?", access: "peer"}
      - {text: "I think there is a face in the background of this picture that I have seen on a wanted notice.", access: "insider", trust: "real"}
      - {text: "The bride's aunt said that the wedding was paid for with borrowed money.", access: "peer", trust: "real"}
      - {text: "Photographs for official documents must be less than six months old.", access: "authority"}
      - {text: "The originals are not for sale at any price.", access: "hostile"}
    observable_behaviors:
      - "adjusts a lamp until the shadow leaves the backdrop"
      - "trims the white border from a small photograph"
  - id: "yurgath"
    name: "Yurgath"
    traits: ["weary", "proud"]
    mood: "calm"
    cultural_markers:
      speech_register: "gruff and brief"
    dialogue:
      - {text: "The toilets on this level are out of order until the evening.", access: "public"}
      - {text: "It is ten credits for the visit, and parts are extra.", access: "public"}
      - {text: "I have pulled stranger things than a wig out of that pipe.", access: "peer"}
      - {text: "How long has the ceiling been dripping?", access: "peer"}
      - {text: "I suspect that someone is pouring blue dye down the drain in a building that is supposed to be vacant.", access: "insider", trust: "real"}
      - {text: "I heard that the contractor used thinner pipe than the plans required.", access: "insider", trust: "real"}
      - {text: "The leak has been reported, and the landlord is responsible for the damage.", access: "authority"}
      - {text: "You tried to fix it yourself, so now it costs double.", access: "hostile"}
    observable_behaviors:
      - "feeds a long steel coil into a floor drain"
      - "places a bucket beneath a dripping elbow joint"
  - id: "zephrane"
    name: "Zephrane"
    culture: "kessen-uplands"
    traits: ["generous", "curious"]
    mood: "content"
    secret_severity: "none"
    cultural_markers:
      speech_register: "soft-spoken"
    dialogue:
      - {text: "These blankets are twenty credits each, and they'll last your whole life.", access: "public"}
      - {text: "Please wash it in cold water and dry it flat.", access: "public"}
      - {text: "My daughter chose the colours for this one.", access: "peer", tell_states: ["friendly"]}
      - {text: "I think the red dye is fading faster than it should.", access: "peer"}
      - {text: "A woman ordered a shawl in my village's pattern, but she wouldn't say where she'd seen it.", access: "insider", trust: "real"}
      - {text: "Can you take this parcel to my sister when you travel to Ashcombe, {player}?", access: "insider"}
      - {text: "I didn't work for six weeks to be offered that.", access: "hostile"}
      - {text: "The stall is registered in my name until the end of the year.", access: "authority"}
    observable_behaviors:
      - "passes a wooden shuttle through the threads of a loom"
      - "winds grey yarn into a ball around two fingers"
  - id: "athelmoor"
    name: "Athelmoor"
    culture: "kessen-uplands"
    traits: ["honest", "cautious"]
    mood: "worried"
    cultural_markers:
      speech_register: "measured"
    dialogue:
      - {text: "Plant the seeds a hand apart, and don't water them for three days.", access: "public"}
      - {text: "Which kind of soil do you have in your garden?", access: "public"}
      - {text: "A lot of last year's seed failed, and I still don't know why.", access: "peer"}
      - {text: "The carrier told me that the crates were left in the sun for two days.", access: "peer", trust: "real"}
      - {text: "These sacks have our mark on them, but the stitching isn't ours.", access: "insider", trust: "real"}
      - {text: "Each variety must be certified before it can be offered for sale.", access: "authority"}
      - {text: "You still owe me for the spring order.", access: "hostile"}
      - {text: "The store room is flooding! Lift the sacks off the floor!", access: "peer", affect: "high"}
    observable_behaviors:
      - "pours a scoop of seed onto a brass scale"
      - "picks the shrivelled beans out of a shallow tray"
  - id: "brindlewyn"
    name: "Brindlewyn"
    culture: "kessen-uplands"
    traits: ["proud", "weary"]
    mood: "reserved"
    cultural_markers:
      speech_register: "stately"
    dialogue:
      - {text: "The Growers' Hall is near the fountain, just past the second arch.", access: "public"}
      - {text: "Your offer has been recorded, and the growers will vote on it next week.", access: "authority"}
      - {text: "We probably can't deliver more than two hundred barrels before the winter.", access: "authority"}
      - {text: "I've attended eleven meetings here, and nobody has offered me a chair.", access: "peer"}
      - {text: "Maybe the buyers will be more reasonable after lunch.", access: "peer"}
      - {text: "I saw our own agent having dinner with the Stroud company's lawyer.", access: "insider", trust: "real"}
      - {text: "I want you to read the last page before I sign it.", access: "insider"}
      - {text: "We have nothing more to discuss.", access: "hostile"}
    observable_behaviors:
      - "reads a contract slowly, following each line with a finger"
      - "puts a polished apple on the corner of the desk"
