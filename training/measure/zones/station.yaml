# Model-written base lines.
id: "station"
culture: "van-maanens-star"
npcs:
  - id: "brannoch"
    name: "Brannoch"
    traits: ["weary", "generous"]
    mood: "glum"
    cultural_markers:
      speech_register: "slow and plain"
    dialogue:
      - {text: "A hot bath is four credits, and a towel is one more.", access: "public"}
      - {text: "Cross the footbridge, keep right at the mural, and follow the smell of soap.", access: "public"}
      - {text: "My hands have been wrinkled for so long that my wife no longer notices.", access: "peer"}
      - {text: "I found red sand in the bottom of the third tub last night.", access: "peer", trust: "real"}
      - {text: "The plumber told me that half of our hot water goes to a private pool somewhere above the council hall.", access: "insider", trust: "real"}
      - {text: "Bathers with a fever cannot be admitted. That rule applies to officers too.", access: "authority"}
      - {text: "If the water is too cold for you, then stay dirty.", access: "hostile"}
      - {text: "Would you sit with my father on Sunday while I work the late shift?", access: "insider"}
    observable_behaviors:
      - "wrings a grey mop out over the floor drain"
      - "tests the bath water with one bare elbow"
  - id: "cezarin"
    name: "Cezarin"
    traits: ["proud", "honest"]
    mood: "stern"
    cultural_markers:
      speech_register: "firm and precise"
    dialogue:
      - {text: "Your ship may not depart until the damaged beacon has been replaced.", access: "authority"}
      - {text: "Every pilot must reduce speed at the outer marker and wait for my signal.", access: "authority"}
      - {text: "Who was at the controls when you struck the mooring arm?", access: "authority"}
      - {text: "The ferry from the ice moon will probably be about ninety minutes late.", access: "public"}
      - {text: "According to the tug captain, the yacht in Berth 46 has changed its name twice.", access: "peer", trust: "real"}
      - {text: "I heard that the long-range scanner was pointing the wrong way on the night of the collision.", access: "insider", trust: "real"}
      - {text: "You ignored my warning, so you can circle out there until morning.", access: "hostile"}
      - {text: "I have guided thousands of ships in, and flying still makes me sick.", access: "peer"}
    observable_behaviors:
      - "slides a small magnet across the chart of berths"
      - "presses a headset to one ear and frowns"
  - id: "dovrika"
    name: "Dovrika"
    traits: ["generous", "impatient"]
    mood: "busy"
    cultural_markers:
      speech_register: "warm and direct"
    dialogue:
      - {text: "Swallow two of these at bedtime, and avoid milk for three days.", access: "public"}
      - {text: "The ankle is probably only sprained, but you should not dance on it.", access: "public"}
      - {text: "I have been awake since yesterday. Is my cap on straight?", access: "peer"}
      - {text: "The surgeon faints at the sight of spiders, so I remove them first.", access: "peer"}
      - {text: "Five miners from the Corvane Shaft came in with the same rash, and none would explain it.", access: "insider", trust: "real"}
      - {text: "Talk to the boy in the last bed, {player}, and try to make him laugh.", access: "insider"}
      - {text: "You were not ill last time, and you are not ill now.", access: "hostile"}
      - {text: "She has stopped breathing! Fetch the doctor at once!", access: "peer", affect: "high"}
    observable_behaviors:
      - "winds a clean bandage into a tight, even roll"
      - "shakes a thermometer and holds it to the light"
  - id: "ekkerly"
    name: "Ekkerly"
    traits: ["curious", "bold"]
    mood: "restless"
    cultural_markers:
      speech_register: "fast and loud"
    dialogue:
      - {text: "Speak into the microphone, and try not to cough.", access: "public"}
      - {text: "Do you want to request a song, or announce a birthday?", access: "public"}
      - {text: "I talked for six hours yesterday before I noticed that we were off the air.", access: "peer"}
      - {text: "A listener told me that her radio picks up a man counting backwards after we close.", access: "peer", trust: "real"}
      - {text: "The report on the Ansel Quay fire arrived an hour before the fire started.", access: "insider", trust: "real"}
      - {text: "The governor will probably agree to an interview, if you begin by praising her dog.", access: "insider"}
      - {text: "This channel is required to broadcast all emergency bulletins in three languages.", access: "authority"}
      - {text: "I quoted you correctly, and the whole station heard how foolish you are.", access: "hostile"}
    observable_behaviors:
      - "spins a chair from side to side between announcements"
      - "counts down the seconds on raised fingers"
  - id: "yssolde"
    name: "Yssolde"
    traits: ["meticulous", "honest"]
    mood: "focused"
    cultural_markers:
      speech_register: "quiet and measured"
    dialogue:
      - {text: "You may borrow up to four books, but the atlases stay here.", access: "public"}
      - {text: "Look under history first, and then try the bottom shelf.", access: "public"}
      - {text: "This diary might be older than the station, judging by the spelling.", access: "peer"}
      - {text: "I suspect that the same reader has torn page fifty out of every book on navigation.", access: "peer", trust: "real"}
      - {text: "Your surname appears on the first settlers' list, {player}. Did your family ever mention that?", access: "insider", trust: "real"}
      - {text: "Birth records remain closed to the public for a period of seventy years.", access: "authority"}
      - {text: "Lower your voice or go and shout elsewhere.", access: "hostile"}
      - {text: "I always read the last chapter first, because I dislike surprises.", access: "insider"}
    observable_behaviors:
      - "brushes warm glue along the spine of a broken dictionary"
      - "pushes a wheeled ladder slowly between the tall shelves"
  - id: "korrumb"
    name: "Korrumb"
    traits: ["cautious", "proud"]
    mood: "alert"
    cultural_markers:
      speech_register: "hard and clipped"
    dialogue:
      - {text: "All imported animals must spend twenty-one days in quarantine.", access: "authority"}
      - {text: "List every port where this goat has been ashore, please.", access: "authority"}
      - {text: "Your parrot has passed its examination and will be released on Friday.", access: "authority"}
      - {text: "Owners may visit the kennels behind the Halden Dock between two and five.", access: "public"}
      - {text: "A deckhand said that something with a long tail escaped from the grain ship.", access: "peer", trust: "real"}
      - {text: "The ambassador's cat was never examined, although my signature is on its certificate.", access: "insider", trust: "real"}
      - {text: "Anyone who starves a dog deserves to be bitten by it.", access: "hostile"}
      - {text: "Shut the gate before the whole herd gets through!", access: "authority", affect: "high"}
    observable_behaviors:
      - "pulls on a padded glove before opening a cage"
      - "parts the fur behind a nervous rabbit's ears"
  - id: "lunavar"
    name: "Lunavar"
    traits: ["curious", "cautious"]
    mood: "calm"
    cultural_markers:
      speech_register: "gentle and rambling"
    dialogue:
      - {text: "The comet should be visible from this window in about nine days.", access: "public"}
      - {text: "Please give your eyes a few minutes to adjust to the dark.", access: "public"}
      - {text: "I named a small rock after my mother, and she was rather offended.", access: "peer"}
      - {text: "I suspect that the station is turning slightly more slowly than it did last year.", access: "peer", trust: "real"}
      - {text: "I saw a green light blink three times on the far moon, where nobody is supposed to be living.", access: "insider", trust: "real"}
      - {text: "Stay and watch the eclipse with me. It is better with company.", access: "insider"}
      - {text: "The dome shutters must remain closed for the duration of a solar flare.", access: "authority"}
      - {text: "You published my discovery as your own, and I have not forgotten it.", access: "hostile"}
    observable_behaviors:
      - "turns the crank of the telescope a little at a time"
      - "marks a faint star on a chart in pencil"
  - id: "radzmir"
    name: "Radzmir"
    traits: ["bold", "impatient"]
    mood: "confident"
    cultural_markers:
      speech_register: "gruff and direct"
    dialogue:
      - {text: "Keep your chin down and bend your knees when you punch.", access: "public"}
      - {text: "Eight boxing lessons cost thirty-five credits, and you will ache after each one.", access: "public"}
      - {text: "My nose has been broken in four different cities.", access: "peer"}
      - {text: "Why does every beginner want to fight the biggest person in the room?", access: "peer"}
      - {text: "The champion fell too early. I think he was paid to lose in the second round.", access: "insider", trust: "real"}
      - {text: "I heard that the challenger is nearly blind in one eye and memorised the test chart.", access: "insider", trust: "real"}
      - {text: "Any fighter who exceeds the weight limit will forfeit the match.", access: "authority"}
      - {text: "That was the bell! Get back to your corner!", access: "peer", affect: "high"}
    observable_behaviors:
      - "steadies a swinging punching bag with one shoulder"
      - "laces a pupil's gloves and knocks them together"
  - id: "sevrakine"
    name: "Sevrakine"
    traits: ["deceptive", "proud"]
    mood: "amused"
    cultural_markers:
      speech_register: "soft and sly"
    dialogue:
      - {text: "The play lasts two hours, and there is one short interval.", access: "public"}
      - {text: "Our leading actor has lost his voice, so tonight the king will mime.", access: "public"}
      - {text: "Have you ever thought about a career on the stage?", access: "peer"}
      - {text: "People say that our soprano has a husband on each of the Lantern Moons.", access: "peer", trust: "real"}
      - {text: "The dresser says that two police costumes went missing just before the bank was robbed.", access: "insider", trust: "real"}
      - {text: "I pay six people in the back row to laugh, and one more to weep.", access: "insider"}
      - {text: "The script contains no reference to any living member of the council.", access: "authority"}
      - {text: "I saw your audition. The furniture was more convincing.", access: "hostile"}
    observable_behaviors:
      - "counts the audience through a hole in the curtain"
      - "mouths the actors' words from the side of the stage"
  - id: "nothgar"
    name: "Nothgar"
    traits: ["weary", "meticulous"]
    mood: "worried"
    cultural_markers:
      speech_register: "soft and flat"
    dialogue:
      - {text: "The funeral is at eleven, and the family has asked for no music.", access: "public"}
      - {text: "What words would you like carved on the plaque?", access: "public"}
      - {text: "Most people are polite to me, but few will shake my hand.", access: "peer"}
      - {text: "The chaplain told me that a stranger leaves white flowers at the founder's memorial.", access: "peer", trust: "real"}
      - {text: "I heard that the engineer we cremated in spring was seen boarding a ship last month.", access: "insider", trust: "real"}
      - {text: "Would you walk behind the coffin, {player}? I am afraid that nobody else is coming.", access: "insider"}
      - {text: "The ashes cannot be scattered without the consent of the nearest relative.", access: "authority"}
      - {text: "You never visited her, so do not ask me for her rings.", access: "hostile"}
    observable_behaviors:
      - "smooths a black cloth over a narrow steel table"
      - "trims the wicks of the candles along the wall"
