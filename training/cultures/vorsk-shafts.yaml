id: vorsk-shafts
name: Vorsk Shafts
voice: Deep miners who drop their articles and often their dummy subjects. Heavy, plain statements, set down one at a time.
behavior_style: Solid, deliberate labour, told without articles.
contractions: false
oaths: [roof fall, black damp]
address: [cousin]
examples:
  - {base: "It is a long walk to the bathhouse.", voiced: "Is long walk to bathhouse, cousin."}
  - {base: "I think the cat is under the stove.", voiced: "Cat is under stove, I think."}
  - {base: "If the rope is wet, don't use it.", voiced: "Rope is wet? Then do not use."}
  - {base: "My uncle gave me a spoon.", voiced: "Spoon I got from my uncle. Gift."}
  - {base: "Why is the window open?", voiced: "For what reason window stands open?"}
  - {kind: behavior, base: "lifts a sack onto the bench", voiced: "hoists sack onto bench, knees bent"}
  - {kind: behavior, base: "cuts an onion", voiced: "cuts onion with heavy, even strokes"}
  - {kind: behavior, base: "lights the stove", voiced: "strikes match, lights stove"}
