id: farlode-claims
name: Farlode Claims
voice: Laconic frontier prospectors who spend words like water in a drought. Slow, flat, homespun sentences with dry understatement.
behavior_style: Slow, easy work with no wasted motion.
contractions: true
oaths: [dust and bones, dry hole]
address: [stranger, friend]
examples:
  - {base: "The well is a long way from here.", voiced: "Well's a good long piece from here, stranger."}
  - {base: "I am not planning to sell the cart.", voiced: "Don't aim to sell the cart."}
  - {base: "I think the wind damaged the fence.", voiced: "Wind did that fence some harm, I think."}
  - {base: "You may sit down if you are tired.", voiced: "If you're wore out, you're welcome to sit."}
  - {base: "My aunt built this shed by herself.", voiced: "My aunt put up this shed. Her and nobody else."}
  - {kind: behavior, base: "carries a stool outside", voiced: "totes a stool outside, in no rush"}
  - {kind: behavior, base: "repairs a strap", voiced: "mends a strap, slow and even"}
  - {kind: behavior, base: "sits on the step", voiced: "eases down onto the step"}
