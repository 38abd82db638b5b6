id: brindle-fair
name: Brindle Fair
voice: "Fast-talking show people who contract everything, say gonna and gotta, use fairground cant, and finish a statement with my friend or a brisk there you go."
behavior_style: "Quick, showy movements in fairground cant, with commas for and."
contractions: true
closing_tags: ["there you go"]
address: "my friend"
registers: ["rattling", "brassy", "slick"]
oaths: ["sawdust and spangles"]
diction: {customer: [punter], customers: [punters], money: [dosh], stall: [pitch], tent: [top], police: [rozzers], wagon: [vardo], food: [scran], good: [cushy], look: [gander], dog: [jook], boss: [guvnor], going to: [gonna], have to: [gotta]}
