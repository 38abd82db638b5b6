# Model-written.
id: saltmere-quays
name: "Saltmere Quays"
voice: "Harbour and boat people, easy and rolling, used to talking across water. They contract everything, say aye for yes and wee for small, and end many lines on a short tag to check that they were heard."
behavior_style: "Wet, heavy work done by habit, told with a deckhand's verbs and no comment."
contractions: true
registers: ["easy and rolling", "loud and weathered", "low and dry"]
oaths: ["salt and wreck", "deep take it", "rot the keel"]
address: ["shipmate"]
closing_tags: ["see", "eh", "mind"]
examples:
  - base: "The ticket office is closed, so you will have to pay on the boat."
    voiced: "Ticket office is shut, so you'll have to pay aboard, see."
    access: public
  - base: "A small basket costs four credits. Bring it back before dark."
    voiced: "A wee basket's four credits. Fetch it back afore dark, mind."
    access: public
  - base: "I think the Marram brothers repaired the roof before the storm."
    voiced: "I think the Marram brothers patched the roof afore the blow, eh."
    access: peer
  - base: "Yes, I have worked here for ten years, and I am very tired of the rain."
    voiced: "Aye, ten years I've worked here, and I'm fair tired of the rain."
    access: peer
  - base: "I heard that the owner put the money in a small tin under the stairs."
    voiced: "I heard the owner stowed the money in a wee tin under the stairs, see."
    access: insider
  - base: "Do you know who is bringing the lamps tonight?"
    voiced: "You know who's fetching the lamps tonight, eh?"
    access: insider
  - base: "Your request has been logged. You must not leave before it is approved."
    voiced: "Your request's been logged. You're not to leave afore it's approved, mind."
    access: authority
  - base: "Yes, the cargo was inspected, and two boxes are missing."
    voiced: "Aye, cargo's been inspected, and there's two boxes missing."
    access: authority
  - base: "I do not have anything for you. Put that down and leave."
    voiced: "I've nothing for you. Set that down and be off, see."
    access: hostile
  - base: "puts a small lamp under the bench"
    voiced: "stows a wee lamp under the bench"
    kind: behavior
  - base: "pulls a wet rope onto the boat and ties it"
    voiced: "hauls a wet rope aboard and makes it fast"
    kind: behavior
  - base: "cleans the steps with a bucket and a stiff brush"
    voiced: "swabs down the steps with a bucket and a stiff brush"
    kind: behavior
