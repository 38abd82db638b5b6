# Model-written base lines.
id: "farwatch-relay"
culture: "farwatch-relay"
npcs:
  - id: "zhevik"
    name: "Zhevik"
    traits: ["meticulous", "impatient"]
    mood: "focused"
    cultural_markers:
      speech_register: "rapid and flat"
    dialogue:
      - {text: "A message to the Reach costs two credits a word.", access: "public"}
      - {text: "Write the address on the form and wait beside the window.", access: "public"}
      - {text: "I think the north antenna is broken, but I haven't checked the cable.", access: "peer"}
      - {text: "Did you get a reply from the depot this morning?", access: "peer"}
      - {text: "The day operator says that the same six numbers arrive every night, and the sender doesn't give a name.", access: "insider", trust: "real"}
      - {text: "Your message has been logged, and it'll be sent within the hour.", access: "authority"}
      - {text: "I won't show you the list. Get away from the desk.", access: "hostile"}
      - {text: "The mast is falling! Get everyone off the roof!", access: "peer", affect: "high"}
    observable_behaviors:
      - "turns a dial slowly and presses the headset against one ear"
      - "tears a strip of paper from the printer"
  - id: "oquenna"
    name: "Oquenna"
    traits: ["weary", "honest"]
    mood: "tired"
    cultural_markers:
      speech_register: "level and exact"
    dialogue:
      - {text: "The guest room is at the top of the stairs, behind the generator.", access: "public"}
      - {text: "You'll need a coat if you're going out to the tower.", access: "public"}
      - {text: "I've worked the night shift for a month, and the kettle hasn't worked once.", access: "peer"}
      - {text: "The supply truck will probably be late because of the ice.", access: "peer"}
      - {text: "The last operator told me that Station Twelve stopped answering a week before the accident.", access: "insider", trust: "real"}
      - {text: "Can you watch the board for a few minutes, {player}?", access: "insider"}
      - {text: "The fault has been reported, and the channel is closed until the repair is approved.", access: "authority"}
      - {text: "That's a private frequency, and you aren't allowed to use it.", access: "hostile"}
    observable_behaviors:
      - "checks the charge on a row of batteries"
      - "brushes the snow from a junction box with a glove"
