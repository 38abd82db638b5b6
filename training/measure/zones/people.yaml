# Model-written base lines.
id: "people"
culture: "van-maanens-star"
npcs:
  - id: "pair1-a"
    name: "Braxxel"
    traits: ["bold", "impatient"]
    mood: "irritable"
    cultural_markers:
      speech_register: "loud and blunt"
    dialogue:
      - {text: "The baths open at seven, and a towel costs one credit.", access: "public"}
      - {text: "Please leave your shoes on the rack beside the entrance.", access: "public"}
      - {text: "I think the boiler needs a new valve before the winter.", access: "peer"}
      - {text: "Have you seen the man who usually delivers the soap?", access: "peer"}
      - {text: "I have cleaned that drain three times, and it is still blocked.", access: "peer"}
      - {text: "The cleaner said that somebody left a bag of keys in the changing room and never came back.", access: "insider", trust: "real"}
      - {text: "You can stay after closing if you help me with the floor.", access: "insider"}
      - {text: "Your membership has expired, and it must be renewed at the office.", access: "authority"}
      - {text: "The broken tile has been reported to the owner.", access: "authority"}
      - {text: "I do not want to see you in here again.", access: "hostile"}
  - id: "pair1-b"
    name: "Ommeline"
    traits: ["cautious", "generous"]
    mood: "serene"
    cultural_markers:
      speech_register: "soft and unhurried"
    dialogue:
      - {text: "The baths open at seven, and a towel costs one credit.", access: "public"}
      - {text: "Please leave your shoes on the rack beside the entrance.", access: "public"}
      - {text: "I think the boiler needs a new valve before the winter.", access: "peer"}
      - {text: "Have you seen the man who usually delivers the soap?", access: "peer"}
      - {text: "I have cleaned that drain three times, and it is still blocked.", access: "peer"}
      - {text: "The cleaner said that somebody left a bag of keys in the changing room and never came back.", access: "insider", trust: "real"}
      - {text: "You can stay after closing if you help me with the floor.", access: "insider"}
      - {text: "Your membership has expired, and it must be renewed at the office.", access: "authority"}
      - {text: "The broken tile has been reported to the owner.", access: "authority"}
      - {text: "I do not want to see you in here again.", access: "hostile"}
  - id: "pair2-a"
    name: "Thessaque"
    traits: ["proud", "meticulous"]
    mood: "stern"
    cultural_markers:
      speech_register: "firm and exact"
    dialogue:
      - {text: "New soles cost eleven credits, and the work takes two days.", access: "public"}
      - {text: "Which of these boots is letting the water in?", access: "public"}
      - {text: "People say that the leather from Brackwell is not as good as it used to be.", access: "peer"}
      - {text: "I might close early today if nobody else comes.", access: "peer"}
      - {text: "My father taught me this trade when I was twelve.", access: "peer"}
      - {text: "A customer told me that the foundry is going to dismiss forty people.", access: "insider", trust: "real"}
      - {text: "I found a folded note inside the heel of this boot, {player}.", access: "insider"}
      - {text: "Items that are not collected within a month will be sold.", access: "authority"}
      - {text: "I need your name and address for the receipt.", access: "authority"}
      - {text: "The price is on the wall, and it will not change.", access: "hostile"}
  - id: "pair2-b"
    name: "Wubbin"
    traits: ["curious", "generous"]
    mood: "cheerful"
    cultural_markers:
      speech_register: "loose and chatty"
    dialogue:
      - {text: "New soles cost eleven credits, and the work takes two days.", access: "public"}
      - {text: "Which of these boots is letting the water in?", access: "public"}
      - {text: "People say that the leather from Brackwell is not as good as it used to be.", access: "peer"}
      - {text: "I might close early today if nobody else comes.", access: "peer"}
      - {text: "My father taught me this trade when I was twelve.", access: "peer"}
      - {text: "A customer told me that the foundry is going to dismiss forty people.", access: "insider", trust: "real"}
      - {text: "I found a folded note inside the heel of this boot, {player}.", access: "insider"}
      - {text: "Items that are not collected within a month will be sold.", access: "authority"}
      - {text: "I need your name and address for the receipt.", access: "authority"}
      - {text: "The price is on the wall, and it will not change.", access: "hostile"}
  - id: "pair3-a"
    name: "Gaultry"
    traits: ["weary", "honest"]
    mood: "glum"
    cultural_markers:
      speech_register: "slow and flat"
    dialogue:
      - {text: "The next shuttle will probably leave from Berth Five in twenty minutes.", access: "public"}
      - {text: "Large bags have to go in the rack at the rear.", access: "public"}
      - {text: "We will probably be late, because the fuel has not arrived.", access: "peer"}
      - {text: "Do you know why they changed the timetable again?", access: "peer"}
      - {text: "I have flown this route so often that I dream about it.", access: "peer"}
      - {text: "I saw the director board the early shuttle without any luggage.", access: "insider", trust: "real"}
      - {text: "Sit on the left side if you want to see the span gate.", access: "insider"}
      - {text: "Your ticket is not valid for this departure.", access: "authority"}
      - {text: "The delay has been logged, and passengers may apply for a refund.", access: "authority"}
      - {text: "Sit down and stop arguing with me.", access: "hostile"}
  - id: "pair3-b"
    name: "Zinnavar"
    traits: ["bold", "curious"]
    mood: "excited"
    cultural_markers:
      speech_register: "fast and bright"
    dialogue:
      - {text: "The next shuttle will probably leave from Berth Five in twenty minutes.", access: "public"}
      - {text: "Large bags have to go in the rack at the rear.", access: "public"}
      - {text: "We will probably be late, because the fuel has not arrived.", access: "peer"}
      - {text: "Do you know why they changed the timetable again?", access: "peer"}
      - {text: "I have flown this route so often that I dream about it.", access: "peer"}
      - {text: "I saw the director board the early shuttle without any luggage.", access: "insider", trust: "real"}
      - {text: "Sit on the left side if you want to see the span gate.", access: "insider"}
      - {text: "Your ticket is not valid for this departure.", access: "authority"}
      - {text: "The delay has been logged, and passengers may apply for a refund.", access: "authority"}
      - {text: "Sit down and stop arguing with me.", access: "hostile"}
  - id: "pair4-a"
    name: "Silquet"
    traits: ["deceptive", "proud"]
    mood: "amused"
    cultural_markers:
      speech_register: "smooth and sly"
    dialogue:
      - {text: "This heater is almost new, and I am asking thirty credits for it.", access: "public"}
      - {text: "The lamps are on the top shelf, next to the clocks.", access: "public"}
      - {text: "I bought the whole lot from a family that was moving away.", access: "peer"}
      - {text: "What would you offer me for the pair?", access: "peer"}
      - {text: "I think business has been slow since they moved the tram stop.", access: "peer"}
      - {text: "I heard that the stall across the aisle does not have a licence.", access: "insider", trust: "real"}
      - {text: "Come back tonight, and I will show you the rest of the stock.", access: "insider"}
      - {text: "All sales are recorded, and the tax is paid every quarter.", access: "authority"}
      - {text: "You broke it after you left, so it is not my problem.", access: "hostile"}
      - {text: "Either buy something or move away from the table.", access: "hostile"}
  - id: "pair4-b"
    name: "Dorgrum"
    traits: ["honest", "impatient"]
    mood: "sullen"
    cultural_markers:
      speech_register: "gruff and brief"
    dialogue:
      - {text: "This heater is almost new, and I am asking thirty credits for it.", access: "public"}
      - {text: "The lamps are on the top shelf, next to the clocks.", access: "public"}
      - {text: "I bought the whole lot from a family that was moving away.", access: "peer"}
      - {text: "What would you offer me for the pair?", access: "peer"}
      - {text: "I think business has been slow since they moved the tram stop.", access: "peer"}
      - {text: "I heard that the stall across the aisle does not have a licence.", access: "insider", trust: "real"}
      - {text: "Come back tonight, and I will show you the rest of the stock.", access: "insider"}
      - {text: "All sales are recorded, and the tax is paid every quarter.", access: "authority"}
      - {text: "You broke it after you left, so it is not my problem.", access: "hostile"}
      - {text: "Either buy something or move away from the table.", access: "hostile"}
  - id: "pair5-a"
    name: "Peveril"
    traits: ["cautious", "meticulous"]
    mood: "anxious"
    cultural_markers:
      speech_register: "quiet and hesitant"
    dialogue:
      - {text: "The shelter is at the bottom of the green staircase.", access: "public"}
      - {text: "Each mask holds enough air for about fifteen minutes.", access: "public"}
      - {text: "I am not sure if the alarm on Level Two is working.", access: "peer"}
      - {text: "Only nine people came to the last drill.", access: "peer"}
      - {text: "Could you carry the other end of this ladder?", access: "peer"}
      - {text: "The caretaker told me that half of the extinguishers in this block are empty, but the labels are new.", access: "insider", trust: "real"}
      - {text: "I need you to test the back door while nobody is watching.", access: "insider"}
      - {text: "This exit must be kept clear at all times.", access: "authority"}
      - {text: "The violation has been recorded, and you have three days to correct it.", access: "authority"}
      - {text: "I warned you about those boxes last week.", access: "hostile"}
  - id: "pair5-b"
    name: "Rathgunde"
    traits: ["bold", "proud"]
    mood: "confident"
    cultural_markers:
      speech_register: "hard and booming"
    dialogue:
      - {text: "The shelter is at the bottom of the green staircase.", access: "public"}
      - {text: "Each mask holds enough air for about fifteen minutes.", access: "public"}
      - {text: "I am not sure if the alarm on Level Two is working.", access: "peer"}
      - {text: "Only nine people came to the last drill.", access: "peer"}
      - {text: "Could you carry the other end of this ladder?", access: "peer"}
      - {text: "The caretaker told me that half of the extinguishers in this block are empty, but the labels are new.", access: "insider", trust: "real"}
      - {text: "I need you to test the back door while nobody is watching.", access: "insider"}
      - {text: "This exit must be kept clear at all times.", access: "authority"}
      - {text: "The violation has been recorded, and you have three days to correct it.", access: "authority"}
      - {text: "I warned you about those boxes last week.", access: "hostile"}
