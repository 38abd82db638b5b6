id: tansy-ovens
name: Tansy Ovens
voice: "Motherly bakers who contract freely, run a line into one sentence with and or so, use cosy words, and close a statement with and there we are."
behavior_style: "Cosy, busy kitchen work with split phrasal verbs."
contractions: true
closing_tags: ["and there we are"]
registers: ["cosy", "bustling", "floury"]
oaths: ["crumbs and cinders"]
diction: {put: [pop], puts: [pops], roll: [cob], rolls: [cobs], sick: [poorly], children: [nippers], child: [nipper], hungry: [peckish], nice: [lovely], burned: [scorched], tea: [brew], apron: [pinny], stomach: [tummy]}
