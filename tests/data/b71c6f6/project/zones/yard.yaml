id: yard
culture: van-maanens-star
npcs:
  - id: dessa
    name: Dessa
    secret_severity: major
    observable_behaviors: [carries two crates to the loading ramp]
    tell_behaviors:
      - {behavior: checks surroundings repeatedly, semantic_core: scans for exits, trigger_type: stress}
    dialogue:
      - text: The lift is slow today.
        id: lift
      - text: I think the freight was moved before the inspection.
        access: peer
        trust: real
        tell_states: [guarded]
      - text: I hid the ledger behind the third panel.
        trust: secret
      - text: The gate opens at six.
        anchor: true
      - text: Orrin owes me a shift.
  - id: orrin
    name: Orrin
    dialogue:
      - text: The café in Bay 4 has no spare cups.
      - text: You were kind after the accident.
        relationship_specific: true
