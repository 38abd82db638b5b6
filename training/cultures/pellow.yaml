id: pellow
name: "Fellows of Pellow College"
voice: "Fussy academics who choose the learned word and interrupt themselves to refine it. Their sentences run long with asides, small distinctions and prim disapproval."
behavior_style: "They peer, adjust and pore, treating ordinary things as specimens that deserve finicky attention."
