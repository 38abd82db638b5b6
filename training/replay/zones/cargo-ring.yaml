# Model-written base lines.
id: "replay-cargo-ring"
culture: "van-maanens-star"
roles: [{id: crane_operator}, {id: canteen_cook}, {id: customs_clerk}, {id: air_technician}, {id: salvage_dealer}]
npcs:
  - id: "tazrik"
    name: "Tazrik"
    role: "crane_operator"
    traits: ["bold", "impatient"]
    mood: "busy"
    dialogue:
      - {text: "Stay behind the yellow line while the crane's moving.", access: "public"}
      - {text: "I think the night crew left six pallets in Bay Four, but I haven't counted them myself.", access: "peer"}
      - {text: "Did Marlo say when the new cable is supposed to arrive?", access: "peer"}
      - {text: "I saw two people open a sealed container after the lights went down, and neither of them was wearing a badge.", access: "insider", trust: "real"}
      - {text: "Loads over nine tonnes must be approved before they are lifted.", access: "authority"}
      - {text: "I don't take orders from you. Get off my platform.", access: "hostile"}
      - {text: "The sling's tearing! Get everyone out from under that load!", access: "public", affect: "high"}
    observable_behaviors:
      - "tests each link of a lifting chain with a gloved thumb"
      - "signals to the loading deck with two raised fingers"
      - "winds a loose cable onto its drum"
      - "wipes grease from the cab window with a sleeve"
    tell_behaviors:
      - behavior: "lets a hand hover over the brake lever"
        semantic_core: "prepares to stop work if a subject is raised"
        trigger_type: "confrontation"
  - id: "ulvenna"
    name: "Ulvenna"
    role: "canteen_cook"
    traits: ["generous", "weary"]
    mood: "tired"
    dialogue:
      - {text: "Soup is three credits, and the bread comes with it.", access: "public"}
      - {text: "We don't serve hot food after ten, but there's usually something cold in the cabinet by the door.", access: "public"}
      - {text: "If you are going past the stores, could you bring me back a bag of salt?", access: "peer"}
      - {text: "Petrik told me they're cutting the late shift next month. He wasn't sure how many people would go.", access: "insider", trust: "real"}
      - {text: "Take the corner table, {player}. Nobody can hear you over the fans there.", access: "insider"}
      - {text: "Odessa has not eaten here since the inspection, and she used to come in twice a day.", access: "peer", trust: "real"}
      - {text: "You still owe me for last week, so the kitchen's closed to you.", access: "hostile"}
    observable_behaviors:
      - "scrapes burnt rice from the bottom of a steel pot"
      - "ladles soup into four bowls on a tray"
      - "crosses a dish off the menu board"
      - "tastes the broth and adds a pinch of salt"
    tell_behaviors:
      - behavior: "wipes the same patch of counter again"
        semantic_core: "occupies the hands to put off answering"
        trigger_type: "stress"
  - id: "grellam"
    name: "Grellam"
    role: "customs_clerk"
    traits: ["meticulous", "cautious"]
    mood: "focused"
    dialogue:
      - {text: "Your declaration lists twelve crates, but the scanner recorded fourteen. I cannot release the shipment until the difference is explained.", access: "authority"}
      - {text: "I've filed your complaint, and you'll receive an answer within five days.", access: "authority"}
      - {text: "Has anyone else handled this bag since you came through the span gate?", access: "authority"}
      - {text: "The forms are on the shelf to your left.", access: "public"}
      - {text: "It's probably just a typing mistake, although I'd like to see the original receipt.", access: "peer"}
      - {text: "According to the old register, the Calloway Line never owned a ship by that name.", access: "insider", trust: "real"}
      - {text: "This window is closed. Wait there or leave.", access: "hostile"}
    observable_behaviors:
      - "compares a seal number with the entry on a form"
      - "stamps three permits and places them in a wire tray"
      - "weighs a small parcel on the desk scale"
      - "cuts the tape on a carton with a short blade"
    tell_behaviors:
      - behavior: "turns a form face down when approached"
        semantic_core: "hides a record from view"
        trigger_type: "stress"
  - id: "nyssoka"
    name: "Nyssoka"
    role: "air_technician"
    traits: ["curious", "honest"]
    mood: "alert"
    dialogue:
      - {text: "The filters on Deck Seven shouldn't be this dirty after only two weeks.", access: "peer"}
      - {text: "I heard a knocking in the return duct last night. It might be a loose bracket, but it stopped when I got close.", access: "peer", trust: "real"}
      - {text: "If your room smells of smoke, report it at the maintenance desk.", access: "public"}
      - {text: "Don't tell Ferris I borrowed his meter. I'll have it back before he notices.", access: "insider"}
      - {text: "This corridor is closed until the pressure test has been completed and logged.", access: "authority"}
      - {text: "We're losing pressure! Shut that hatch and don't open it for anyone!", access: "peer", affect: "high"}
      - {text: "Are you the person who called about the cold radiator?", access: "public"}
    observable_behaviors:
      - "holds a strip of paper up to an air vent"
      - "removes a clogged filter and slides it into a bag"
      - "taps a pressure gauge and writes down the reading"
      - "crawls under a duct with a lamp and a wrench"
    tell_behaviors:
      - behavior: "pauses to listen to the vents mid-sentence"
        semantic_core: "checks on a fault that has not been reported"
        trigger_type: "routine_disruption"
  - id: "bodrach"
    name: "Bodrach"
    role: "salvage_dealer"
    traits: ["deceptive", "proud"]
    mood: "relaxed"
    dialogue:
      - {text: "That motor's forty credits, or thirty-five if you carry it out yourself.", access: "public"}
      - {text: "Everything on this table has been tested, but I do not give refunds.", access: "public"}
      - {text: "Apparently Sunniva found a whole case of valves behind the old laundry, and now everyone is searching down there.", access: "peer"}
      - {text: "I'm not sure where the copper came from. The man who sold it wouldn't give a name, and he left before I'd finished counting out his money.", access: "insider", trust: "real"}
      - {text: "Come back after the shift change and use the side door.", access: "insider"}
      - {text: "Who told you that I buy inserts?", access: "hostile"}
      - {text: "You've cracked the casing! Put it down and get out!", access: "hostile", affect: "high"}
    observable_behaviors:
      - "sorts bolts by size into a row of tins"
      - "strips the insulation from a length of copper wire"
      - "ties a price tag to a dented heater"
      - "pulls the shutter halfway down over the stall"
    tell_behaviors:
      - behavior: "names a price before being asked"
        semantic_core: "steers talk away from where the goods came from"
        trigger_type: "confrontation"
