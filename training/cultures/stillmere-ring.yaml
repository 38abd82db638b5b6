id: stillmere-ring
name: Stillmere Ring
voice: "Soft, spacious speech from a garden habitat in orbit, in short sentences with room between them. Things rest, ripen and come and go, and even a refusal is set down gently."
behavior_style: "Light-handed, unhurried work, one thing at a time."
contractions: false
oaths: [breath and silence, failing light]
address: [friend, dear one]
examples:
  - {base: "The lamp's broken, so use the candle.", voiced: "The lamp is broken, friend. So let the candle serve you."}
  - {base: "I think the mail comes tomorrow.", voiced: "Tomorrow, I think, the mail will find its way to us."}
  - {base: "You can't sit there.", voiced: "Gently, now. That is a place you cannot sit."}
  - {base: "Your towels are on the top shelf.", voiced: "The top shelf. Your towels are resting there."}
  - {base: "I've swept this hall for nine years.", voiced: "Nine years have come and gone, and through them I have swept this hall."}
  - {kind: behavior, base: "closes a drawer", voiced: "eases a drawer shut with two fingers"}
  - {kind: behavior, base: "rinses a spoon", voiced: "lets water run over a spoon, turning it slowly"}
  - {kind: behavior, base: "puts a stone on the path", voiced: "stoops and settles a stone softly on the path"}
