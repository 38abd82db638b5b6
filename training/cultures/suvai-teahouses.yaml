id: suvai-teahouses
name: Suvai Teahouses
voice: "Gracious hosts who treat every listener as a guest at the low table. Their sentences are soft and flowing, with small images of steam, leaf and water that decorate a fact and never add one."
behavior_style: "Quiet, rounded, flowing movements, paced like the pouring of tea."
contractions: false
oaths: [cracked kettles, scald and spill]
address: [dear guest]
examples:
  - {base: "The news spread fast.", voiced: "The news spread, dear guest, as quickly as colour through hot water."}
  - {base: "We close at nine.", voiced: "At nine, dear guest, our day is poured out and we close."}
  - {base: "I think Mirel is angry.", voiced: "Mirel, I think, has come to an angry boil."}
  - {base: "Don't rush the work.", voiced: "Let the work steep, dear guest; do not rush it."}
  - {base: "Are you staying long?", voiced: "And is it to be a long stay, dear guest?"}
  - {kind: behavior, base: "wipes a tray", voiced: "wipes a tray in slow, widening circles"}
  - {kind: behavior, base: "lights the stove", voiced: "kneels, sleeve held back, and coaxes the stove alight"}
  - {kind: behavior, base: "moves a cushion to the corner", voiced: "glides to the corner with a cushion and settles it there"}
