# These lines are model-written and kept out of tuning: use them for measuring only.
id: unseen-market
culture: van-maanens-star
npcs:
  - id: orsa
    name: Orsa
    observable_behaviors:
      - turns the bruised side of each gourd toward the wall
      - mists the leaf trays with a dented hand pump
      - chalks a lower price over this morning's figure
    dialogue:
      - {text: "The greens are four credits a bundle, or three bundles for ten.", access: public, trust: surface}
      - {text: "I don't have any redroot today. There might be some on the afternoon cart.", access: public, trust: surface}
      - {text: "I put the last of the sweet pods aside for you, {player}.", access: insider, trust: surface, tell_states: [friendly]}
      - {text: "I heard the growers at Tarn Hollow lost half their seedlings to mould.", access: peer, trust: real}
      - {text: "Could you watch my stall for ten minutes while I fetch more ice?", access: peer, trust: surface}
      - {text: "Someone unplugged my cooler overnight! That is a whole week of stock ruined!", access: peer, trust: real, affect: high}
      - {text: "If you come to the back after closing, I sell the soft ones at half price.", access: insider, trust: real}
      - {text: "You have handled enough of my fruit. Buy something or leave.", access: hostile, trust: surface}
  - id: hadrik
    name: Hadrik
    observable_behaviors:
      - tests a vendor's scale with a set of brass weights
      - measures the aisle between two stalls with a folding rule
      - staples an expiry notice to a faded awning
    dialogue:
      - {text: "Stall permits are issued at the Market Office between 08:00 and noon.", access: public, trust: surface}
      - {text: "Your scale reads thirty grams heavy. It may not be used until it has been recertified.", access: authority, trust: surface}
      - {text: "Your complaint has been recorded, {player}. You will receive a written response within five days.", access: authority, trust: surface, tell_states: [routine_deviation]}
      - {text: "Unless the fee is paid by closing, this pitch will be reassigned.", access: authority, trust: surface}
      - {text: "Who authorized you to unload in the East Arcade?", access: authority, trust: surface}
      - {text: "Clear this aisle immediately! The roof panel above you is not secure!", access: authority, trust: surface, affect: high}
      - {text: "The rents will probably go up next quarter, but nothing has been signed.", access: peer, trust: real}
      - {text: "I never inspect the upper gallery before lunch. Make of that what you will.", access: insider, trust: real}
      - {text: "This conversation is over. Put it in writing.", access: hostile, trust: surface}
  - id: velune
    name: Velune
    secret_severity: major
    observable_behaviors:
      - squints through a loupe at a scratched serial plate
      - ties numbered tags to a row of pawned tools
      - lowers the shutter halfway before counting the till
    dialogue:
      - {text: "I can lend you sixty credits against the drill. You have twenty days to redeem it.", access: public, trust: surface}
      - {text: "Do you still have the ticket? I can't release anything without it.", access: public, trust: surface}
      - {text: "The back room is only used for storage. I haven't opened it this week.", access: public, trust: surface, tell_states: [nervous]}
      - {text: "That case was collected yesterday. I didn't ask where it was going.", access: peer, trust: real, tell_states: [guarded]}
      - {text: "I think people on Kiln Street are struggling. Three of them have brought me their winter coats.", access: peer, trust: real}
      - {text: "A courier told me the Trade Registry has started checking serial numbers.", access: insider, trust: real}
      - {text: "Use the side door next time, {player}, and don't bring anyone with you.", access: insider, trust: real}
      - {text: "I don't discuss my customers.", access: hostile, trust: surface}
  - id: brannoc
    name: Brannoc
    observable_behaviors:
      - files the burr off a freshly cut hinge pin
      - holds a screwdriver against a motor housing and listens
      - sorts salvaged bearings into tins by size
    dialogue:
      - {text: "Leave the heater on the bench. It should be ready by tomorrow evening.", access: public, trust: surface}
      - {text: "I'm not sure if this pump is worth repairing. The casing has cracked in two places.", access: public, trust: real}
      - {text: "The supplier sent the wrong gaskets again. I can't finish a single job with these.", access: peer, trust: surface, tell_states: [angry]}
      - {text: "Did you hear it grinding before it stopped, or did it just cut out?", access: peer, trust: surface}
      - {text: "Get your hand away from that belt! It's still running!", access: public, trust: surface, affect: high}
      - {text: "I saw two men carry a welding rig out of Unit 14 just after midnight.", access: insider, trust: real}
      - {text: "You can borrow the lathe after hours, as long as you sweep up afterwards.", access: insider, trust: surface}
      - {text: "No more work until you pay for the last repair.", access: hostile, trust: surface}
  - id: ysolt
    name: Ysolt
    observable_behaviors:
      - bleeds air from the stairwell radiator into a cup
      - wedges the lobby door open with a folded mat
      - copies meter readings onto the back of her hand
    dialogue:
      - {text: "The lift doesn't stop at the sixth floor. Get off at seven and walk down.", access: public, trust: surface}
      - {text: "Water to Corrin Block will be shut off from 13:00 to 16:30 for scheduled maintenance.", access: authority, trust: surface}
      - {text: "Guests staying more than three nights must be registered with the Housing Office.", access: authority, trust: surface}
      - {text: "This is your second notice. Remove your belongings from the landing today.", access: authority, trust: surface, tell_states: [angry]}
      - {text: "According to the inspection report, no fault was found in your ventilation. You may file an appeal.", access: authority, trust: real}
      - {text: "The family in 22 seems to have moved out. Nobody has collected their parcels for nine days.", access: peer, trust: real}
      - {text: "I can hold your rent slip until the end of the week, {player}, but no longer.", access: insider, trust: real}
      - {text: "The basement is flooding, and the valve won't turn! Help me with it!", access: peer, trust: surface, affect: high}
      - {text: "You don't live here. Get out of my lobby.", access: hostile, trust: surface}
  - id: pellam
    name: Pellam
    observable_behaviors:
      - skims foam from the broth with a wire ladle
      - pinches dumplings shut without looking down at them
      - slides a bowl along the counter to a waiting porter
    dialogue:
      - {text: "Would you like that in a bowl, or wrapped to take with you?", access: public, trust: surface}
      - {text: "There is no meat in the broth, only beans and smoked kelp.", access: public, trust: surface}
      - {text: "Your usual stool is free. The dumplings need another five minutes.", access: peer, trust: surface, tell_states: [friendly]}
      - {text: "I was there when the lights failed in Lantern Court. Nobody came to fix them for two hours.", access: peer, trust: real}
      - {text: "Apparently the night market is moving to the old tram shed.", access: peer, trust: surface}
      - {text: "A woman was asking about you at breakfast, {player}. I said I hadn't seen you.", access: insider, trust: real}
      - {text: "They approved it! After six years of waiting, I finally have the corner stall!", access: insider, trust: real, affect: high}
      - {text: "The kitchen is closed to you. Eat somewhere else.", access: hostile, trust: surface}
  - id: nerrit
    name: Nerrit
    secret_severity: major
    observable_behaviors:
      - backs a loaded handcart through the strip curtain
      - peels an old delivery label off an empty drum
      - kicks a chock under the wheel before untying the load
    dialogue:
      - {text: "Deliveries inside the market cost two credits. Anything past Cooper's Ramp costs five.", access: public, trust: surface}
      - {text: "I took the long way round last night because the underpass was blocked.", access: peer, trust: surface, tell_states: [nervous]}
      - {text: "I carry the boxes to the cold store. Someone else signs for them.", access: public, trust: surface, tell_states: [guarded]}
      - {text: "Have you seen a cart with a yellow handle? I left it by the fountain an hour ago.", access: peer, trust: surface}
      - {text: "I might have a job for you, if you can be at the North Gate before dawn.", access: insider, trust: real}
      - {text: "I counted twelve drums going in and only eleven coming out. I don't think it was a mistake.", access: insider, trust: real}
      - {text: "Stop following me! I have nothing to say to you!", access: hostile, trust: surface, affect: high}
      - {text: "Move. You're blocking the ramp.", access: hostile, trust: surface}
  - id: tamsa
    name: Tamsa
    observable_behaviors:
      - unpicks a name patch from a pair of worn coveralls
      - waxes a length of thread against her thumb
      - hangs dripping dyed cloth over the workshop rail
    dialogue:
      - {text: "I can patch both knees, but the colour won't match.", access: public, trust: surface}
      - {text: "Finished orders are on the rack by the door. Yours is number 38.", access: public, trust: surface, tell_states: [routine_deviation]}
      - {text: "When do you need it back? I'm fully booked until the day after tomorrow.", access: public, trust: surface}
      - {text: "My neighbour told me the dye works on Sump Lane is hiring. They probably want people for nights.", access: peer, trust: real}
      - {text: "Maybe it's the damp, but this machine has been skipping stitches all morning.", access: peer, trust: surface}
      - {text: "I sewed an extra pocket into the lining. No one will notice it unless you overfill it.", access: insider, trust: real}
      - {text: "As secretary of the Workshop Cooperative, I cannot accept a vote from anyone whose dues are unpaid.", access: authority, trust: surface}
      - {text: "I heard what you said about my work. Don't come back.", access: hostile, trust: real}
