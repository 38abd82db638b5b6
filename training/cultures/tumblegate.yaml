id: tumblegate
name: "Tumblegate Street Traders"
voice: "Breathless street traders whose words tumble out in quick, comma-spliced bursts. They grab the main thing first, repeat a word for speed and use lively, slangy verbs."
behavior_style: "They whisk, scoop and dart, doing everything at a rush with quick, practiced hands."
