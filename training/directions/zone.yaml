# Thirty model-written lines, each with a direction such as a writer gives.
# Baked with the directions and without them, they measure how often a blind reader finds one followed.
id: directions
culture: van-maanens-star
npcs:
  - id: ilsabet
    name: Ilsabet
    dialogue:
      - {id: d01, text: "I am not going to open the store room until the morning shift arrives.", direction: curt}
      - {id: d02, text: "You can't bring that case through here unless it's been weighed.", direction: formal}
      - {id: d03, text: "I think I left the spare key on the counter last night.", direction: hesitant}
      - {id: d04, text: "We don't have any filters left, and I'm not sure when more are coming.", direction: no contractions}
      - {id: d05, text: "If you are looking for the pay office, it is at the far end of the second corridor.", direction: shorter}
      - {id: d06, text: "You can sit by the heater while you wait for your turn.", direction: warmer}
      - {id: d07, text: "I have told you twice that the form needs a signature.", direction: impatient}
      - {id: d08, text: "I have been on my feet since the first shuttle came in.", direction: exhausted}
      - {id: d09, text: "The new pumps arrived this morning, and all of them are working.", direction: excited}
      - {id: d10, text: "I lost your parcel, and I do not know where it went.", direction: apologetic}
      - {id: d11, text: "It is not a long walk, and you will not need a pass.", direction: casual}
      - {id: d12, text: "You were not on the list yesterday, and you are on it today.", direction: suspicious}
      - {id: d13, text: "The noise is only the pipes cooling down, and it will stop soon.", direction: reassuring}
      - {id: d14, text: "My brother used to work at that bench before he moved away.", direction: wistful}
      - {id: d15, text: "The kitchen is closed. The cook went home. There is bread on the shelf.", direction: one flowing sentence}
  - id: corvane
    name: Corvane
    dialogue:
      - {id: d16, text: "You need to get out of the loading bay before the doors close.", direction: urgent}
      - {id: d17, text: "I built that crane myself, and it has never dropped a load.", direction: proud}
      - {id: d18, text: "Somebody has taken my tools again and left the locker open.", direction: angry}
      - {id: d19, text: "There is something moving behind the wall in the lower tunnel.", direction: frightened}
      - {id: d20, text: "You should move your cart, because it is blocking the ramp.", direction: more polite}
      - {id: d21, text: "I checked the seals, replaced the valve and tested the pressure.", direction: "clipped, like a report"}
      - {id: d22, text: "The crates come in, I count them, and then they go out again.", direction: bored}
      - {id: d23, text: "You will wear a helmet whenever you are on this deck.", direction: stern}
      - {id: d24, text: "The foreman keeps a second set of books in his desk.", direction: "confiding, in a whisper"}
      - {id: d25, text: "You did a good job on that weld, and I did not expect it.", direction: grudging}
      - {id: d26, text: "I was going to fix the lamp after I finished with the door.", direction: trailing off}
      - {id: d27, text: "The last shuttle to the surface leaves in twenty minutes.", direction: lead with the time}
      - {id: d28, text: "I have finished my work for the week, and I am going to the canteen.", direction: cheerful}
      - {id: d29, text: "I did not touch the gauge, and it was already broken when I got here.", direction: defensive}
      - {id: d30, text: "You turn the red handle first, and then you wait for the light to come on.", direction: "slow and patient, as to a child"}
