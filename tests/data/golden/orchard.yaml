# A test fixture: see tests/data/README.md.
id: orchard
culture: van-maanens-star
glossary: [cold store]
npcs:
  - id: ansa
    name: Ansa
    traits: [cautious]
    mood: tired
    observable_behaviors: [examines the seal on a small crate, walks along the fence and counts the posts]
    dialogue:
      - text: Please do not touch the cold store door, and I will be very quick.
        tell_states: [angry, friendly, routine_deviation]
      - {text: "The hose has split, {player}!", affect: high, access: peer}
      - {text: I have logged the fault. You must leave by 14:00., access: authority}
      - {text: Do you have a pass for Tanner Bridge?, access: hostile}
      - Bags travel free.
  - id: brell
    name: Brell
    culture: kessen-uplands
    secret_severity: major
    observable_behaviors: [repairs a basket beside the cider press]
    dialogue:
      - text: I heard that twenty-five barrels were not repaired before the frost.
        access: insider
        tell_states: [nervous, guarded]
      - It's late, and we can't start until tomorrow.
