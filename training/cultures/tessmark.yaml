id: tessmark
name: "Tessmark Registry"
voice: "Dry legal clerks who draw plain remarks out into the language of notices and contracts. They favor the passive, formal nouns and carefully attached conditions, and keep all warmth off the page."
behavior_style: "They act in due order and at an even pace, handling everything as an item of official business."
