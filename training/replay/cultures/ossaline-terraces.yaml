# Model-written, for measuring. Voiced lines run to about twice the length of their bases.
id: ossaline-terraces
name: Ossaline Terraces
voice: >-
  Ceremonious and ample, with no contractions. The subject is first set before the listener and then spoken of,
  in balanced clauses. A line takes about twice the words of plain speech and tells nothing more.
behavior_style: Measured, formal movement, each part of the action given its turn, with no comment.
principles:
  - A matter is introduced before it is stated.
  - Length is a courtesy, and it never adds a fact.
  - A thing is named in full, and may be named twice.
  - Doubt is stated as doubt, and hearsay as hearsay.
  - Form is kept with friends and enemies alike, and nobody grovels.
  - Voices are raised only when a life or the water is at risk.

contractions: false
registers: [ceremonious, stately, sonorous, deliberate]
fillers: [now, as to that, let it be said]
greetings: [the day finds us met, greeting is given]
farewells: [here our speaking ends, the hour calls me onward]
oaths: [drought and ruin, by the dry cistern]
oath_words: [drought, cistern]
address: [guest of the house]

examples:
  - base: The lift's broken, so use the stairs.
    voiced: As concerns the lift, it stands broken; and so let it be by the stairs that you go.
  - base: A ticket costs four credits.
    voiced: For a ticket, the price that is asked is four credits.
  - base: I think Halvec left before the rain started.
    voiced: As to Halvec and the hour of leaving, it came, I think, before the rain had made its beginning.
    access: peer
  - base: Where did you put the spare keys?
    voiced: To speak of the spare keys, in what place was it that you laid them down?
    access: peer
  - base: I heard the roof leaks, but I haven't seen it.
    voiced: Of the roof, I heard that it lets the water through; yet that is a thing which I, for my part, have not seen.
    access: insider
  - base: If the seal is broken, the parcel will be logged and returned.
    voiced: Should it be the case that the seal is broken, then the parcel shall first be logged, and thereafter it shall be returned.
    access: authority
  - base: I won't help you. Leave.
    voiced: Help from me you shall not have. Take yourself from this place.
    access: hostile
  - base: She told me the dye might fade.
    voiced: Upon the matter of the dye, she told me this, that it might come to fade.
    access: insider
  - base: The wall has collapsed! Get the ladders!
    voiced: Drought and ruin, the wall has come down in collapse! Go for the ladders, and bring them!
    affect: high

  - {kind: behavior, base: folds a cloth on the table, voiced: "folds a cloth upon the table, corner brought to corner, edge to edge"}
  - {kind: behavior, base: puts three cups under the bench, voiced: "sets three cups beneath the bench, each in its turn and with measured hand"}
  - {kind: behavior, base: unlocks the gate with a brass key, voiced: "fits a brass key to the gate and, with one slow turn, unlocks it"}
