# Model-written base lines.
id: "tells"
culture: "van-maanens-star"
npcs:
  - id: "vorquin"
    name: "Vorquin"
    traits: ["cautious", "deceptive"]
    mood: "tense"
    secret_severity: "major"
    cultural_markers:
      speech_register: "quick and low"
    dialogue:
      - {text: "I locked the pump room at nine and gave the key to the caretaker.", access: "authority", tell_states: ["nervous", "guarded"]}
      - {text: "I think the boxes under the tarpaulin belong to my sister.", access: "peer", tell_states: ["nervous", "guarded"]}
      - {text: "I think somebody has been reading the letters in my locker.", access: "insider", trust: "real", tell_states: ["nervous", "angry"]}
      - {text: "The workshop is closed this afternoon while the floor is being painted.", access: "public", tell_states: ["guarded", "routine_deviation"]}
      - {text: "I have not been down to the lower dock since last month.", access: "peer", tell_states: ["nervous", "routine_deviation"]}
  - id: "elspeck"
    name: "Elspeck"
    traits: ["meticulous", "proud"]
    mood: "strained"
    secret_severity: "major"
    cultural_markers:
      speech_register: "dry and exact"
    dialogue:
      - {text: "The accounts were reviewed last week, and no money was missing.", access: "authority", tell_states: ["nervous", "guarded"]}
      - {text: "Refunds are only given to customers who have a receipt.", access: "public", tell_states: ["guarded", "angry"]}
      - {text: "The safe was already open when I arrived this morning.", access: "peer", trust: "real", tell_states: ["nervous", "angry"]}
      - {text: "I heard that the auditor is staying at the Corvane Hotel.", access: "insider", tell_states: ["guarded", "routine_deviation"]}
      - {text: "I sold the second van because we did not need it.", access: "peer", tell_states: ["nervous", "guarded"]}
  - id: "hurdigan"
    name: "Hurdigan"
    traits: ["weary", "cautious"]
    mood: "wary"
    secret_severity: "major"
    cultural_markers:
      speech_register: "slow and flat"
    dialogue:
      - {text: "The night porter saw me near the furnace, but I was only getting warm.", access: "insider", trust: "real", tell_states: ["nervous", "guarded"]}
      - {text: "I do not know the man, and I have never been to his room.", access: "hostile", tell_states: ["guarded", "angry"]}
      - {text: "The waste was collected at six and taken to Chute Three.", access: "authority", tell_states: ["nervous", "routine_deviation"]}
      - {text: "The storage cages are rented by the month, and all of them are taken.", access: "public", tell_states: ["guarded", "angry"]}
      - {text: "My brother will probably be away for another two weeks.", access: "peer", tell_states: ["nervous", "routine_deviation"]}
  - id: "lubrenna"
    name: "Lubrenna"
    traits: ["generous", "curious"]
    mood: "open"
    secret_severity: "none"
    cultural_markers:
      speech_register: "warm and loud"
    dialogue:
      - {text: "The bread is one credit a loaf, and the rolls are sold out.", access: "public", tell_states: ["friendly", "angry"]}
      - {text: "You left your gloves on my counter again, {player}.", access: "peer", tell_states: ["friendly", "angry"]}
      - {text: "I saved you a piece of the plum cake. It is behind the flour bins.", access: "insider", tell_states: ["friendly", "routine_deviation"]}
      - {text: "The post office is up the ramp, opposite the shoe repair stall.", access: "public", tell_states: ["friendly", "routine_deviation"]}
      - {text: "I heard that the landlord is going to raise the rent on all five shops.", access: "peer", trust: "real", tell_states: ["friendly", "angry"]}
  - id: "castrovik"
    name: "Castrovik"
    traits: ["bold", "honest"]
    mood: "brisk"
    secret_severity: "none"
    cultural_markers:
      speech_register: "gruff and brief"
    dialogue:
      - {text: "Your tool order has been approved, and you can collect it tomorrow.", access: "authority", tell_states: ["friendly", "routine_deviation"]}
      - {text: "The new apprentice put the bearings in backwards, so we have to start again.", access: "peer", tell_states: ["friendly", "angry"]}
      - {text: "I think the spare compressor was sent to the wrong level.", access: "insider", trust: "real", tell_states: ["friendly", "routine_deviation"]}
      - {text: "Visitors have to wear a helmet beyond the red door.", access: "public", tell_states: ["friendly", "angry"]}
      - {text: "The crane will be free after the second break.", access: "peer", tell_states: ["friendly", "routine_deviation"]}
