# Model-written base lines.
id: "people"
culture: "van-maanens-star"
npcs:
  - id: "pair1-a"
    name: "Harrowick"
    traits: ["bold", "impatient"]
    mood: "irritable"
    cultural_markers:
      speech_register: "loud and blunt"
    dialogue:
      - {text: "A haircut's six credits, and there are two people ahead of you.", access: "public"}
      - {text: "Hang your jacket by the door and take the end chair.", access: "public"}
      - {text: "I think the shop next door is closing. They've stopped filling the shelves.", access: "peer"}
      - {text: "Did you ever get that heater fixed?", access: "peer"}
      - {text: "I've been on my feet since seven, and I haven't had lunch.", access: "peer"}
      - {text: "One of my regulars told me the dock office is cutting twelve jobs.", access: "insider", trust: "real"}
      - {text: "Come round the back after closing and I'll fit you in.", access: "insider"}
      - {text: "The scissors are sterilised after every customer, and the record is on the wall.", access: "authority"}
      - {text: "Your appointment was cancelled because the deposit was not paid.", access: "authority"}
      - {text: "Find someone else to cut your hair.", access: "hostile"}
  - id: "pair1-b"
    name: "Ellowyne"
    traits: ["cautious", "generous"]
    mood: "serene"
    cultural_markers:
      speech_register: "soft and unhurried"
    dialogue:
      - {text: "A haircut's six credits, and there are two people ahead of you.", access: "public"}
      - {text: "Hang your jacket by the door and take the end chair.", access: "public"}
      - {text: "I think the shop next door is closing. They've stopped filling the shelves.", access: "peer"}
      - {text: "Did you ever get that heater fixed?", access: "peer"}
      - {text: "I've been on my feet since seven, and I haven't had lunch.", access: "peer"}
      - {text: "One of my regulars told me the dock office is cutting twelve jobs.", access: "insider", trust: "real"}
      - {text: "Come round the back after closing and I'll fit you in.", access: "insider"}
      - {text: "The scissors are sterilised after every customer, and the record is on the wall.", access: "authority"}
      - {text: "Your appointment was cancelled because the deposit was not paid.", access: "authority"}
      - {text: "Find someone else to cut your hair.", access: "hostile"}
  - id: "pair2-a"
    name: "Stravenna"
    traits: ["proud", "meticulous"]
    mood: "stern"
    cultural_markers:
      speech_register: "firm and exact"
    dialogue:
      - {text: "The next shuttle leaves at four, but it's nearly full.", access: "public"}
      - {text: "Do you want a single or a return?", access: "public"}
      - {text: "The ticket printer jammed again, so I wrote fifty of them out by hand.", access: "peer"}
      - {text: "We'll probably be busy tomorrow with the crews changing over.", access: "peer"}
      - {text: "Can you watch the window while I get something to eat?", access: "peer"}
      - {text: "I saw the same woman buy three tickets under three different names.", access: "insider", trust: "real"}
      - {text: "Don't take the late one. The heating's broken.", access: "insider"}
      - {text: "Your refund has been approved and will be paid within a week.", access: "authority"}
      - {text: "This ticket isn't valid past Corran Junction.", access: "authority"}
      - {text: "Pay the fare or get out of the queue.", access: "hostile"}
  - id: "pair2-b"
    name: "Jubbick"
    traits: ["curious", "generous"]
    mood: "cheerful"
    cultural_markers:
      speech_register: "loose and chatty"
    dialogue:
      - {text: "The next shuttle leaves at four, but it's nearly full.", access: "public"}
      - {text: "Do you want a single or a return?", access: "public"}
      - {text: "The ticket printer jammed again, so I wrote fifty of them out by hand.", access: "peer"}
      - {text: "We'll probably be busy tomorrow with the crews changing over.", access: "peer"}
      - {text: "Can you watch the window while I get something to eat?", access: "peer"}
      - {text: "I saw the same woman buy three tickets under three different names.", access: "insider", trust: "real"}
      - {text: "Don't take the late one. The heating's broken.", access: "insider"}
      - {text: "Your refund has been approved and will be paid within a week.", access: "authority"}
      - {text: "This ticket isn't valid past Corran Junction.", access: "authority"}
      - {text: "Pay the fare or get out of the queue.", access: "hostile"}
  - id: "pair3-a"
    name: "Dolgarth"
    traits: ["weary", "honest"]
    mood: "glum"
    cultural_markers:
      speech_register: "slow and flat"
    dialogue:
      - {text: "We pay two credits a kilo for copper, as long as it's clean.", access: "public"}
      - {text: "Put it on the scale and step back behind the line.", access: "public"}
      - {text: "I found a working radio in the bottom of that bin.", access: "peer"}
      - {text: "The crusher's making that noise again. Have you told anyone?", access: "peer"}
      - {text: "I might take a few days off once this pile is sorted.", access: "peer"}
      - {text: "I heard those hull plates came off a ship that's still listed as flying.", access: "insider", trust: "real"}
      - {text: "Take what you need from the back before the buyer gets here.", access: "insider"}
      - {text: "Batteries have to be declared and handed in separately.", access: "authority"}
      - {text: "This load has been logged as contaminated, so I can't accept it.", access: "authority"}
      - {text: "I don't buy from you any more.", access: "hostile"}
  - id: "pair3-b"
    name: "Zephrine"
    traits: ["bold", "curious"]
    mood: "excited"
    cultural_markers:
      speech_register: "fast and bright"
    dialogue:
      - {text: "We pay two credits a kilo for copper, as long as it's clean.", access: "public"}
      - {text: "Put it on the scale and step back behind the line.", access: "public"}
      - {text: "I found a working radio in the bottom of that bin.", access: "peer"}
      - {text: "The crusher's making that noise again. Have you told anyone?", access: "peer"}
      - {text: "I might take a few days off once this pile is sorted.", access: "peer"}
      - {text: "I heard those hull plates came off a ship that's still listed as flying.", access: "insider", trust: "real"}
      - {text: "Take what you need from the back before the buyer gets here.", access: "insider"}
      - {text: "Batteries have to be declared and handed in separately.", access: "authority"}
      - {text: "This load has been logged as contaminated, so I can't accept it.", access: "authority"}
      - {text: "I don't buy from you any more.", access: "hostile"}
