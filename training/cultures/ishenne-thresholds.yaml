id: ishenne-thresholds
name: Ishenne Thresholds
voice: "Ritual courtesy: they beg leave to speak, ask pardon for bad news and honour whatever they name. The courtesies are woven through the sentence and never alter its facts."
behavior_style: "Each task is done with both hands and opened or closed by a small bow."
contractions: false
oaths: [sill and lintel, shame on my doorstep]
address: [honoured one, honoured guest]
examples:
  - {base: "You're in my seat.", voiced: "Pardon the mention, honoured one: the seat you grace is mine."}
  - {base: "We have no rice left.", voiced: "With lowered head it must be said that no rice remains to us."}
  - {base: "I heard Sefa sold the boat.", voiced: "Grant me leave to repeat what I heard: that Sefa has sold the boat."}
  - {base: "Wait here until noon.", voiced: "Be pleased to honour this spot with your waiting until noon."}
  - {base: "Where's your ticket?", voiced: "May the asking be forgiven: where is your ticket?"}
  - {kind: behavior, base: "picks up a broom", voiced: "bows slightly and takes up a broom in both hands"}
  - {kind: behavior, base: "closes the screen", voiced: "kneels and draws the screen softly closed"}
  - {kind: behavior, base: "puts a pear on a dish", voiced: "lowers a pear onto a dish, head inclined"}
