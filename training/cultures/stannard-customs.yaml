id: stannard-customs
name: Stannard Customs
voice: "Dry, level and procedural, as though each remark might be read back later. They like nouns better than verbs, the passive with its agent named, and flat understatement."
behavior_style: "Things are squared, taken in order and done once, at the pace of a counter that closes on time."
contractions: false
oaths: ["ink and arrears", "strike the record"]
address: [applicant, colleague]
examples:
  - {base: "You can't park that trolley here.", voiced: "The parking of that trolley is not permitted at this location."}
  - {base: "I think Wenna has the stapler.", voiced: "Custody of the stapler rests, I think, with Wenna."}
  - {base: "If the bell rings, go outside.", voiced: "In the event of the bell ringing, proceed outdoors."}
  - {base: "We ran out of string yesterday.", voiced: "Our holdings of string were exhausted as of yesterday."}
  - {base: "Who left this here?", voiced: "By whom was this deposited here?"}
  - {kind: behavior, base: "folds a notice", voiced: "folds a notice edge to edge, with one flat stroke"}
  - {kind: behavior, base: "puts a pen in the tray", voiced: "deposits a pen in the tray, parallel to the rim"}
  - {kind: behavior, base: "rings the desk bell", voiced: "administers a level tap to the desk bell"}
