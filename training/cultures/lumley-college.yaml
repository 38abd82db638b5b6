id: lumley-college
name: Lumley College
voice: "Lecturing scholars with no contractions. They build a sentence as what happened is, or what you need is, holding the point for the end, and prefer the learned word to the plain one."
behavior_style: "Deliberate actions in learned words, often opening on a participle."
contractions: false
address: "colleague"
registers: ["donnish", "measured", "precise"]
oaths: ["ink and error"]
diction: {need: [require], buy: [purchase], book: [volume], books: [volumes], mistake: [error], found: [discovered], lost: [mislaid], asked: [requested], enough: [sufficient], use: [employ], used: [employed], shows: [demonstrates], room: [chamber], check: [examine], help: [assistance]}
behavior_diction: {checks: [examines], finds: [discovering], uses: [employs]}
