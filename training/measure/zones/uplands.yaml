# Model-written base lines.
id: "uplands"
culture: "kessen-uplands"
npcs:
  - id: "hethering"
    name: "Hethering"
    traits: ["honest", "weary"]
    mood: "patient"
    cultural_markers:
      speech_register: "measured"
    dialogue:
      - {text: "The press is free after midday. It's two credits a barrel if you bring your own fruit.", access: "public"}
      - {text: "Leave the bruised ones in the trough by the wall.", access: "public"}
      - {text: "I don't remember the pears ever coming in this early.", access: "peer"}
      - {text: "My back gave out halfway through the second load, so the rest will have to wait.", access: "peer"}
      - {text: "The carter told me our cider's selling for three times the price down in Lowther Cross.", access: "insider", trust: "real"}
      - {text: "This batch is under strength and cannot carry the valley seal.", access: "authority"}
      - {text: "You still owe me for last autumn. Don't bother unloading.", access: "hostile"}
    observable_behaviors:
      - "leans on the bar of the cider press"
      - "rinses pulp from a straining cloth in the trough"
      - "taps a bung into a full barrel with a mallet"
  - id: "sulwenna"
    name: "Sulwenna"
    traits: ["curious", "generous"]
    mood: "cheerful"
    cultural_markers:
      speech_register: "soft-spoken"
    dialogue:
      - {text: "There's a bed free over the stable, if you don't mind the noise.", access: "public"}
      - {text: "Did you come up by the road or over the ridge?", access: "public"}
      - {text: "I heard the schoolteacher's getting married, but she won't say who to.", access: "peer"}
      - {text: "Take some of this soup home with you. I made far too much again.", access: "peer"}
      - {text: "The man in the back room paid for a month, and his bed hasn't been slept in once.", access: "insider", trust: "real"}
      - {text: "All guests have to sign the register, even for one night.", access: "authority"}
      - {text: "We're full. Try the next village.", access: "hostile"}
    observable_behaviors:
      - "hangs a patched quilt over the porch rail"
      - "sets a row of wet boots beside the stove"
      - "slices a brown loaf and covers it with a cloth"
  - id: "corvandel"
    name: "Corvandel"
    traits: ["proud", "meticulous"]
    mood: "stern"
    cultural_markers:
      speech_register: "stately"
    dialogue:
      - {text: "Young trees are twelve credits each. Plant them before the ground hardens.", access: "public"}
      - {text: "You've cut that too close to the bud. It probably won't take.", access: "peer"}
      - {text: "My grandmother planted this row, and it still outgrows everything I put in.", access: "peer"}
      - {text: "I saw spots on the leaves at Tarn Farm. I haven't told the council yet.", access: "insider", trust: "real"}
      - {text: "No cuttings may leave the valley until the inspection is finished.", access: "authority"}
      - {text: "Who sold you these saplings, and did they come with a certificate?", access: "authority"}
      - {text: "I didn't ask for your advice.", access: "hostile"}
    observable_behaviors:
      - "binds a fresh graft with a strip of wet bark"
      - "sharpens a pruning knife on a flat stone"
      - "props a heavy branch with a forked pole"
  - id: "ibbotry"
    name: "Ibbotry"
    traits: ["bold", "impatient"]
    mood: "brisk"
    cultural_markers:
      speech_register: "measured"
    dialogue:
      - {text: "The top path's washed out, so go round by the sheepfold.", access: "public"}
      - {text: "The hay barn's on fire! Bring every bucket you've got!", access: "public", affect: "high"}
      - {text: "I counted sixty-two ewes last night and only fifty-nine this morning.", access: "peer"}
      - {text: "Can I borrow your dog tomorrow? Mine's gone lame.", access: "peer"}
      - {text: "Maybe it was just a poacher, but someone had a fire going in the old hut.", access: "insider", trust: "real"}
      - {text: "Your grazing permit covers the lower meadow only. Move the flock by sunset.", access: "authority"}
      - {text: "Get off my land, and shut the gate behind you.", access: "hostile"}
    observable_behaviors:
      - "pulls a thorn from a ewe's front foot"
      - "fits a fallen stone back into the field wall"
      - "breaks the ice on a trough with one heel"
