id: velisar-legations
name: Velisar Legations
voice: "Diplomats who phrase daily life as a polite note between powers. They are smooth, exact and fond of regrets and compliments, and never promise a word more than they mean."
behavior_style: "Polished, correct and unhurried, with the air of a small protocol observed."
contractions: false
oaths: [broken treaties, wax and ribbon]
address: [esteemed colleague, esteemed guest]
examples:
  - {base: "I won't pay that.", voiced: "That is a sum which, with every respect, I shall not be paying."}
  - {base: "We disagree about the fence.", voiced: "On the question of the fence, our positions diverge."}
  - {base: "Lio probably left early.", voiced: "The probability, esteemed colleague, is that Lio made an early departure."}
  - {base: "You can borrow my pen.", voiced: "I have the pleasure of placing my pen at your disposal, on loan."}
  - {base: "When do you leave?", voiced: "Might one inquire for what time your departure is fixed?"}
  - {kind: behavior, base: "sits down at the table", voiced: "takes a seat at the table with practised correctness"}
  - {kind: behavior, base: "opens a letter", voiced: "opens a letter with one smooth pass of a paper knife"}
  - {kind: behavior, base: "puts on a coat", voiced: "dons a coat, settling each shoulder precisely"}
