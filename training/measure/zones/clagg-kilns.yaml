# Model-written base lines.
id: "clagg-kilns"
culture: "clagg-kilns"
npcs:
  - id: "grummet"
    name: "Grummet"
    traits: ["honest", "impatient"]
    mood: "irritable"
    cultural_markers:
      speech_register: "gruff and brief"
    dialogue:
      - {text: "Bricks are forty credits a hundred, and delivery is extra.", access: "public"}
      - {text: "You'll have to come back later. The kiln's still too hot to open.", access: "public"}
      - {text: "We lost nearly a third of the last firing because the wood was damp.", access: "peer"}
      - {text: "The arch is coming down! Everybody get outside!", access: "peer", affect: "high"}
      - {text: "I think the manager's selling our best stock privately and writing it off as broken.", access: "insider", trust: "real"}
      - {text: "The accident has been reported, and Kiln Two stays closed until the inspector arrives.", access: "authority"}
      - {text: "I don't have time to argue with you. Go and bother someone else.", access: "hostile"}
    observable_behaviors:
      - "pushes split logs into the mouth of the kiln"
      - "knocks two bricks together and listens to the ring"
      - "seals the kiln door with handfuls of wet clay"
  - id: "nabbeth"
    name: "Nabbeth"
    traits: ["generous", "curious"]
    mood: "cheerful"
    cultural_markers:
      speech_register: "warm and rough"
    dialogue:
      - {text: "If you're looking for work, talk to the woman in the green shed.", access: "public"}
      - {text: "Would you like some tea while they load your wagon?", access: "public"}
      - {text: "I heard the new boy fell in the clay pit and was too embarrassed to call for help.", access: "peer"}
      - {text: "You shouldn't be lifting those with a bad shoulder. Let me do it.", access: "peer"}
      - {text: "My cousin says the Verrow company wants to buy the whole hill, houses included.", access: "insider", trust: "real"}
      - {text: "Meal tickets are issued at the start of the shift and cannot be replaced.", access: "authority"}
      - {text: "You've had enough free meals out of me.", access: "hostile"}
    observable_behaviors:
      - "stirs a pot of beans with a long paddle"
      - "puts six potatoes into the hot ashes"
      - "carries two cans of tea across the yard"
  - id: "dunnag"
    name: "Dunnag"
    traits: ["weary", "cautious"]
    mood: "glum"
    cultural_markers:
      speech_register: "slow and low"
    dialogue:
      - {text: "Stay on the planks. The ground's very soft near the edge.", access: "public"}
      - {text: "It's rained for nine days, and the pit's filling faster than we can empty it.", access: "peer"}
      - {text: "Do you remember where we left the long ladder?", access: "peer"}
      - {text: "We dug up a metal box last week. The foreman took it away and wouldn't say what was inside.", access: "insider", trust: "real"}
      - {text: "If you're tired, go and lie down behind the stacks. I'll wake you.", access: "insider"}
      - {text: "Workers aren't allowed below the second ledge without a rope.", access: "authority"}
      - {text: "Put that shovel back where you found it.", access: "hostile"}
    observable_behaviors:
      - "cuts a block of blue clay from the pit wall"
      - "pushes a loaded barrow up a narrow plank"
      - "pours muddy water out of one boot"
  - id: "haddlow"
    name: "Haddlow"
    traits: ["proud", "meticulous"]
    mood: "focused"
    cultural_markers:
      speech_register: "dry and flat"
    dialogue:
      - {text: "Plain roof tiles are ready now, but glazed ones take about two weeks.", access: "public"}
      - {text: "How big is the roof? I can't give you a price without measurements.", access: "public"}
      - {text: "This mix probably needs more sand. It keeps cracking at the corners.", access: "peer"}
      - {text: "I've made these for twenty years, and I've never had one sent back.", access: "peer"}
      - {text: "I saw the paymaster leave on the early wagon with two large bags.", access: "insider", trust: "real"}
      - {text: "Your count was fifteen short yesterday. The difference will be taken from your wages.", access: "authority"}
      - {text: "If you don't like my work, buy from somebody else.", access: "hostile"}
    observable_behaviors:
      - "presses a thumb mark into each wet tile"
      - "trims the edge of a mould with a wire"
      - "lays straw between the rows of drying tiles"
