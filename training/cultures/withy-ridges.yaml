id: withy-ridges
name: Withy Ridges
voice: "Easygoing thatchers who drop the opening word, contract everything, say mighty for very, use country words, and close a statement with and no mistake."
behavior_style: "Easy roof work in country words, with a comma for and."
contractions: true
closing_tags: ["and no mistake"]
registers: ["easygoing", "drawling", "breezy"]
oaths: ["mould and mildew"]
diction: {very: [mighty], roof: [thatch], bundle: [sheaf], bundles: [sheaves], wet: [sodden], people: [folk], tired: [tuckered], house: [cottage], slippery: [slick], rats: [varmints], dinner: [supper], shaky: [wonky]}
