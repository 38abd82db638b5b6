# Model-written base lines.
id: "uplands"
culture: "kessen-uplands"
npcs:
  - id: "aldwithe"
    name: "Aldwithe"
    traits: ["generous", "honest"]
    mood: "content"
    cultural_markers:
      speech_register: "soft-spoken"
    dialogue:
      - {text: "A small jar of honey costs five credits, and the large one costs nine.", access: "public"}
      - {text: "Walk slowly past the hives, and don't wave your arms.", access: "public"}
      - {text: "I think the bees are feeding somewhere new, because the honey is darker this year.", access: "peer"}
      - {text: "Could you help me carry these frames to the shed before it rains?", access: "peer"}
      - {text: "Two of my hives were moved in the night, and I suspect that whoever did it knew how.", access: "insider", trust: "real"}
      - {text: "Every jar is weighed and registered before it leaves the farm.", access: "authority"}
      - {text: "You broke my fence, and I have nothing to sell you.", access: "hostile"}
      - {text: "The swarm is loose! Get the children inside!", access: "public", affect: "high"}
    observable_behaviors:
      - "puffs smoke under the lid of a wooden hive"
      - "scrapes wax from a frame into a clay bowl"
  - id: "berrowick"
    name: "Berrowick"
    traits: ["proud", "meticulous"]
    mood: "stern"
    cultural_markers:
      speech_register: "stately"
    dialogue:
      - {text: "Your field may draw water from the channel for two hours each morning.", access: "authority"}
      - {text: "The boundary dispute has been recorded, and the council will hear it after the harvest.", access: "authority"}
      - {text: "Who gave you permission to open the upper sluice?", access: "authority"}
      - {text: "Follow the channel downhill until you reach the stone bridge at Elder Ford.", access: "public"}
      - {text: "The miller told me that the pond dropped by a metre in one night.", access: "peer", trust: "real"}
      - {text: "My uncle says that the old map shows a second spring, but someone has scratched out its name.", access: "insider", trust: "real"}
      - {text: "I've heard your excuses before, and they don't interest me.", access: "hostile"}
      - {text: "My knees aren't good enough for these hills any more.", access: "peer"}
    observable_behaviors:
      - "lowers a notched pole into the water beside the sluice"
      - "pulls a mat of wet leaves from the grating"
  - id: "cressanthe"
    name: "Cressanthe"
    traits: ["curious", "bold"]
    mood: "lively"
    cultural_markers:
      speech_register: "measured"
    dialogue:
      - {text: "The cart leaves for Harrow Market at dawn, and a seat costs three credits.", access: "public"}
      - {text: "Is all of this luggage yours?", access: "public"}
      - {text: "The lower road is probably flooded, so we'll go around by the quarry.", access: "peer"}
      - {text: "I saw a light in the abandoned mill when I drove past last night.", access: "peer", trust: "real"}
      - {text: "A stranger paid me double to deliver one barrel, and it didn't sound like cider.", access: "insider", trust: "real"}
      - {text: "Sit at the front with me, {player}. There's a lot of dust at the back.", access: "insider"}
      - {text: "Get off my cart and walk.", access: "hostile"}
      - {text: "I can't accept this load without a receipt from the grower.", access: "authority"}
    observable_behaviors:
      - "checks each wheel for loose spokes before climbing up"
      - "throws a patched cover over a load of barrels"
  - id: "dunmarrow"
    name: "Dunmarrow"
    traits: ["weary", "cautious"]
    mood: "subdued"
    cultural_markers:
      speech_register: "patient"
    dialogue:
      - {text: "Bring your grain before noon if you want the flour today.", access: "public"}
      - {text: "I keep one sack in twelve as payment for the grinding.", access: "public"}
      - {text: "The roof has leaked for three winters, and nobody has come to fix it.", access: "peer"}
      - {text: "Did your family get the barley in before the storm?", access: "peer"}
      - {text: "I heard that the Wexcombe farm was sold, although the family hasn't been told.", access: "insider", trust: "real"}
      - {text: "The last delivery had sand in it, but only at the bottom of the sacks.", access: "insider", trust: "real"}
      - {text: "This grain is too damp to store, so I have to reject it.", access: "authority"}
      - {text: "My scales are accurate. Go elsewhere if you doubt them.", access: "hostile"}
    observable_behaviors:
      - "rubs a pinch of flour between finger and thumb"
      - "drags a full sack away from the wooden chute"
