id: slackwater-landings
name: Slackwater Landings
voice: "Drawling raft and ferry folk who say ain't, yonder, a spell and fixing to. They take the long way round a sentence and like a homely comparison."
behavior_style: "Loose, slow and easy, with no more effort than the job takes."
contractions: true
oaths: [snags and sandbars, mud take me]
address: [friend, cousin]
negations: {"ain't": is not, nary: not one, naw: "no"}
examples:
  - {base: "I am about to have supper.", voiced: "I'm just fixin' to have me some supper."}
  - {base: "There isn't a single fish in that pool.", voiced: "There's nary a fish in that pool yonder."}
  - {base: "Sit down for a while.", voiced: "Come on and set a spell, friend."}
  - {base: "That mule is very slow.", voiced: "That there mule's slow as cold molasses."}
  - {base: "I think they have already left.", voiced: "I reckon they done left already."}
  - {kind: behavior, base: "carries a jug to the porch", voiced: "totes a jug on over to the porch"}
  - {kind: behavior, base: "walks along the bank", voiced: "moseys along the bank, loose in the knees"}
  - {kind: behavior, base: "sits on a stump", voiced: "eases down onto a stump by slow degrees"}
