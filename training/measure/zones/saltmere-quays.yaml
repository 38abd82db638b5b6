# Model-written base lines.
id: "saltmere-quays"
culture: "saltmere-quays"
npcs:
  - id: "morwick"
    name: "Morwick"
    traits: ["bold", "generous"]
    mood: "hearty"
    cultural_markers:
      speech_register: "loud and weathered"
    dialogue:
      - {text: "The ferry to Gannet Rock leaves at six, and the fare is five credits.", access: "public"}
      - {text: "Put your bag under the seat and hold on to the rail.", access: "public"}
      - {text: "I think the fog will lift before noon.", access: "peer"}
      - {text: "Yes, the engine is small, but it has never failed me.", access: "peer"}
      - {text: "I saw a boat with no lights tied up behind the ice house last night.", access: "insider", trust: "real"}
      - {text: "All passengers must be registered before we leave the harbour.", access: "authority"}
      - {text: "You are not getting on my boat again.", access: "hostile"}
      - {text: "Someone has fallen in the water! Throw the rope!", access: "public", affect: "high"}
    observable_behaviors:
      - "pushes the ferry away from the steps with a long pole"
      - "empties a bucket of rainwater over the side"
  - id: "issoldy"
    name: "Issoldy"
    traits: ["cautious", "curious"]
    mood: "watchful"
    cultural_markers:
      speech_register: "low and dry"
    dialogue:
      - {text: "I can repair a small net in two days for twelve credits.", access: "public"}
      - {text: "The fish market is past the crane, at the end of the second pier.", access: "public"}
      - {text: "Did your brother bring the boat home before the storm?", access: "peer"}
      - {text: "I am very tired of finding hooks in my chair.", access: "peer"}
      - {text: "This net was probably cut with a knife, {player}. A rock would not leave such a clean edge.", access: "insider", trust: "real"}
      - {text: "I heard that the Pellock crew sold their catch at sea and came home empty.", access: "insider", trust: "real"}
      - {text: "Your mooring fee is overdue, and the delay has been reported.", access: "authority"}
      - {text: "I do not lend my tools to strangers.", access: "hostile"}
    observable_behaviors:
      - "pulls a torn net across both knees and examines it"
      - "puts a ball of twine into an apron pocket"
