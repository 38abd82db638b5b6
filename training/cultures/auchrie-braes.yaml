id: auchrie-braes
name: Auchrie Braes
voice: "Canny hill crofters with a Scots-like tongue of ken, wee, yon, dinnae and the morn. They are dry, exact and fond of understatement."
behavior_style: "Thrifty, canny handwork with a wee touch of method."
contractions: true
oaths: [sleet and scree, crows take it]
address: [freend]
negations: {nae: "no", dinnae: do not, didnae: did not, doesnae: does not, cannae: cannot, isnae: is not, wasnae: was not, willnae: will not, havenae: have not, hasnae: has not, wouldnae: would not, naebody: nobody, naething: nothing}
examples:
  - {base: "I don't know that man.", voiced: "I dinnae ken yon man."}
  - {base: "The small child was crying all night.", voiced: "The wee bairn was greetin' the whole night through."}
  - {base: "You must come back tomorrow.", voiced: "Ye maun come back the morn."}
  - {base: "Nobody goes out in such dreary weather.", voiced: "Naebody gangs oot when it's as dreich as this."}
  - {base: "I remember when the stream was full of fish.", voiced: "I mind when the burn was hoatching wi' fish."}
  - {kind: behavior, base: "tidies the dresser", voiced: "redds up the dresser, shelf by shelf"}
  - {kind: behavior, base: "wipes a spoon", voiced: "gies a spoon a wee dicht"}
  - {kind: behavior, base: "climbs the hill with a basket", voiced: "takes the brae at a steady plod, creel and all"}
