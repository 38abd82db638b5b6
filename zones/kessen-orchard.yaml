# Kessen Orchard: a small rural zone, and the sample of the YAML form.
# The harvest is a week away, and the lowest terrace is getting less water than its share.
id: kessen-orchard
culture: kessen-uplands
hub: true
glossary: [sluice, frost cloth]
roles:
  - id: grower
    typical_behaviors:
      - turns a fruit on the branch to check its color
npcs:
  - id: maurenne
    name: Maurenne
    role: grower
    traits: [generous, proud]
    mood: content
    observable_behaviors:
      - props a sagging branch with a forked pole
      - cuts a windfall in two and offers the larger half
    dialogue:
      - id: welcome
        text: You may eat whatever has fallen, but please do not pick from the branches.
        tell_states: [friendly]
      - id: harvest-date
        text: I think the Upper Terrace will be ready in six days.
        access: peer
      - id: water-shares
        text: Every terrace gets two hours of water a day. That rule is older than the trees.
        anchor: true
      - id: first-tree
        text: My grandmother carried the first cutting through the span gate in a wet sock.
        access: peer
        trust: real
      - id: stay-for-picking
        text: Will you stay and help us with the picking, {player}?
        access: insider

  - id: hollivar
    name: Hollivar
    role: grower
    traits: [cautious, deceptive]
    mood: uneasy
    secret_severity: major
    observable_behaviors:
      - rinses fresh mud from a pair of boots before breakfast
    tell_behaviors:
      - behavior: glances toward the water channel before answering
        semantic_core: attention returns to the place of a concealed act
        trigger_type: stress
    dialogue:
      - id: keep-to-path
        text: Please keep to the path. The young trees have shallow roots.
      - id: good-soil
        text: My saplings are probably greener because the soil is deeper on this side.
        access: peer
        tell_states: [nervous, guarded]
      - id: borrowed
        text: I borrowed eight hundred credits to plant this terrace, and it has not fruited yet.
        access: insider
        trust: real
      - id: nothing-more
        text: I have nothing more to say about the water.
        access: hostile
      - id: opens-sluice
        text: I open the sluice for an hour every night. Without it, my saplings would be dead.
        access: insider
        trust: secret

  - id: senwyth
    name: Senwyth
    traits: [meticulous, honest]
    mood: puzzled
    observable_behaviors:
      - lowers a notched stick into the water channel
      - rakes wet leaves from the mouth of the sluice
    dialogue:
      - id: level-logged
        text: I have logged a drop in the reservoir on nine mornings in a row.
        access: authority
        tell_states: [routine_deviation]
      - id: no-leak
        text: I walked the whole channel twice, and I did not find a leak.
        access: peer
        trust: real
      - id: wet-handle
        text: I saw mud on the sluice handle at dawn, although it had not rained.
        access: insider
        trust: real
      - id: permission
        text: Nobody may open a sluice without permission from the Terrace Council.
        access: authority
      - id: drinking-water
        text: The water in the stone trough is safe to drink.

  - id: othrin
    name: Othrin
    role: grower
    traits: [weary, curious]
    mood: worried
    observable_behaviors:
      - crumbles dry soil between a finger and thumb
      - patches a frost cloth with long, even stitches
    dialogue:
      - id: basket-price
        text: A basket costs four credits, or three if you bring your own.
      - id: small-fruit
        text: The fruit on the Lower Terrace is half the size it was last year.
        access: peer
        trust: real
      - id: lamp-at-night
        text: I might have seen a lamp among the saplings last night, but I am not sure.
        access: insider
        trust: real
      - id: station-news
        text: I heard that freight is being held at Sova Transit. Do you know why?
        access: peer
      - id: wall-falling
        text: The terrace wall is giving way! Get the children off the path!
        affect: high
