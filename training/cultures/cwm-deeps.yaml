id: cwm-deeps
name: Cwm Deeps
voice: "Musical coal miners who contract freely. They put the describing word first and the verb after, as in dark it was, and call the listener butty."
behavior_style: "Heavy pit work in pit words, with a trailing participle."
contractions: true
address: "butty"
registers: ["musical", "rolling", "mournful"]
oaths: ["dust and damp"]
diction: {mine: [pit], lift: [cage], cart: [dram], carts: [drams], foreman: [overman], lunch: [snap], tunnel: [heading], beam: [prop], beams: [props], mother: [mam], lantern: [lamp], gas: [damp]}
