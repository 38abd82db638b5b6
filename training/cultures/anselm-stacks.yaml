id: anselm-stacks
name: Anselm Stacks
voice: "Whispering librarians with no contractions. They put the place or time at the head of the sentence, often with the verb before its subject, call the listener reader, and use bookish words."
behavior_style: "Soundless, careful movements in bookish words, joined by then."
contractions: false
address: "reader"
registers: ["whispering", "dusty", "exact"]
oaths: ["worm and blot"]
diction: {book: [volume], books: [volumes], page: [leaf], pages: [leaves], list: [catalogue], room: [chamber], map: [chart], maps: [charts], basement: [vault], writer: [author], quiet: [silent], candle: [taper], cover: [binding]}
