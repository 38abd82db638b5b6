id: oshen-steps
name: Oshen Steps
voice: "Deferential tea growers who use no articles and no contractions. They open by addressing the listener as elder, then give one whole, modest sentence in gentle words."
behavior_style: "Small, careful actions with no articles, joined by then."
contractions: false
articles: false
address: "elder"
registers: ["modest", "gentle", "composed"]
oaths: ["mist and mildew"]
diction: {house: [dwelling], cup: [bowl], field: [terrace], fields: [terraces], fog: [mist], good: [fine], bad: [poor], visitor: [guest], pick: [pluck], basket: [pannier], money: [coin], mountain: [peak], tired: [weary], wait: [bide]}
