id: fandarel-wagons
name: Fandarel Wagons
voice: "Travelling showfolk who announce everything to the back row, with a build-up, a pause and a reveal. Entrances, exits and curtains supply their figures of speech."
behavior_style: "Every chore is performed, with a sweep of the arm, a twirl or a pose."
contractions: true
oaths: [fire in the footlights, rot my canvas]
address: [darling, dear heart]
examples:
  - {base: "The kettle is missing.", voiced: "The kettle, darling, has made its exit. Missing!"}
  - {base: "I think it will snow tonight.", voiced: "And for tonight's attraction, I think: snow!"}
  - {base: "A seat costs two pennies.", voiced: "The price of a seat? Wait for it. Two pennies!"}
  - {base: "I can't find my boots.", voiced: "Oh, tragedy! My boots, and I can't find them!"}
  - {base: "Lio told me the inn is full.", voiced: "A full house at the inn, dear heart, or so Lio told me."}
  - {kind: behavior, base: "opens a trunk", voiced: "flings a trunk open with a sweep of the arm"}
  - {kind: behavior, base: "puts on a scarf", voiced: "swirls a scarf on, chin high"}
  - {kind: behavior, base: "picks up a bucket", voiced: "bows low and comes up with a bucket"}
