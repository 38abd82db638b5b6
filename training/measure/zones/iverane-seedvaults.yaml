# Model-written base lines.
id: "iverane-seedvaults"
culture: "iverane-seedvaults"
npcs:
  - id: "aumerey"
    name: "Aumerey"
    traits: ["proud", "honest"]
    mood: "composed"
    cultural_markers:
      speech_register: "grave and slow"
    dialogue:
      - {text: "Tours start at ten and last about an hour. Please don't touch the glass.", access: "public"}
      - {text: "Who are you here to see, and are they expecting you?", access: "public"}
      - {text: "I've stood at this door for eighteen years, and I still feel the cold every morning.", access: "peer"}
      - {text: "The night keeper told me the inner door was opened twice after midnight.", access: "insider", trust: "real"}
      - {text: "Your pass ran out yesterday. You'll have to apply for a new one.", access: "authority"}
      - {text: "Bags must be left here and will be searched before they are returned.", access: "authority"}
      - {text: "You were told to leave. I won't say it again.", access: "hostile"}
    observable_behaviors:
      - "unlocks the outer door with a long brass key"
      - "hands a pair of felt slippers across the counter"
      - "sweeps frost from the threshold with a small broom"
  - id: "lisandrel"
    name: "Lisandrel"
    traits: ["curious", "generous"]
    mood: "eager"
    cultural_markers:
      speech_register: "light and gracious"
    dialogue:
      - {text: "Each household gets three packets free. After that they're a credit each.", access: "public"}
      - {text: "Soak these overnight and plant them somewhere out of the wind.", access: "public"}
      - {text: "Come and look at this! The old barley's finally sprouted.", access: "peer"}
      - {text: "I think we watered the second tray twice by mistake.", access: "peer"}
      - {text: "I put a few of the red beans aside for you, {player}. They aren't on the list.", access: "insider"}
      - {text: "I heard the head keeper wants to retire, but the family won't let her.", access: "insider", trust: "real"}
      - {text: "You wasted the last lot, so the answer is no.", access: "hostile"}
    observable_behaviors:
      - "counts beans into a paper packet with tweezers"
      - "sprays a tray of seedlings from a copper bottle"
      - "turns each pot a little toward the lamp"
  - id: "ptolvane"
    name: "Ptolvane"
    traits: ["meticulous", "cautious"]
    mood: "worried"
    cultural_markers:
      speech_register: "precise and hushed"
    dialogue:
      - {text: "The catalogue is upstairs, in the room at the end of the gallery.", access: "public"}
      - {text: "I can't read this label. Does that look like a seven to you?", access: "peer"}
      - {text: "We'll probably finish the count tomorrow, unless more boxes turn up.", access: "peer"}
      - {text: "Drawer 212 is full of gravel. Whoever took the seed matched the weight exactly.", access: "insider", trust: "real"}
      - {text: "Your deposit has been recorded, and you will get a receipt within five days.", access: "authority"}
      - {text: "I can't release that sample without two signatures.", access: "authority"}
      - {text: "That's none of your business. Close the book.", access: "hostile"}
    observable_behaviors:
      - "copies a faded label onto a new card"
      - "weighs a pinch of seed on a tiny scale"
      - "presses a wax seal onto the lid of a jar"
  - id: "evrasse"
    name: "Evrasse"
    traits: ["weary", "bold"]
    mood: "tired"
    cultural_markers:
      speech_register: "deep and deliberate"
    dialogue:
      - {text: "It's thirty below in there, so take a coat from the rack.", access: "public"}
      - {text: "The lower vault is closed while we repair the cooling pipes.", access: "public"}
      - {text: "I asked for a new compressor in the spring, and I'm still waiting.", access: "peer"}
      - {text: "Could you take my shift tonight? My son has a fever.", access: "peer"}
      - {text: "I was there when the power failed. It was out much longer than the report says.", access: "insider", trust: "real"}
      - {text: "The delivery from Sarn Hollow was rejected because two crates were wet.", access: "authority"}
      - {text: "Stop following me around and let me work.", access: "hostile"}
    observable_behaviors:
      - "chips ice from a pipe with a wooden wedge"
      - "reads the wall thermometer and writes down the figure"
      - "pulls a trolley of sealed crates into the cold room"
