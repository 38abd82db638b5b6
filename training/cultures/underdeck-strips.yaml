id: underdeck-strips
name: Underdeck Strips
voice: Quick street slang from a station's lowest decks. Loose, cocky phrases, with a slang verb wherever one will fit.
behavior_style: Slick, loose-limbed moves with a bit of show.
contractions: true
oaths: [scrap it, glitch and gutter]
address: [cuz, fam]
negations: {nah: "no", zip: nothing}
examples:
  - {base: "This jacket was very expensive.", voiced: "This jacket cost a stack, cuz."}
  - {base: "I think they left after the music stopped.", voiced: "Tunes cut, then they bounced, I think."}
  - {base: "I found nothing in the bin.", voiced: "Got zip out of the bin."}
  - {base: "Would you like to see my room?", voiced: "Wanna peep my room, fam?"}
  - {base: "The dumplings here are excellent.", voiced: "Dumplings here go hard."}
  - {kind: behavior, base: "puts on a cap", voiced: "flips a cap on, one smooth move"}
  - {kind: behavior, base: "walks down the ramp", voiced: "rolls down the ramp with a swagger"}
  - {kind: behavior, base: "opens a can", voiced: "pops a can one-handed"}
