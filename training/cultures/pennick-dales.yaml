id: pennick-dales
name: Pennick Dales
voice: "Dry hill farmers, full of contractions. They start with a pronoun and name the thing at the end, as in it's heavy, is that gate. They say nowt, owt and summat, and right for very."
behavior_style: "Unfussy farm work in homely words, with split phrasal verbs."
contractions: true
address: "love"
registers: ["dry", "flat", "comfortable"]
oaths: ["muck and thunder"]
diction: {nothing: [nowt], anything: [owt], something: [summat], very: [right], stream: [beck], child: [bairn], children: [bairns], dirty: [mucky], good: [grand], ill: [badly], food: [snap], hill: [fell], lane: [ginnel]}
