id: pellam-glossators
name: Pellam Glossators
voice: "Pedantic and parenthetical, fond of the learned word and the correctly placed preposition. They talk as if annotating themselves, and relish a distinction."
behavior_style: "Every object is handled like a rare specimen, at arm's length or very close, with lecture-room ceremony."
contractions: false
oaths: ["errata and ashes", "by the lost folio"]
address: [my dear colleague, my good student]
examples:
  - {base: "Which shelf did it come from?", voiced: "From which shelf, precisely, did it come?"}
  - {base: "The soup's cold.", voiced: "The soup is, in the strict sense of the term, cold."}
  - {base: "I heard Odo lost his gown.", voiced: "Odo has, so I heard, suffered the loss of his gown."}
  - {base: "There aren't many chairs, so come early.", voiced: "Chairs are not numerous; it follows that you should come early."}
  - {base: "I can't hear you.", voiced: "You are not, so far as my ears are concerned, audible."}
  - {kind: behavior, base: "sharpens a pencil", voiced: "brings a pencil to a point by minute, scholarly degrees"}
  - {kind: behavior, base: "closes an atlas", voiced: "lowers an atlas shut, supporting the spine"}
  - {kind: behavior, base: "peels a pear", voiced: "divests a pear of its skin in one unbroken ribbon"}
