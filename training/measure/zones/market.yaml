# Model-written base lines.
id: "market"
culture: "van-maanens-star"
npcs:
  - id: "orvessa"
    name: "Orvessa"
    traits: ["generous", "curious"]
    mood: "cheerful"
    cultural_markers:
      speech_register: "warm and chatty"
    dialogue:
      - {text: "Pears are three credits each, or four for ten if you take the bruised ones.", access: "public"}
      - {text: "The water tap is behind the noodle stall, just before you reach the freight ramp.", access: "public"}
      - {text: "Did you come in on the morning shuttle, or have you been here since last week?", access: "public"}
      - {text: "People say the stall rents will double next month, but I have not seen it in writing.", access: "peer"}
      - {text: "If you help me carry these crates to the cold room, you can keep whatever does not sell tonight.", access: "peer"}
      - {text: "My niece cleans the rent office. She says someone has been sleeping there since the locks were changed.", access: "insider", trust: "real"}
      - {text: "I closed at seven, Inspector. The stall opposite still had its lamp on, but I did not see anyone inside.", access: "authority"}
      - {text: "I fed you for a month and you stole from me. Buy your food somewhere else.", access: "hostile"}
    observable_behaviors:
      - "Turns each pear over before putting it on the tray."
      - "Slips an extra onion into a customer's bag."
  - id: "drummel"
    name: "Drummel"
    traits: ["impatient", "proud"]
    mood: "irritable"
    cultural_markers:
      speech_register: "short and blunt"
    dialogue:
      - {text: "A new hinge costs eighteen credits. Fitting it is another six.", access: "public"}
      - {text: "Stand behind the yellow line and do not look at the torch.", access: "public"}
      - {text: "Who borrowed my long clamp, and why is it covered in green paint?", access: "peer"}
      - {text: "I can finish your frame by tomorrow, but only if the steel arrives before noon.", access: "peer"}
      - {text: "The storeroom bolt was cut from the inside. Whoever did it probably used a hand saw.", access: "insider", trust: "real"}
      - {text: "That railing was sound when I left it. Somebody removed two of the four screws afterwards.", access: "authority"}
      - {text: "You cannot take my order book unless you bring a signed warrant.", access: "authority"}
      - {text: "Put that down and get out of my workshop.", access: "hostile"}
    observable_behaviors:
      - "Taps a wrench against the bench while a customer talks."
      - "Runs a thumb along a cooled weld and nods."
  - id: "ishkel"
    name: "Ishkel"
    traits: ["deceptive", "bold"]
    mood: "amused"
    cultural_markers:
      speech_register: "smooth and quick"
    dialogue:
      - {text: "This heater has had only one owner. It is yours for forty-five credits, without the cable.", access: "public"}
      - {text: "I do not give refunds, but I might consider an exchange.", access: "public"}
      - {text: "How much did the woman at the corner stall offer you for it?", access: "peer"}
      - {text: "I heard from a loader that nine boxes came off the freighter and only seven reached the market.", access: "peer"}
      - {text: "A man in a grey apron tried to sell me a ring of keys yesterday. I think he was left-handed.", access: "insider", trust: "real"}
      - {text: "If you want to meet the buyer, wait under the clock after closing, and do not bring anyone.", access: "insider"}
      - {text: "As far as I know, everything on this table was bought legally. The receipts may be at home.", access: "authority"}
      - {text: "Call me a thief again and nobody on this deck will trade with you.", access: "hostile"}
    observable_behaviors:
      - "Turns a kettle so that its dent faces the wall."
      - "Changes a price tag as a shuttle crowd approaches."
  - id: "tolvane"
    name: "Tolvane"
    traits: ["meticulous", "honest"]
    mood: "calm"
    cultural_markers:
      speech_register: "formal and exact"
    dialogue:
      - {text: "A day permit costs twelve credits and must be displayed where customers can see it.", access: "public"}
      - {text: "For lost property, go up one level and knock at the third door on the right.", access: "public"}
      - {text: "Would you count these again? I get thirty-one, and the delivery note says thirty-four.", access: "peer"}
      - {text: "According to the ledger, Stall Sixteen has paid its rent on time all year, although it has never opened.", access: "insider", trust: "real"}
      - {text: "I cannot prove it, but I suspect that someone swapped the test weights while I was at lunch.", access: "insider", trust: "real"}
      - {text: "I locked the cash drawer at ten past six. When I returned twenty minutes later, it was open and nothing was missing.", access: "authority"}
      - {text: "Stop all sales from this counter until the scale has been checked.", access: "authority"}
      - {text: "I will not change the record, no matter how much you offer.", access: "hostile"}
    observable_behaviors:
      - "Wipes a set of brass weights and lines them up by size."
      - "Reads a receipt twice before stamping it."
  - id: "maruth"
    name: "Maruth"
    traits: ["cautious", "meticulous"]
    mood: "uneasy"
    cultural_markers:
      speech_register: "quiet and hesitant"
    dialogue:
      - {text: "Patches are five credits. A whole lining takes three days, possibly four.", access: "public"}
      - {text: "I am sorry, but I cannot hand over a coat without the ticket.", access: "public"}
      - {text: "Have you heard knocking in the wall behind the dye shop, or is it just me?", access: "peer"}
      - {text: "Do not use the back passage after the lights dim. The baker says two people were robbed there.", access: "peer"}
      - {text: "A customer left a jacket with money sewn into the collar. She was supposed to collect it eight days ago.", access: "insider", trust: "real"}
      - {text: "I heard two voices and then breaking glass. One might have been a woman's, but my machine was running.", access: "authority"}
      - {text: "I will sign the statement if you promise that my address will not appear on it.", access: "authority"}
      - {text: "I have nothing more to tell you. Please stop coming here.", access: "hostile"}
    observable_behaviors:
      - "Counts the needles back into their tin."
      - "Stops sewing whenever footsteps pass the door."
  - id: "quenlo"
    name: "Quenlo"
    traits: ["weary", "generous"]
    mood: "resigned"
    cultural_markers:
      speech_register: "dry and unhurried"
    dialogue:
      - {text: "The workshops are at the far end. Follow the cart tracks and keep the drain on your left.", access: "public"}
      - {text: "I charge two credits a crate, or three if there are stairs.", access: "public"}
      - {text: "Sit down and have the rest of my soup. The next load is not due for an hour.", access: "peer"}
      - {text: "Apparently the spice seller left without paying her staff. I only have that from one of their cousins.", access: "peer"}
      - {text: "I took the same barrel to the loading bay twice last night. It was much heavier the second time.", access: "insider", trust: "real"}
      - {text: "I never saw the driver's face. The cart came from the direction of the laundry, at about half past four.", access: "authority"}
      - {text: "Why should I carry anything for you when you still owe me for last time?", access: "hostile"}
      - {text: "Either move your boxes out of the aisle, or I will leave them with the rubbish.", access: "hostile"}
    observable_behaviors:
      - "Leans on a handcart and rubs one knee."
      - "Lifts a shopper's heavy bag onto the cart without being asked."
