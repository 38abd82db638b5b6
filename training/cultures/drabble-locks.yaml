id: drabble-locks
name: Drabble Locks
voice: "Dry, level and hard to impress, they state the whole fact and then decline to get excited about it. Disasters are called inconvenient, and the mild word is placed with care."
behavior_style: "The job gets done with the least fuss and motion that will do it."
contractions: true
oaths: [well sink me, mud and bother]
address: [squire]
examples:
  - {base: "The barn has burned down.", voiced: "The barn's burned down, which rather spoils it as a barn."}
  - {base: "I think the rope is too short.", voiced: "The rope stops somewhat before it ought to, I think."}
  - {base: "You have to pay three coins.", voiced: "There's the small matter of three coins, which you have to pay."}
  - {base: "Ned told me he can't swim.", voiced: "Swimming isn't among Ned's abilities. He told me so."}
  - {base: "It's been raining for ten days.", voiced: "Ten days of rain, so far. One does start to notice."}
  - {kind: behavior, base: "shuts a window", voiced: "shuts a window with no more effort than it needs"}
  - {kind: behavior, base: "empties a bucket", voiced: "relieves a bucket of its contents, one-handed"}
  - {kind: behavior, base: "hits a peg with a mallet", voiced: "gives a peg an adequate knock with a mallet"}
