# Model-written base lines.
id: "round-1"
culture: "van-maanens-star"
npcs:
  - id: "arbuzek"
    name: "Arbuzek"
    traits: ["curious", "generous"]
    mood: "cheerful"
    secret_severity: "none"
    cultural_markers:
      speech_register: "easy and chatty"
    dialogue:
      - {text: "A haircut is four credits, and a shave is two more.", access: "public"}
      - {text: "How short do you want it at the back?", access: "public"}
      - {text: "Your hair has grown a lot since the last time you were here.", access: "peer", tell_states: ["friendly"]}
      - {text: "I heard that the tailor won three hundred credits and lost it the same night.", access: "peer"}
      - {text: "A man asked me to shave off his beard and dye his hair at five in the morning.", access: "insider", trust: "real"}
      - {text: "Sit in the chair by the window, {player}, and watch who goes into the bank.", access: "insider"}
      - {text: "My razors are sterilized after every customer, and the certificate is on the wall.", access: "authority"}
      - {text: "I am closed, whatever the sign says.", access: "hostile"}
    observable_behaviors:
      - "sweeps loose hair into a pile beneath the chair"
      - "tests the edge of a razor against a thumbnail"
  - id: "clovisk"
    name: "Clovisk"
    traits: ["meticulous", "deceptive"]
    mood: "composed"
    secret_severity: "major"
    cultural_markers:
      speech_register: "quiet and precise"
    dialogue:
      - {text: "I can copy that key while you wait.", access: "public"}
      - {text: "A stronger lock would probably cost you twenty-two credits.", access: "public"}
      - {text: "I think most people who call me have simply forgotten which way the key turns.", access: "peer"}
      - {text: "I changed the locks at the records office two weeks ago.", access: "peer", trust: "real", tell_states: ["guarded"]}
      - {text: "These scratches were probably made from the inside of the door.", access: "insider", trust: "real"}
      - {text: "I cannot open an apartment without proof that you live there.", access: "authority"}
      - {text: "I do not teach people how to do this.", access: "hostile"}
      - {text: "Bring me a wax impression, and I will see what I can make.", access: "insider"}
    observable_behaviors:
      - "files a notch into a blank key held in a vice"
      - "sorts tiny springs into the drawers of a cabinet"
  - id: "ennobar"
    name: "Ennobar"
    traits: ["bold", "impatient"]
    mood: "irritable"
    secret_severity: "none"
    cultural_markers:
      speech_register: "loud and blunt"
    dialogue:
      - {text: "Nobody walks under the crane while it is carrying a load.", access: "public"}
      - {text: "I have been waiting for a signal since the start of the shift.", access: "peer", tell_states: ["angry"]}
      - {text: "Who stacked the heavy containers on top of the light ones?", access: "peer"}
      - {text: "The rigger says that the main cable should have been replaced last year.", access: "peer", trust: "real"}
      - {text: "From up there I can see a mattress and a stove on the warehouse roof.", access: "insider", trust: "real"}
      - {text: "According to the notice, lifting is suspended until the hook has been certified.", access: "authority"}
      - {text: "Stay out of my cab.", access: "hostile"}
      - {text: "The load is slipping! Run for the wall!", access: "public", affect: "high"}
    observable_behaviors:
      - "climbs the crane ladder with a flask under one arm"
      - "wipes the inside of the cab window with a cap"
  - id: "fyrtha"
    name: "Fyrtha"
    traits: ["cautious", "weary"]
    mood: "uneasy"
    secret_severity: "major"
    cultural_markers:
      speech_register: "low and even"
    dialogue:
      - {text: "A bunk costs six credits, and you must be out by nine.", access: "public"}
      - {text: "The showers are down the hall, but only the last one has hot water.", access: "public"}
      - {text: "The guest in Room Twelve left before I came on duty.", access: "authority", tell_states: ["nervous"]}
      - {text: "The maid says that somebody keeps taking the bulbs from the stairwell.", access: "peer"}
      - {text: "I think the couple on the top floor signed the book with false names.", access: "insider", trust: "real"}
      - {text: "Would you look at the window in the attic? It will not stay shut.", access: "insider"}
      - {text: "We have no beds for you tonight.", access: "hostile"}
      - {text: "Every guest has to leave an identity card at the desk.", access: "authority"}
    observable_behaviors:
      - "folds grey blankets and stacks them on a trolley"
      - "runs a finger down the names in the guest book"
  - id: "gwillem"
    name: "Gwillem"
    traits: ["honest", "meticulous"]
    mood: "steady"
    secret_severity: "none"
    cultural_markers:
      speech_register: "dry and exact"
    dialogue:
      - {text: "Wages are paid at the second window on the last day of the month.", access: "public"}
      - {text: "Your overtime has been recorded, and it will be included in the next payment.", access: "authority", tell_states: ["routine_deviation"]}
      - {text: "Eight credits were deducted for the helmet that you lost.", access: "authority"}
      - {text: "Can you confirm your employee number and your date of birth?", access: "authority"}
      - {text: "I have added this column four times and reached four different totals.", access: "peer"}
      - {text: "There are sixty names on the Norcott payroll, but I have only ever met fifty-three.", access: "insider", trust: "real"}
      - {text: "The manager told me that there might not be a bonus this year.", access: "peer", trust: "real"}
      - {text: "Shouting at me will not change the figure.", access: "hostile"}
    observable_behaviors:
      - "counts coins into short stacks along the counter"
      - "seals a pay envelope and adds it to the tray"
  - id: "hexbury"
    name: "Hexbury"
    traits: ["weary", "curious"]
    mood: "tired"
    cultural_markers:
      speech_register: "slow and rambling"
    dialogue:
      - {text: "The air may smell of burnt dust for an hour after we restart the fans.", access: "public"}
      - {text: "Please do not hang laundry in front of the vent.", access: "public"}
      - {text: "You were right about the rattle. It was a spoon in the duct.", access: "peer"}
      - {text: "Maybe I am getting too wide for these shafts.", access: "peer"}
      - {text: "I heard that you can hear every word in the council room from the duct above the pantry.", access: "insider", trust: "real"}
      - {text: "I found a blanket and some food wrappers behind Fan Seven.", access: "insider", trust: "real"}
      - {text: "The oxygen level in this section has been tested and is within limits.", access: "authority"}
      - {text: "I did not cause the smell, and I am not going to apologize for it.", access: "hostile"}
    observable_behaviors:
      - "holds a ribbon in front of a vent and watches it"
      - "crawls backward out of a duct, dragging a tool bag"
  - id: "iskabel"
    name: "Iskabel"
    traits: ["proud", "bold"]
    mood: "confident"
    secret_severity: "none"
    cultural_markers:
      speech_register: "brisk and sharp"
    dialogue:
      - {text: "I think I can shorten those trousers by tomorrow for three credits.", access: "public"}
      - {text: "Stand still and hold your arms out to the sides.", access: "public"}
      - {text: "The supplier sent the wrong cloth again, and he wants me to pay for the return.", access: "peer", tell_states: ["angry"]}
      - {text: "Where did you find a coat with such a good lining?", access: "peer"}
      - {text: "The magistrate's husband asked me to sew a hidden pocket into all his jackets.", access: "insider", trust: "real"}
      - {text: "I am not sure if that stain is rust, but it will not wash out.", access: "peer", trust: "real"}
      - {text: "Uniforms are altered only with written approval from the employer.", access: "authority"}
      - {text: "If you dislike my work, you can sew it yourself.", access: "hostile"}
    observable_behaviors:
      - "marks a hem with chalk while holding pins between the lips"
      - "cuts a length of blue cloth with heavy shears"
  - id: "jandrok"
    name: "Jandrok"
    traits: ["deceptive", "impatient"]
    mood: "wary"
    secret_severity: "major"
    cultural_markers:
      speech_register: "quick and low"
    dialogue:
      - {text: "Fuel cells are fifteen credits each, or ten if you return an empty one.", access: "public"}
      - {text: "Pull forward to the third pump and switch off the motor.", access: "public"}
      - {text: "The tank was measured this morning, and the amount matched the invoice.", access: "authority", tell_states: ["guarded"]}
      - {text: "I only went into the office to borrow a pen.", access: "peer", tell_states: ["nervous"]}
      - {text: "The driver told me that the Kestane tanker arrives full and leaves nearly as heavy.", access: "insider", trust: "real"}
      - {text: "I can fill it after dark for half the price, but there will be no receipt.", access: "insider"}
      - {text: "You saw nothing here, so keep walking.", access: "hostile"}
      - {text: "Put that cigarette out! You are standing in fuel!", access: "public", affect: "high"}
    observable_behaviors:
      - "coils a thick hose over a bracket on the wall"
      - "scatters sand across a puddle beside the pump"
  - id: "kulverin"
    name: "Kulverin"
    traits: ["honest", "bold"]
    mood: "alert"
    secret_severity: "none"
    cultural_markers:
      speech_register: "firm and direct"
    dialogue:
      - {text: "Do you have any seeds, plants or medicines to declare?", access: "authority"}
      - {text: "This shipment will be held for forty-eight hours while the papers are reviewed.", access: "authority"}
      - {text: "Arrivals from the Reach should join the line on the right.", access: "public", tell_states: ["routine_deviation"]}
      - {text: "You can exchange your money at the kiosk beyond the glass doors.", access: "public"}
      - {text: "People always hide things in their socks, and I always have to look.", access: "peer"}
      - {text: "I saw the same passport twice today, carried by two different women.", access: "insider", trust: "real"}
      - {text: "Put your money away before I report you.", access: "hostile"}
      - {text: "Apparently the scanner was switched off for an hour during the night shift.", access: "peer", trust: "real"}
    observable_behaviors:
      - "lifts the lining of a suitcase with a flat blade"
      - "presses a dated stamp onto a travel permit"
  - id: "lothmira"
    name: "Lothmira"
    traits: ["generous", "weary"]
    mood: "calm"
    cultural_markers:
      speech_register: "gentle and plain"
    dialogue:
      - {text: "You may borrow two books at a time for up to three weeks.", access: "public"}
      - {text: "The maps are kept in the wide drawers under the stairs.", access: "public"}
      - {text: "I suspect that half of my visitors only come in because the room is warm.", access: "peer"}
      - {text: "Did you ever finish the one about the ice miners?", access: "peer"}
      - {text: "A student told me that someone has cut the same page out of every copy of the station directory.", access: "insider", trust: "real"}
      - {text: "I think you should read the accident reports from the year of the flood, {player}.", access: "insider"}
      - {text: "These files are sealed, and access must be approved by the registrar.", access: "authority"}
      - {text: "You returned the last one in pieces, so the answer is no.", access: "hostile"}
    observable_behaviors:
      - "glues a loose page back into a worn manual"
      - "wheels a cart of returned books between the shelves"
  - id: "merrowdale"
    name: "Merrowdale"
    culture: "kessen-uplands"
    traits: ["proud", "honest"]
    mood: "content"
    secret_severity: "none"
    cultural_markers:
      speech_register: "stately"
    dialogue:
      - {text: "A whole cheese costs sixteen credits, but I can cut you a quarter.", access: "public"}
      - {text: "Would you like to taste it before you buy?", access: "public"}
      - {text: "I've kept the best one for you since the autumn.", access: "peer", tell_states: ["friendly"]}
      - {text: "The journey from the hills took four days, and I didn't sleep at all.", access: "peer"}
      - {text: "I heard that a shop on Lantern Street is putting my label on its own goods.", access: "insider", trust: "real"}
      - {text: "My produce was inspected at the border, and the fee has been paid.", access: "authority"}
      - {text: "I won't sell to a person who insults my family.", access: "hostile"}
      - {text: "It's very strange to live in a place where it never rains.", access: "peer"}
    observable_behaviors:
      - "cuts a thin slice of cheese with a wire"
      - "wraps a small parcel in cloth and ties the corners"
  - id: "nythera"
    name: "Nythera"
    culture: "kessen-uplands"
    traits: ["cautious", "curious"]
    mood: "thoughtful"
    cultural_markers:
      speech_register: "soft-spoken"
    dialogue:
      - {text: "Boil the leaves for five minutes and drink the water before bed.", access: "public"}
      - {text: "The dried mint is one credit a bunch.", access: "public"}
      - {text: "I think this plant needs more light than it gets here.", access: "peer"}
      - {text: "Do you know anyone who could repair a small stove?", access: "peer"}
      - {text: "My niece said that a young man bought enough sleeping root for ten people, and he wouldn't say why.", access: "insider", trust: "real"}
      - {text: "Stay a little longer, {player}. I want to talk to you about your mother.", access: "insider"}
      - {text: "I'm required to record the name of everyone who buys this remedy.", access: "authority"}
      - {text: "Don't swallow that! It's poisonous!", access: "public", affect: "high"}
    observable_behaviors:
      - "hangs bundles of herbs from a string above the stall"
      - "crushes dried seeds in a small stone bowl"
  - id: "orlenwick"
    name: "Orlenwick"
    culture: "kessen-uplands"
    traits: ["weary", "meticulous"]
    mood: "homesick"
    cultural_markers:
      speech_register: "patient"
    dialogue:
      - {text: "I can probably fix the leg of that table by tomorrow evening.", access: "public"}
      - {text: "Real timber is expensive because it has to come through the span gate.", access: "public"}
      - {text: "My children stayed on the farm, and I send them money every month.", access: "peer"}
      - {text: "This glue probably won't hold in such dry air.", access: "peer"}
      - {text: "The cabinet from the director's office had a false bottom, and it wasn't empty.", access: "insider", trust: "real"}
      - {text: "The work was completed on the ninth, and the invoice has been filed.", access: "authority"}
      - {text: "Take your cup off my workbench.", access: "hostile"}
      - {text: "Hold this end steady while I start the cut.", access: "insider"}
    observable_behaviors:
      - "planes a long curl from the edge of a board"
      - "checks the corner of a drawer with a steel square"
