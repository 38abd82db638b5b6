# These lines are model-written and kept out of tuning: use them for measuring only.
id: unseen-depot
culture: van-maanens-star
npcs:
  - id: orvel
    name: Orvel
    secret_severity: major
    observable_behaviors:
      - holds a sample vial up to the lamp and swirls it
      - copies three gauge readings onto a damp clipboard
      - rinses a glass probe twice before capping it
    dialogue:
      - {text: "Test results are posted outside the laboratory at 14:00 every day.", access: public, trust: surface}
      - {text: "The water is safe to drink. If it looks cloudy, let it stand for ten minutes.", access: public, trust: surface}
      - {text: "I think the probe in Basin Four is reading low. It might just need cleaning.", access: peer, trust: surface}
      - {text: "I ran the morning samples twice because the first set was mislabeled.", access: peer, trust: surface, tell_states: [nervous]}
      - {text: "Between us, the readings from Tarn Hollow have not matched ours since the thaw.", access: insider, trust: real}
      - {text: "The older results were moved to storage. I do not keep copies here.", access: authority, trust: surface, tell_states: [guarded]}
      - {text: "Your sample has been logged, {player}. Analysis normally takes two working days.", access: authority, trust: surface}
      - {text: "I have nothing to show you. Close the door behind you.", access: hostile, trust: surface}
      - {text: "Do not drink that! It came straight from the untreated line!", access: public, trust: surface, affect: high}
  - id: maudry
    name: Maudry
    secret_severity: major
    observable_behaviors:
      - stamps a cargo slip and spikes it beside the window
      - slides a barge marker across the berth chart
      - weighs a sealed pouch on the counter scale
    dialogue:
      - {text: "The next barge to Sedge Landing leaves at 06:40 from Berth Two.", access: public, trust: surface}
      - {text: "Are you shipping anything, or only collecting?", access: public, trust: surface}
      - {text: "Cargo over 300 kilos requires a signed declaration before it can be loaded.", access: authority, trust: surface}
      - {text: "There is no record of an arrival after midnight. The register was checked this morning.", access: authority, trust: surface, tell_states: [nervous]}
      - {text: "I heard the Lowwater Cooperative is raising its towing fees again next quarter.", access: peer, trust: surface}
      - {text: "The crates in the end shed belong to a private customer. They will be gone by tomorrow.", access: peer, trust: real, tell_states: [guarded]}
      - {text: "If you leave the weight blank, I can fill it in after the inspector has gone.", access: insider, trust: real}
      - {text: "One of the pilots told me the checkpoint at Gannick Weir is unstaffed on rest days.", access: insider, trust: real}
      - {text: "This window is closed. Take your complaint somewhere else.", access: hostile, trust: surface}
  - id: teshk
    name: Teshk
    observable_behaviors:
      - presses a screwdriver to the pump casing and listens
      - packs fresh grease into a bearing with one thumb
      - lays six bolts on a rag in order of removal
    dialogue:
      - {text: "You will need ear protection if you are going past the yellow line.", access: public, trust: surface}
      - {text: "That bearing will probably last another week, but I would not run it at full speed.", access: peer, trust: real}
      - {text: "I ordered twelve gaskets and they sent four. None of them fit.", access: peer, trust: surface, tell_states: [angry]}
      - {text: "Could you hold the light steady while I get this cover off?", access: peer, trust: surface}
      - {text: "The backup pump has never worked. We took half its parts to keep the main one running.", access: insider, trust: real}
      - {text: "Pump Three is locked out for maintenance until 18:00. Only the tag holder may restart it.", access: authority, trust: surface, tell_states: [routine_deviation]}
      - {text: "Put that wrench back. You did not ask.", access: hostile, trust: surface}
      - {text: "The seal has blown! Shut the intake valve before the whole floor floods!", access: peer, trust: surface, affect: high}
  - id: ilvane
    name: Ilvane
    observable_behaviors:
      - loops a wet mooring line around the forward bollard
      - sounds the channel depth with a notched pole
      - kicks each fender along the side of the barge
    dialogue:
      - {text: "Passage costs eight credits each way. Bags travel free if you can carry them yourself.", access: public, trust: surface}
      - {text: "We should reach Marrow Bend before dark unless the fog comes down.", access: public, trust: surface}
      - {text: "It is good to have you aboard again, {player}. There is a dry seat behind the wheelhouse.", access: peer, trust: surface, tell_states: [friendly]}
      - {text: "I saw a barge go through the North Cut with no lights on. It was sitting very low in the water.", access: insider, trust: real}
      - {text: "I am not sure if the channel markers moved or the sandbar did.", access: peer, trust: surface}
      - {text: "Passengers must remain seated until the vessel is secured and the ramp is down.", access: authority, trust: surface}
      - {text: "I will not carry you at any price.", access: hostile, trust: surface}
      - {text: "Someone is in the water! Throw the line, now!", access: public, trust: surface, affect: high}
  - id: brannoc
    name: Brannoc
    observable_behaviors:
      - cranks the sluice wheel a quarter turn at a time
      - chalks the water level on the lock wall
      - waves a waiting barge forward with an orange paddle
    dialogue:
      - {text: "The lock takes twenty minutes to fill. You can wait under the shelter.", access: public, trust: surface}
      - {text: "Your transit permit expired three days ago. I cannot open the gates until it is renewed.", access: authority, trust: surface}
      - {text: "The collision has been reported to the Canal Office. Were you on deck when it happened?", access: authority, trust: surface}
      - {text: "The river has risen half a meter since noon. It must be raining up at Cold Fork.", access: peer, trust: surface}
      - {text: "I was there when the lower gate failed. The alarm did not sound, whatever the report says.", access: insider, trust: real}
      - {text: "I usually walk the spillway about now. It will have to wait until this evening.", access: peer, trust: surface, tell_states: [routine_deviation]}
      - {text: "You were told to wait your turn. Go to the back of the line.", access: hostile, trust: surface, tell_states: [angry]}
      - {text: "Reverse your engine! You are going to hit the gate!", access: authority, trust: surface, affect: high}
  - id: pellia
    name: Pellia
    observable_behaviors:
      - rakes green weed off the intake screen into a barrow
      - hoses gray silt from a rack of filter panels
      - tips water out of one boot and pulls it back on
    dialogue:
      - {text: "Be careful on the walkway. It stays slippery even when it looks dry.", access: public, trust: surface}
      - {text: "The visitor entrance is on Culvert Street, just past the second tower.", access: public, trust: surface}
      - {text: "We cleared five filter beds yesterday, and two are already clogged again.", access: peer, trust: surface}
      - {text: "Have you noticed the smell near the east drain, or is it only me?", access: peer, trust: surface}
      - {text: "I think someone has been sleeping in the old settling tank. I found a blanket and a lamp down there.", access: insider, trust: real}
      - {text: "Nobody checks the drying shed after 22:00, so we take our long break there.", access: insider, trust: real}
      - {text: "They might cut the night crew if the new screens work. I do not know where I would go.", access: peer, trust: real}
      - {text: "I do not talk to people from the head office.", access: hostile, trust: surface}
  - id: hadrek
    name: Hadrek
    observable_behaviors:
      - tugs the seal on each chemical drum before signing
      - pins a revised duty roster over the old one
      - paces out the gap between two stacked pallets
    dialogue:
      - {text: "All visitors are required to sign in and wear a badge while on depot property.", access: authority, trust: surface}
      - {text: "Your request is under review, {player}. You will be notified if further documents are needed.", access: authority, trust: surface}
      - {text: "According to the inventory, we received forty drums of coagulant. Only thirty-seven are accounted for.", access: authority, trust: real}
      - {text: "Supply to Kiln Row will be shut off from 09:00 to 11:30 for pipe repairs.", access: public, trust: surface}
      - {text: "If you cover the late shift tonight, I will take yours next week.", access: peer, trust: surface}
      - {text: "The auditor told me the contract is probably going to another depot. The crews have not heard yet.", access: insider, trust: real}
      - {text: "You have had my answer. It is not going to change.", access: hostile, trust: surface}
      - {text: "You left the chlorine store open with nine people working next door! Get out of my yard!", access: hostile, trust: real, affect: high}
  - id: yusolde
    name: Yusolde
    observable_behaviors:
      - fills a row of dented cans from the public tap
      - sorts ration tokens into a tray by color
      - wraps tape around a split in the filling hose
    dialogue:
      - {text: "Each household gets sixty liters a day. Anything more has to be paid for.", access: public, trust: surface}
      - {text: "That can has a crack near the handle. Would you like to borrow one of mine?", access: public, trust: surface}
      - {text: "I kept your place in the line, {player}. I thought you might be running late.", access: insider, trust: surface, tell_states: [friendly]}
      - {text: "I heard the wells at Dunmere Flats have gone salty. That may be why we are so busy.", access: peer, trust: surface}
      - {text: "The meter runs a little slow in cold weather. I have never mentioned it, and neither should you.", access: insider, trust: real}
      - {text: "Lost ration cards must be reported within two days, or the balance cannot be restored.", access: authority, trust: surface}
      - {text: "That token is not yours. Step away from the tap.", access: hostile, trust: surface}
      - {text: "The relief barge made it through! After eleven days, we can finally fill every tank!", access: peer, trust: real, affect: high}
