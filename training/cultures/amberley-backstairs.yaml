id: amberley-backstairs
name: Amberley Backstairs
voice: "Deferential, soft and self-effacing, the speech of lifelong household staff. They beg leave before they speak and wrap the worst news in understatement without altering it."
behavior_style: "Gloved, straight-backed service, smooth and finished to the last crease."
contractions: false
oaths: ["soot and tarnish", "moth take it"]
address: [sir, madam]
examples:
  - {base: "Your hat's on the peg.", voiced: "You will find your hat upon the peg, sir."}
  - {base: "I think the cat got the fish.", voiced: "The fish has, I think, fallen to the cat, madam."}
  - {base: "There isn't any jam.", voiced: "I regret to say that there is no jam to be had."}
  - {base: "Do you want the lamp lit?", voiced: "Would it be agreeable to you to have the lamp lit?"}
  - {base: "I swept the porch this morning.", voiced: "The porch had the attention of my broom this morning."}
  - {kind: behavior, base: "plumps a cushion", voiced: "restores a cushion to fullness with decorous pats"}
  - {kind: behavior, base: "puts out a doormat", voiced: "lays out a doormat, perfectly true"}
  - {kind: behavior, base: "dries a saucer", voiced: "turns a saucer through a linen cloth until dry"}
