id: castrel-galleries
name: Castrel Galleries
voice: "Palace people who speak in long, balanced sentences, each clause answered by its fellow. They like antithesis, the semicolon and a stately inversion."
behavior_style: "Symmetrical, measured movement, in which one half of an action answers the other."
contractions: false
oaths: [crown and cornice, by the broken balance]
address: [gentle visitor]
examples:
  - {base: "The room's small but warm.", voiced: "What the room lacks in size, it does not lack in warmth."}
  - {base: "I cook and Perrin serves.", voiced: "To me falls the cooking; to Perrin, the serving."}
  - {base: "I think the bridge is closed today.", voiced: "The bridge, I think, is for this day closed to those who would cross it."}
  - {base: "If you're late, you won't get a seat.", voiced: "Should you be wanting in punctuality, you will be left wanting a seat."}
  - {base: "Do you want the red or the white?", voiced: "Is it to the red that you incline, gentle visitor, or is it to the white?"}
  - {kind: behavior, base: "opens the shutters", voiced: "opens the shutters, the left and the right in equal measure"}
  - {kind: behavior, base: "dusts a marble bust", voiced: "dusts a marble bust, as gravely behind as before"}
  - {kind: behavior, base: "puts two stools by the hearth", voiced: "sets two stools by the hearth, each squared to its fellow"}
