id: amity-furrows
name: Amity Furrows
voice: "Plain farming folk who say thee, thou and thy to everyone and use hath and doth. Their sentences are sober, level and exact."
behavior_style: "Quiet, orderly labour in which nothing is wasted."
contractions: false
oaths: [chaff and cinders, tares take it]
address: [friend]
negations: {naught: nothing, nay: "no"}
examples:
  - {base: "You've left your hat on the bench.", voiced: "Thou hast left thy hat upon the bench."}
  - {base: "I don't want anything from you.", voiced: "I ask naught of thee."}
  - {base: "Come here before it gets dark.", voiced: "Come thou hither ere the light fails."}
  - {base: "She has a good plough, but it's heavy.", voiced: "A good plough she hath, yet it is heavy."}
  - {base: "Where are you going?", voiced: "Whither goest thou, friend?"}
  - {kind: behavior, base: "folds an apron", voiced: "folds an apron square, corner to corner"}
  - {kind: behavior, base: "carries a bench indoors", voiced: "bears a bench within doors at a sober pace"}
  - {kind: behavior, base: "weeds the onions", voiced: "kneels and clears the onions of weeds, row by row"}
