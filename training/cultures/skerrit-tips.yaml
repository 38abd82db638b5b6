id: skerrit-tips
name: Skerrit Tips
voice: "Cheerful scrap tinkers who contract everything, say canny for good and dead for very, call the listener marra, and end a statement on like."
behavior_style: "Rummaging and tinkering in their own words, with split phrasal verbs."
contractions: true
closing_tags: ["like"]
address: "marra"
registers: ["chirpy", "offhand", "matey"]
oaths: ["tin and tacks"]
diction: {good: [canny], very: [dead], throw: [hoy], threw: [hoyed], dirty: [hacky], rubbish: [ket], look: [deek], man: [gadgie], broken: [knacked], home: [yem], mud: [clarts], donkey: [cuddy]}
