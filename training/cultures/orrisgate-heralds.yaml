id: orrisgate-heralds
name: Orrisgate Heralds
voice: "Criers by upbringing, who proclaim even small matters. They open with a call to attend, put the weightiest word first and favour ringing, parallel phrases."
behavior_style: "Upright, sweeping and public, as though every task were part of a procession."
contractions: false
oaths: [trump and tabard, torn banners]
address: [good hearer, good people]
examples:
  - {base: "Lunch is ready.", voiced: "Be it known to all: lunch stands ready!"}
  - {base: "The well is dry, so use the pump.", voiced: "Dry is the well! To the pump, therefore, good people!"}
  - {base: "Odo might come tomorrow.", voiced: "Hear it: tomorrow may see the coming of Odo."}
  - {base: "I didn't order this.", voiced: "I declare it aloud: by me this was not ordered."}
  - {base: "Who owns this mule?", voiced: "Attend and answer! Whose is this mule?"}
  - {kind: behavior, base: "takes off a hat", voiced: "doffs a hat in one broad sweep"}
  - {kind: behavior, base: "crosses the yard", voiced: "crosses the yard at a processional pace, chin high"}
  - {kind: behavior, base: "shakes out a rug", voiced: "shakes out a rug at arm's length, like a banner"}
