# Model-written base lines.
id: "tells"
culture: "van-maanens-star"
npcs:
  - id: "kolvessa"
    name: "Kolvessa"
    traits: ["cautious", "deceptive"]
    mood: "tense"
    secret_severity: "major"
    cultural_markers:
      speech_register: "quick and low"
    dialogue:
      - {text: "I signed for eight crates, and eight crates went into the store.", access: "authority", tell_states: ["nervous", "guarded"]}
      - {text: "I went straight home after the shift, so I didn't see who locked up.", access: "peer", tell_states: ["nervous", "angry"]}
      - {text: "The back office is closed today while the wiring gets replaced.", access: "public", tell_states: ["guarded", "routine_deviation"]}
  - id: "ormrod"
    name: "Ormrod"
    traits: ["meticulous", "proud"]
    mood: "strained"
    secret_severity: "major"
    cultural_markers:
      speech_register: "dry and exact"
    dialogue:
      - {text: "I think someone's been using my code to get into the fuel shed.", access: "insider", trust: "real", tell_states: ["nervous", "guarded"]}
      - {text: "The meeting got moved to tomorrow, and I still haven't finished the figures.", access: "peer", tell_states: ["nervous", "routine_deviation"]}
      - {text: "Your complaint has been passed to the supervisor, and you'll get an answer in writing.", access: "authority", tell_states: ["guarded", "angry"]}
  - id: "tibberly"
    name: "Tibberly"
    traits: ["generous", "curious"]
    mood: "open"
    secret_severity: "none"
    cultural_markers:
      speech_register: "warm and loud"
    dialogue:
      - {text: "Your boots will be ready at five, but the new heels cost extra.", access: "public", tell_states: ["friendly", "angry"]}
      - {text: "You've still got my ladder, {player}, and I need it for the morning.", access: "peer", tell_states: ["friendly", "angry"]}
      - {text: "I left the spare key with my neighbour, so you can let yourself in.", access: "insider", tell_states: ["friendly", "routine_deviation"]}
      - {text: "I heard the canteen is putting its prices up again next month.", access: "peer", trust: "real", tell_states: ["friendly", "routine_deviation"]}
