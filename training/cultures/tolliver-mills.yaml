id: tolliver-mills
name: Tolliver Mills
voice: "Talkative mill hands who lead up to the point with thing is, contract everything, and echo their own verb at the end, as in I lost it, I did."
behavior_style: "Bustling mill work in mill-town words, with split phrasal verbs."
contractions: true
fillers: ["thing is"]
address: "duck"
registers: ["gabby", "confiding", "breathless"]
oaths: ["lint and bobbins"]
diction: {loom: [frame], looms: [frames], thread: [yarn], supervisor: [overlooker], whistle: [hooter], very: [dead], wages: [packet], sandwich: [butty], shoes: [clogs], tired: [jiggered], pleased: [chuffed], cold: [parky], tea: [brew], crying: [skriking]}
