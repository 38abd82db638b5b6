# Model-written base lines.
id: "market"
culture: "van-maanens-star"
npcs:
  - id: "bellisar"
    name: "Bellisar"
    traits: ["generous", "bold"]
    mood: "cheerful"
    cultural_markers:
      speech_register: "warm and quick"
    dialogue:
      - {text: "A small jar of honey is seven credits, and I give one back when you return the jar.", access: "public"}
      - {text: "The public benches are across the square, between the fountain and the puppet booth.", access: "public"}
      - {text: "Do you want something mild for your tea, or something strong for a sore throat?", access: "public"}
      - {text: "People say bees cannot find their way home in low gravity, but mine have always managed.", access: "peer"}
      - {text: "If you are stung, scrape the sting out with a fingernail and hold something cold against it.", access: "peer"}
      - {text: "My brother drives for the orchard. He says the trees are being sprayed with something that was banned years ago.", access: "insider", trust: "real"}
      - {text: "I own fourteen hives, Inspector. The swarm in the courtroom may be mine, but I did not send it there.", access: "authority"}
      - {text: "You told everyone that I add syrup. Taste it and say that to my face.", access: "hostile"}
    observable_behaviors:
      - "Twirls a wooden spoon to catch a thread of honey."
      - "Coaxes a stray bee off a child's sleeve."
  - id: "garnoth"
    name: "Garnoth"
    traits: ["impatient", "honest"]
    mood: "irritable"
    cultural_markers:
      speech_register: "dry and blunt"
    dialogue:
      - {text: "The eels were caught this morning. The carp were not.", access: "public"}
      - {text: "Point to the one you want and stop tapping on the tank.", access: "public"}
      - {text: "Whose cat is that, and how long has it been sitting in my ice?", access: "peer"}
      - {text: "I can spare you twenty trout for the feast, but you will have to gut them yourself.", access: "peer"}
      - {text: "All the fish in the east pond died overnight. Something probably leaked from the tannery.", access: "insider", trust: "real"}
      - {text: "Forty people ate those mussels on Tuesday. Only the magistrate claims to have been ill.", access: "authority"}
      - {text: "You may take a sample as long as you test the other stalls too.", access: "authority"}
      - {text: "Of course it smells. Go and complain to someone who cares.", access: "hostile"}
    observable_behaviors:
      - "Scrapes the scales from a carp in four hard strokes."
      - "Shovels crushed ice over a row of trout."
  - id: "zhevik"
    name: "Zhevik"
    traits: ["deceptive", "curious"]
    mood: "amused"
    cultural_markers:
      speech_register: "smooth and unhurried"
    dialogue:
      - {text: "I see a long journey in your palm. For another nine credits, I can tell you where it ends.", access: "public"}
      - {text: "Your luck might improve soon, although probably not before Thursday.", access: "public"}
      - {text: "What did you dream about on the night before you left home?", access: "peer"}
      - {text: "I heard from the florist that the banker has proposed to three women and been refused by all of them.", access: "peer"}
      - {text: "The deputy governor consults me before every vote. I think someone is threatening her.", access: "insider", trust: "real"}
      - {text: "If you want to impress a stranger, look at his shoes first, and then let him do the talking.", access: "insider"}
      - {text: "As far as I remember, I only told him to expect a change. Selling the house was his own idea.", access: "authority"}
      - {text: "I do not need the cards to know that you will die without friends.", access: "hostile"}
    observable_behaviors:
      - "Fans a worn deck of cards across a purple cloth."
      - "Peers into an empty teacup and gasps softly."
  - id: "aldrunne"
    name: "Aldrunne"
    traits: ["meticulous", "proud"]
    mood: "calm"
    cultural_markers:
      speech_register: "formal and quiet"
    dialogue:
      - {text: "A portrait takes fifteen minutes, and the prints will be dry by the evening bell.", access: "public"}
      - {text: "For a family picture, seat the grandparents first and put the tallest at the back.", access: "public"}
      - {text: "Which of these do you prefer? The first is sharper, but the bride is smiling in the second.", access: "peer"}
      - {text: "According to my assistant, one man has had passport pictures taken here under four different names.", access: "insider", trust: "real"}
      - {text: "I may be mistaken, but I believe that the missing girl is in the background of this photograph.", access: "insider", trust: "real"}
      - {text: "I photographed the parade from the balcony at a quarter to three. In that picture, the statue still has both of its arms.", access: "authority"}
      - {text: "Hold the negatives by their edges and return them within two days.", access: "authority"}
      - {text: "There is nothing wrong with my camera. That is how you look.", access: "hostile"}
    observable_behaviors:
      - "Tilts a sitter's chin upward with the end of a pencil."
      - "Pegs a wet print to a line above the counter."
  - id: "pemmery"
    name: "Pemmery"
    traits: ["cautious", "honest"]
    mood: "uneasy"
    cultural_markers:
      speech_register: "short and hesitant"
    dialogue:
      - {text: "The finches are sold in pairs. They live for five years, perhaps six.", access: "public"}
      - {text: "I am afraid that the yellow one will not sing while people are watching.", access: "public"}
      - {text: "Do you think I should write to my sister, or has it been too long?", access: "peer"}
      - {text: "Do not buy seed from the barge this month. The miller says it is full of beetles.", access: "peer"}
      - {text: "I bought a starling from the dead judge's housekeeper. It keeps begging someone to put the gun down.", access: "insider", trust: "real"}
      - {text: "The canaries fell from their perches at about nine. It might have been fumes, but I smelled nothing.", access: "authority"}
      - {text: "I will move the cages if you can find me a place that is out of the draught.", access: "authority"}
      - {text: "You are frightening the birds. I would never sell one to you.", access: "hostile"}
    observable_behaviors:
      - "Blows the empty husks from a dish of seed."
      - "Drapes a shawl over a cage when the siren sounds."
  - id: "huskavel"
    name: "Huskavel"
    traits: ["weary", "curious"]
    mood: "resigned"
    cultural_markers:
      speech_register: "dry and chatty"
    dialogue:
      - {text: "I know about two hundred songs. Hum the beginning and I will probably remember the rest.", access: "public"}
      - {text: "The dancing starts at six, or whenever the drummer wakes up.", access: "public"}
      - {text: "Try the chorus with me and do not worry about the words. Nobody listens at this hour.", access: "peer"}
      - {text: "Apparently the harvest festival will have recorded music this year. The juggler read it somewhere.", access: "peer"}
      - {text: "A woman pays me to play one particular waltz whenever a guard appears. I think it is a signal.", access: "insider", trust: "real"}
      - {text: "I did not start the fight. I was halfway through a love song when the first chair flew past me.", access: "authority"}
      - {text: "Did you really just take your change out of my hat?", access: "hostile"}
      - {text: "Either let me finish the tune, or I will play it under your window all night.", access: "hostile"}
    observable_behaviors:
      - "Squeezes a long, wheezing chord from an old accordion."
      - "Nudges an upturned hat toward the crowd with one foot."
