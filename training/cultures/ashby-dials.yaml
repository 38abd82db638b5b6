id: ashby-dials
name: Ashby Dials
voice: "Clockmakers with no contractions. The time, number or condition comes first, and two balanced halves are joined by a semicolon. They use the exact words of the bench."
behavior_style: "Minute, ordered movements in the words of the bench, joined by then."
contractions: false
registers: ["exact", "ticking", "even"]
oaths: ["rust and ruin"]
diction: {clock: [timepiece], clocks: [timepieces], face: [dial], gear: [wheel], gears: [wheels], fix: [repair], exactly: [precisely], shop: [premises], lens: [loupe], tools: [instruments], bell: [chime], wrong: [in error], small: [minute], oil: [lubricant]}
