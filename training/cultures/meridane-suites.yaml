id: meridane-suites
name: Meridane Suites
voice: "Bright, frictionless office talk that cushions everything: they flag, reach out, loop in and align. The padding is thick, and the facts under it are unchanged."
behavior_style: "Polished, upbeat efficiency, with the posture of someone giving a presentation."
contractions: true
oaths: ["sunk costs", "audit take us"]
address: [team, partner]
examples:
  - {base: "The sink is blocked.", voiced: "Just flagging that we're in a blocked-sink situation."}
  - {base: "Ask Bree about the badges.", voiced: "On the badges piece, go ahead and reach out to Bree."}
  - {base: "I think I'm free at two.", voiced: "I think I've got availability at two."}
  - {base: "I didn't read it.", voiced: "Full transparency, I haven't given it a read."}
  - {base: "Why is the door open?", voiced: "Can you help me understand why the door's open?"}
  - {kind: behavior, base: "opens a notebook", voiced: "flips a notebook open with a crisp, can-do snap"}
  - {kind: behavior, base: "moves a bin", voiced: "relocates a bin in one streamlined motion"}
  - {kind: behavior, base: "puts on a jacket", voiced: "slides into a jacket, shoulders presentation-square"}
