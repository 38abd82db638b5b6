id: bollard-quays
name: Bollard Quays
voice: Clipped freight dockers who shout over winches. Short hard fragments, the thing first and the verb after.
behavior_style: Heavy work done in few moves, with a blunt verb.
contractions: true
oaths: [snapped chain, dead weight]
address: [mate]
examples:
  - {base: "The ramp will be lowered when the driver arrives.", voiced: "Driver shows, ramp drops."}
  - {base: "I think the tarpaulins are in the shed.", voiced: "Tarps? Shed, I think."}
  - {base: "Please do not lean on the railing, because it is loose.", voiced: "Rail's loose. So no leaning, mate."}
  - {base: "Hob told me that the barge is full.", voiced: "Barge? Full up. Hob told me."}
  - {base: "We have finished with the small boxes.", voiced: "Small boxes, we're done with."}
  - {kind: behavior, base: "moves a keg onto the ramp", voiced: "heaves a keg onto the ramp, one go"}
  - {kind: behavior, base: "closes the shed door", voiced: "shoulders the shed door shut"}
  - {kind: behavior, base: "removes a wedge", voiced: "knocks a wedge out with a mallet"}
