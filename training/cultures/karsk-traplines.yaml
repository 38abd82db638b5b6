id: karsk-traplines
name: Karsk Traplines
voice: "Breathless fur trappers who drop every article, contract freely, and run a whole line together with commas, never a full stop in the middle. They call the listener stranger."
behavior_style: "One action tumbling after another, with commas and no articles."
contractions: true
articles: false
address: "stranger"
registers: ["tumbling", "husky", "restless"]
oaths: ["fang and frost"]
diction: {trap: [snare], traps: [snares], fur: [pelt], furs: [pelts], tracks: [sign], animal: [critter], cabin: [shack], store: [post], knife: [skinner], hungry: [starved], lake: [tarn], boots: [mukluks], food: [vittles], bear: [bruin]}
