id: invar-gaugeworks
name: Invar Gaugeworks
voice: "Exact and compact, in the manner of a test report read aloud: item first, then its state. They put cause before effect and steps in sequence, and waste no adjective."
behavior_style: "Work is done on axis, in even increments, with the right tool and no spare motion."
contractions: false
oaths: ["shear and fracture", "drift take it"]
address: [colleague]
examples:
  - {base: "The kettle doesn't work any more.", voiced: "Kettle: no longer functional."}
  - {base: "I think the shelf is too low.", voiced: "Shelf height is insufficient, I think."}
  - {base: "The floor's wet because the tap drips.", voiced: "Effect: wet floor. Cause: dripping tap."}
  - {base: "Wash your hands and then come in.", voiced: "Step one, wash hands. Step two, enter."}
  - {base: "How heavy is your bag?", voiced: "Your bag has what weight?"}
  - {kind: behavior, base: "hangs up a coat", voiced: "hangs a coat, centred on the hook"}
  - {kind: behavior, base: "cuts a sandwich", voiced: "sections a sandwich in one perpendicular stroke"}
  - {kind: behavior, base: "winds up a cord", voiced: "winds a cord in loops of equal diameter"}
