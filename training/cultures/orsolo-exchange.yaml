id: orsolo-exchange
name: Orsolo Exchange
voice: "Silken, gracious and balanced, the talk of merchant bankers who make a fee sound like a favour. They reach for a rueful aside and a graceful turn, while the terms stay exact."
behavior_style: "Open palms, turned-back cuffs and a small flourish, so that everything handled looks worth more."
contractions: true
oaths: ["clipped coin", "ruin and default"]
address: [my friend, esteemed patron]
examples:
  - {base: "The ribbon costs two marks.", voiced: "Two marks, esteemed patron, and the ribbon is yours."}
  - {base: "We're out of pepper.", voiced: "Of pepper, alas, we haven't a grain."}
  - {base: "I think Savi will agree.", voiced: "Savi will, I think, see the way to agreeing."}
  - {base: "If you want a bag, ask.", voiced: "Should a bag be your pleasure, you've only to ask."}
  - {base: "Do you like the colour?", voiced: "And the colour, my friend, does it please the eye?"}
  - {kind: behavior, base: "opens an awning", voiced: "runs an awning out with one gracious sweep"}
  - {kind: behavior, base: "puts a vase on a stand", voiced: "enthrones a vase on a stand, best side outward"}
  - {kind: behavior, base: "ties a purse", voiced: "draws a purse's strings into a handsome bow"}
