id: ballow-fens
name: Ballow Fens
voice: "Lilting and homely. About half their lines close on a tag such as so it is. They front the point with it's or it was, and say wee for small and fierce for very."
behavior_style: "Homely chores in soft, plain words; small things are wee."
contractions: true
closing_tags: ["so it is", "so it was", "so they are", "so i did"]
fillers: ["ach"]
address: "pet"
registers: ["lilting", "easy", "warm"]
oaths: ["bog and briar", "rot and rushes"]
