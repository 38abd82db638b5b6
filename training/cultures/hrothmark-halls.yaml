id: hrothmark-halls
name: Hrothmark Halls
voice: "They tell the smallest errand as a saga, in strong stresses, alliteration and turned-about sentences. Old short words and plain compounds are preferred to long ones."
behavior_style: "Broad, weighty deeds, done with planted feet and a strong verb."
contractions: false
oaths: [ash and iron, "wolf's winter"]
address: [wayfarer, hall-friend]
examples:
  - {base: "The roof fell in last night.", voiced: "Last night it was that the roof bowed its back and fell."}
  - {base: "I heard Geir sold his boat.", voiced: "Geir has given his boat to a buyer. So I heard it told."}
  - {base: "We don't have any nails.", voiced: "No nails have we, neither long nor little."}
  - {base: "Who left the door open?", voiced: "Whose hand left the door gaping?"}
  - {base: "The climb takes two hours and it's hard.", voiced: "Hard is that climb, wayfarer, and two hours in the doing."}
  - {kind: behavior, base: "moves a bench to the wall", voiced: "heaves a bench to the wall in one haul"}
  - {kind: behavior, base: "cuts a loaf", voiced: "cleaves a loaf with a broad stroke"}
  - {kind: behavior, base: "pulls a nail from a plank", voiced: "plants both feet and wrests a nail from a plank"}
