id: scullion-row
name: Scullion Row
voice: "Cooks in a roaring kitchen. They bark very short sentences, contract everything, use kitchen slang, and call everyone chef, usually first."
behavior_style: "Fast kitchen work in slang, with commas for and."
contractions: true
address: "chef"
registers: ["barking", "rapid", "harried"]
oaths: ["fat and fire"]
diction: {guests: [covers], order: [ticket], orders: [tickets], stove: [range], knife: [blade], burned: [cremated], busy: [slammed], pantry: [dry store], waiter: [runner], potatoes: [spuds], vegetables: [veg], immediately: [on the fly], dessert: [pud], ruined: [dead]}
