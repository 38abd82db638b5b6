# Model-written base lines.
id: "replay-water-court"
culture: "ossaline-terraces"
roles: [{id: water_steward}, {id: doorkeeper}, {id: cloth_dyer}, {id: archivist}, {id: courier}]
npcs:
  - id: "ismerande"
    name: "Ismerande"
    role: "water_steward"
    traits: ["proud", "meticulous"]
    mood: "composed"
    dialogue:
      - {text: "Your household is allowed sixty litres a day.", access: "authority"}
      - {text: "I've logged the leak, but the repair can't begin until the owner signs.", access: "authority"}
      - {text: "The public fountain is at the bottom of the Glass Stair.", access: "public"}
      - {text: "I think the east tank is lower than it was yesterday.", access: "peer"}
      - {text: "Velloran told me the meters were changed last spring, but I haven't found any record of the work.", access: "insider", trust: "real"}
      - {text: "You won't get another drop from this office.", access: "hostile"}
      - {text: "The main pipe's burst! Clear the lower steps!", access: "public", affect: "high"}
    observable_behaviors:
      - "measures the tank level with a marked rod"
      - "opens a copper valve a quarter turn"
      - "enters a figure in the water ledger"
      - "holds a glass of water up to the light"
    tell_behaviors:
      - behavior: "covers the ledger with one sleeve"
        semantic_core: "hides an altered figure"
        trigger_type: "confrontation"
  - id: "caldovar"
    name: "Caldovar"
    role: "doorkeeper"
    traits: ["cautious", "honest"]
    mood: "attentive"
    dialogue:
      - {text: "Who are you here to see?", access: "public"}
      - {text: "The hall doesn't open until nine, but you can wait in the courtyard.", access: "public"}
      - {text: "Visitors must be registered before they go upstairs.", access: "authority"}
      - {text: "I saw Anthemis leave by the garden door, and she wasn't carrying the case she came in with.", access: "peer", trust: "real"}
      - {text: "If anyone asks, you arrived before the bell.", access: "insider"}
      - {text: "Your name isn't on the list. Step back.", access: "hostile"}
      - {text: "It has been a quiet morning, with only three callers.", access: "peer"}
    observable_behaviors:
      - "draws back the bolts on the tall doors"
      - "hangs a wet cloak on a hook"
      - "sweeps sand from the front step"
      - "lights two lamps beside the entrance"
    tell_behaviors:
      - behavior: "touches the key ring before each answer"
        semantic_core: "confirms that a lent key is back"
        trigger_type: "stress"
  - id: "perenneth"
    name: "Perenneth"
    role: "cloth_dyer"
    traits: ["curious", "generous"]
    mood: "pleased"
    dialogue:
      - {text: "The blue cloth's eleven credits a metre.", access: "public"}
      - {text: "Wash it in cold water, and never dry it in the sun.", access: "public"}
      - {text: "Does this look more green or grey to you?", access: "peer"}
      - {text: "I heard the workshop at Sarn Landing is closing. They probably couldn't pay for the water after the price went up.", access: "peer", trust: "real"}
      - {text: "I'll put your order first if you don't tell Dressel.", access: "insider"}
      - {text: "This batch was rejected because the colour does not match the approved sample.", access: "authority"}
      - {text: "The vat is boiling over! Put out the fire!", access: "peer", affect: "high"}
    observable_behaviors:
      - "stirs a vat of red dye with a pole"
      - "wrings out a length of yellow cloth"
      - "grinds dried petals in a stone bowl"
      - "pins six samples to a drying line"
    tell_behaviors:
      - behavior: "hides stained fingers in an apron"
        semantic_core: "conceals the colour of an undeclared job"
        trigger_type: "confrontation"
  - id: "thalomir"
    name: "Thalomir"
    role: "archivist"
    traits: ["meticulous", "weary"]
    mood: "subdued"
    dialogue:
      - {text: "Records older than fifty years can't be taken out of this room.", access: "authority"}
      - {text: "Write the title on a card and leave it in the tray.", access: "public"}
      - {text: "Two pages are missing from the Orrery Street survey. They might have fallen out, but the edges look cut to me, and nobody else has borrowed it since Lucan did.", access: "insider", trust: "real"}
      - {text: "I'm not sure if I've read this one before.", access: "peer"}
      - {text: "Could you pass me the box on the top shelf?", access: "peer"}
      - {text: "I answered that question yesterday.", access: "hostile"}
      - {text: "Mirelle says there's a second copy in the basement.", access: "insider"}
    observable_behaviors:
      - "unrolls a map and weights its corners"
      - "brushes dust from the spine of a book"
      - "mends a torn page with thin paper and paste"
      - "returns four folders to a numbered shelf"
    tell_behaviors:
      - behavior: "gives a shelf number without looking it up"
        semantic_core: "shows recent knowledge of a record said to be lost"
        trigger_type: "confrontation"
  - id: "auvrelle"
    name: "Auvrelle"
    role: "courier"
    traits: ["bold", "deceptive"]
    mood: "restless"
    dialogue:
      - {text: "I can deliver it by tonight if it weighs less than two kilos.", access: "public"}
      - {text: "The short way's blocked, so I'm going around by Lantern Bridge.", access: "peer"}
      - {text: "The man who gave me this letter seemed frightened, and he paid without asking the price.", access: "insider", trust: "real"}
      - {text: "I need a signature from the person named on the parcel.", access: "authority"}
      - {text: "Meet me behind the baths at sunset, {player}, and come alone.", access: "insider"}
      - {text: "What I carry is none of your business.", access: "hostile"}
      - {text: "Someone's taken my bag! Don't let him reach the gate!", access: "public", affect: "high"}
    observable_behaviors:
      - "buckles the straps of a leather satchel"
      - "sorts letters into three piles on a wall"
      - "knocks twice on a green door and waits"
      - "refills a flask at the street fountain"
    tell_behaviors:
      - behavior: "moves the satchel to the far shoulder"
        semantic_core: "keeps one item out of reach"
        trigger_type: "stress"
