# Model-written base lines.
id: "replay-quarry-head"
culture: "scarrow-fells"
roles: [{id: quarry_foreman}, {id: innkeeper}, {id: wall_builder}, {id: hill_guide}, {id: turbine_mechanic}]
npcs:
  - id: "garrowby"
    name: "Garrowby"
    role: "quarry_foreman"
    traits: ["bold", "proud"]
    mood: "stern"
    dialogue:
      - {text: "Nobody goes past the second marker without a helmet.", access: "authority"}
      - {text: "I've reported the crack in the west face, and we won't cut there until it's been inspected.", access: "authority"}
      - {text: "We got nothing out of the top ledge today except rubble.", access: "peer"}
      - {text: "Edrin says he never touched the winch, but I saw him up there before the morning whistle.", access: "insider", trust: "real"}
      - {text: "Are you looking for work, or do you want to buy slate?", access: "public"}
      - {text: "There's nothing for you here. Go back down the hill.", access: "hostile"}
      - {text: "The ledge is giving way! Leave the tools and run!", access: "peer", affect: "high"}
    observable_behaviors:
      - "strikes a slab with a hammer and listens"
      - "chalks a cutting line across a block of stone"
      - "drives three iron wedges into a crack"
      - "lifts a coil of rope onto a cart"
    tell_behaviors:
      - behavior: "stands with back to the west face"
        semantic_core: "avoids looking at the site of an accident"
        trigger_type: "stress"
  - id: "merrask"
    name: "Merrask"
    role: "innkeeper"
    traits: ["generous", "curious"]
    mood: "cheerful"
    dialogue:
      - {text: "A bed's seven credits a night, and that doesn't include breakfast.", access: "public"}
      - {text: "Take off your boots before you go upstairs.", access: "public"}
      - {text: "Have you heard anything from Annick since she moved to Coldwater Gap?", access: "peer"}
      - {text: "The woman in the back room hasn't eaten anything for two days. I think she's waiting for someone, because she asks about the road every time I go in.", access: "insider", trust: "real"}
      - {text: "Sit by the fire, {player}, and I will find you something dry to wear.", access: "insider"}
      - {text: "No, you can't have another. You haven't paid for the first.", access: "hostile"}
      - {text: "Every guest must be recorded in the book, even if they stay for only one night.", access: "authority"}
    observable_behaviors:
      - "puts another block of peat on the fire"
      - "carries four mugs to the table by the window"
      - "shakes a blanket out over the yard wall"
      - "cuts a dark loaf into thick slices"
    tell_behaviors:
      - behavior: "raises the voice when a stair creaks"
        semantic_core: "covers the sound of an unlisted guest"
        trigger_type: "stress"
  - id: "oddrun"
    name: "Oddrun"
    role: "wall_builder"
    traits: ["honest", "weary"]
    mood: "tired"
    dialogue:
      - {text: "That wall has stood for ninety years, and it has never needed mortar.", access: "peer"}
      - {text: "Don't climb over there. There's a gate a little further along.", access: "public"}
      - {text: "If the rain holds off, I'll probably finish this stretch by tomorrow evening.", access: "peer"}
      - {text: "I heard that somebody moved the boundary stone at Crook End, though I have not been up to look.", access: "peer", trust: "real"}
      - {text: "Hewel isn't paying me for this, and I'm not going to ask him to.", access: "insider"}
      - {text: "My hand's trapped! Lift the stone, quickly!", access: "peer", affect: "high"}
    observable_behaviors:
      - "turns a flat stone until it fits the gap"
      - "stretches a string between two wooden pegs"
      - "packs small chips into the middle of the wall"
      - "pushes a barrow of stones up the slope"
    tell_behaviors:
      - behavior: "sets down the same stone twice"
        semantic_core: "loses the thread when the boundary is mentioned"
        trigger_type: "confrontation"
  - id: "skelda"
    name: "Skelda"
    role: "hill_guide"
    traits: ["cautious", "meticulous"]
    mood: "alert"
    dialogue:
      - {text: "It takes four hours to reach Whinny Pass, and there's no shelter on the way.", access: "public"}
      - {text: "Do you have anything warmer than that coat?", access: "public"}
      - {text: "The stream might be too deep to cross after last night.", access: "peer"}
      - {text: "I saw smoke coming from the old hut above the lake. Nobody has lived there since Barnoc left, and the door was still locked when I passed it last week.", access: "insider", trust: "real"}
      - {text: "I can't take a group up unless the route's been filed with the rescue post.", access: "authority"}
      - {text: "There is a quicker way down, but I never show it to visitors.", access: "insider"}
      - {text: "You didn't listen last time. Find yourself another guide.", access: "hostile"}
    observable_behaviors:
      - "adds a stone to the marker beside the track"
      - "checks a climbing rope for worn patches"
      - "rubs wax into the seams of a boot"
      - "points out a ridge with a walking stick"
    tell_behaviors:
      - behavior: "folds the map to hide one corner"
        semantic_core: "keeps a place out of the conversation"
        trigger_type: "confrontation"
  - id: "brunlow"
    name: "Brunlow"
    role: "turbine_mechanic"
    traits: ["impatient", "deceptive"]
    mood: "irritable"
    dialogue:
      - {text: "Something's rattling inside the third turbine, and I can't find what it is.", access: "peer"}
      - {text: "The power will be off between two and five this afternoon.", access: "public"}
      - {text: "Tessaly told me the new batteries weren't new at all. Apparently someone had just painted over the dates.", access: "insider", trust: "real"}
      - {text: "Your meter was reviewed last month, and no fault was found.", access: "authority"}
      - {text: "If the inspector comes, say nothing about the spare cable.", access: "insider"}
      - {text: "Why are you still standing in my workshop?", access: "hostile"}
      - {text: "Don't touch that wire! It's still live!", access: "public", affect: "high"}
    observable_behaviors:
      - "knocks ice off a turbine blade with a mallet"
      - "repairs a frayed lead with black tape"
      - "pours oil into the gearbox through a small funnel"
      - "lays out five washers on a clean rag"
    tell_behaviors:
      - behavior: "starts a noisy tool when questioned"
        semantic_core: "drowns out a subject"
        trigger_type: "confrontation"
