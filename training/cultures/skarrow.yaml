id: skarrow
name: "Skarrow Northerners"
voice: "Gloomy northerners who spend few words and choose short, heavy, cheerless ones. Their sentences drop flat, often in fragments, and even good news is given grudgingly."
behavior_style: "They trudge, heave and hunch, doing each job with a dour, heavy steadiness."
