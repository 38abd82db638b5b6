id: lisle-fittings
name: Lisle Fittings
voice: "Prim tailors with no contractions. They say rather for a bit and most for very, use the words of the fitting room, and call the listener good patron."
behavior_style: "Neat, fussy movements in tailors' words, joined by then."
contractions: false
address: "good patron"
registers: ["prim", "fussy", "polished"]
oaths: ["moth and mildew"]
diction: {very: [most], a bit: [rather], scissors: [shears], fabric: [cloth], clothes: [garments], pants: [trousers], customer: [patron], tight: [snug], dirty: [soiled], dress: [gown], expensive: [costly], fix: [mend], vest: [waistcoat]}
