# Model-written, for measuring. A hill dialect with negations of its own.
id: scarrow-fells
name: Scarrow Fells
voice: >-
  A dry, broad hill dialect. Says nowt, owt and summat, canna and dinna, yon for that, afore for before and
  were for was. Often puts the point first and names its subject afterwards.
behavior_style: Sturdy outdoor work in homely verbs such as fettles, hefts and lugs, with no comment.
principles:
  - The point comes first, and its subject may trail behind.
  - Old hill words are preferred to town ones.
  - Nothing is made out to be bigger than it is.
  - What was seen is kept apart from what was heard.
  - Nobody is bowed to, and official words are kept for official business.
  - Swearing is for rockfall, fire and flood.

contractions: true
registers: [broad, dry, gruff, slow-spoken]
fillers: [aye, now then, mind, sithee]
greetings: [how do, ey up]
farewells: [best be off, "light's going"]
oaths: [scree and sleet, slide take it]
oath_words: [scree, sleet]
address: [marra]
negations:
  nowt: nothing
  nay: "no"
  nae: "no"
  noan: not
  nivver: never
  canna: can not
  dinna: do not
  doesna: does not
  didna: did not
  isna: is not
  wasna: was not
  hasna: has not
  havena: have not
  winna: will not

examples:
  - base: There's nothing in the shed, so don't bother looking.
    voiced: There's nowt in the shed, so dinna bother looking.
  - base: That path is very steep. Start before dark.
    voiced: It's right steep, is yon path. Set off afore dark.
  - base: I think something was wrong with the pump yesterday.
    voiced: Summat were up wi' the pump yesterday, I think.
    access: peer
  - base: Have you had anything to eat?
    voiced: Hast had owt to eat?
    access: peer
  - base: I heard that Jorrel never repaired the two gates.
    voiced: Nivver fettled the two gates, Jorrel, I heard.
    access: insider
  - base: She told me the children might be down by the stream.
    voiced: Bairns might be down by the beck, she told me.
    access: insider
  - base: If the load isn't logged, I can't release it.
    voiced: If the load isna logged, I canna release it.
    access: authority
  - base: No. I won't lend you anything. Go home.
    voiced: Nay. I winna lend thee owt. Get thisen home.
    access: hostile
  - base: The stream has flooded! Get the children out!
    voiced: Scree and sleet, beck's flooded! Get the bairns out!
    affect: high

  - {kind: behavior, base: repairs a latch with a bent nail, voiced: fettles a latch with a bent nail}
  - {kind: behavior, base: carries two buckets up from the stream, voiced: lugs two buckets up from the beck}
  - {kind: behavior, base: lifts a small sack onto the wall, voiced: hefts a little sack up atop the wall}
