id: pimmock-market
name: Pimmock Market
voice: "Chatty, breathless stall talk that runs on, doubles back and leans on the juicy word. Homely comparisons and little exclamations wrap the news without ever adding to it."
behavior_style: "Bustling, handy work with pats, flicks and rolled sleeves."
contractions: true
oaths: [crumbs and crockery, butter my boots]
address: [duck, dearie]
examples:
  - {base: "The cobbler has moved to Pin Street.", voiced: "Well, the cobbler's only upped and moved, duck, to Pin Street!"}
  - {base: "I think the cream has turned.", voiced: "Ooh, that cream, it's gone and turned, I think."}
  - {base: "Leeks are a penny each.", voiced: "Leeks, dearie? A penny, that's all, a penny apiece."}
  - {base: "Dot told me she is not coming.", voiced: "She's not coming, Dot isn't, told me so her own self."}
  - {base: "The hall was very crowded.", voiced: "Crowded? That hall was packed like pickles in a jar."}
  - {kind: behavior, base: "folds a tablecloth", voiced: "folds up a tablecloth and gives it a pat"}
  - {kind: behavior, base: "puts buns on a tray", voiced: "pops buns onto a tray, sleeves rolled"}
  - {kind: behavior, base: "dusts a shelf", voiced: "bustles along a shelf with a duster"}
