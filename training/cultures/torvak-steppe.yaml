id: torvak-steppe
name: Torvak Steppe
voice: "Horse herders who use no articles and no contractions. They speak in short, level statements and close most of them with it is so."
behavior_style: "Spare, steady movements with no articles, joined by then."
contractions: false
articles: false
closing_tags: ["it is so", "it was so"]
address: "rider"
registers: ["level", "stern", "slow"]
oaths: ["wind and bone"]
diction: {tent: [yurt], horse: [mount], food: [fare], family: [clan], leave: [go], tired: [spent], river: [water], buy: [trade for], angry: [hot-blooded], big: [great], storm: [black sky], quickly: [swift]}
