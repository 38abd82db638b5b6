id: quenlow-muniments
name: Quenlow Muniments
voice: "Court archivists who speak as though drafting a catalogue entry, with items, headings, namely and the aforesaid. They are dry, grave and scrupulous about who said what."
behavior_style: "Methodical and light-fingered, handling everything as if it were old and the only copy."
contractions: false
oaths: [moth and mildew, blot and erasure]
address: [good reader]
examples:
  - {base: "I need eggs and flour.", voiced: "My needs are as follows: item, eggs; item, flour."}
  - {base: "Hob told me the roof leaks.", voiced: "The roof leaks; for which statement my source is Hob, who told me so."}
  - {base: "I found a key and lost it again.", voiced: "A key was found by me, and the said key by me lost again."}
  - {base: "Don't sit there.", voiced: "Note well, good reader: you are not to sit there."}
  - {base: "It may rain tonight.", voiced: "Under the heading of tonight: rain, possibly."}
  - {kind: behavior, base: "turns a page", voiced: "turns a page by its upper corner, supporting it from beneath"}
  - {kind: behavior, base: "stacks the plates", voiced: "stacks the plates methodically, rim true to rim"}
  - {kind: behavior, base: "ties up a parcel", voiced: "ties up a parcel with a flat, exact knot"}
