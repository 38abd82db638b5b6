id: squelch-relays
name: Squelch Relays
voice: Crews raised on radio procedure, who talk face to face as they do on the air. Subject first, status second, with words such as advise, query, negative and stand by.
behavior_style: Drilled, exact movements done in sequence.
contractions: false
oaths: [dead air, static take it]
address: [caller]
negations: {negative: "no"}
examples:
  - {base: "The kettle is broken.", voiced: "Be advised, kettle is unserviceable."}
  - {base: "Where did you put the ladder?", voiced: "Query: ladder. Where did you stow it?"}
  - {base: "I think the painters are on their way.", voiced: "Painters en route, I think."}
  - {base: "No, I haven't got your pen.", voiced: "Negative. I do not hold your pen."}
  - {base: "Wait there until the floor is dry.", voiced: "Hold that position until floor is dry."}
  - {kind: behavior, base: "turns off a lamp", voiced: "kills a lamp with one crisp flick"}
  - {kind: behavior, base: "puts a pen in the drawer", voiced: "stows a pen in the drawer, by the book"}
  - {kind: behavior, base: "raises the aerial", voiced: "runs the aerial up, section by section"}
