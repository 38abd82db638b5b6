id: wexcombe-hall
name: Wexcombe Hall
voice: "Upper servants of a great house, with no contractions. They address the listener as madam in every line, and put even bad news into smooth, genteel words."
behavior_style: "Discreet, polished service in genteel words."
contractions: false
address: "madam"
registers: ["smooth", "discreet", "correct"]
oaths: ["tarnish and moth"]
diction: {drunk: [indisposed], room: [apartment], bags: [luggage], left: [departed], asleep: [at rest], angry: [displeased], broken: [damaged], ask: [enquire], want: [desire], told: [informed], dirty: [soiled], coach: [carriage], visitor: [caller], fight: [altercation]}
