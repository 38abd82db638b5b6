# Rules for the whole setting, shared by every culture. docs/sources.md describes each field.
# The lists of tones, feelings, invitations and opposites are voicebake's defaults.

# Every prompt opens with these.
prohibitions:
  - There is no religion, prayer or blessing.
  - There are no military ranks; titles are civilian and name a job.
  - There are no holoscreens, blasters, force fields, teleporters, mind-reading, jump drives or warp.
  - Nothing comes from Earth, and no phrase comes from another story.
  - Add no joke or banter.

technology: [insert, span gate, the Reach]

# Lower-case terms to keep in every zone.
glossary: []

traits:
  bold: Says it outright.
  cautious: Picks words with care.
  curious: Sounds interested.
  deceptive: Sounds smooth and easy.
  generous: Sounds willing.
  honest: Puts it plainly.
  impatient: Hurries to the point.
  meticulous: Is exact about details.
  proud: Stands firm.
  weary: Spends little breath.

# `bars` names the tones that a voicing must not add. `keeps` names those it must not lose.
access:
  public: {feel: neutral, never: warm or familiar, bars: [endearing, chummy, warm, servile, officious, abusive]}
  peer: {feel: relaxed, never: deferential or official, bars: [servile, officious, abusive]}
  insider: {feel: familiar, never: formal or distant, bars: [servile, officious, abusive]}
  authority: {feel: official, never: chummy or slangy, bars: [endearing, chummy, warm, slangy, servile, abusive], keeps: [procedural]}
  hostile: {feel: cold, never: warm or cooperative, bars: [endearing, chummy, warm, polite, helpful, servile, abusive]}

tells:
  nervous: circles back and repeats a few words
  angry: bare facts, as short as possible
  friendly: ends on a warm beat
  guarded: complete and closed, invites nothing
  routine_deviation: clipped, and leaves early

# A voicing may not add these; the base text may use them. A capital matches only a capital.
# Plurals and possessives match too, and * stands for any one word.
blocked:
  - topic: religion
    terms: [god, goddess, lord, almighty, heaven, heavenly, pray, prays, prayed, praying, prayer, bless, blesses, blessed,
      blessing, holy, sacred, divine, saint, angel, devil, demon, satan, sin, sinner, soul, amen, hallelujah, church,
      chapel, cathedral, temple, shrine, altar, mosque, priest, preacher, monk, nun, bishop, pope, vicar, chaplain,
      worship, worships, preaches, baptises, baptizes, sermon, gospel, bible, scripture, psalm, hymn, rosary, miracle, godsend, godspeed, godforsaken, karma,
      sabbath, paradise, purgatory, afterlife, providence, prophet, pilgrim, baptism, confessional, the maker, the creator,
      say grace, says grace, saying grace, crosses himself, crosses herself, crosses themselves, sign of the cross,
      the spirits, the faithful, jesus, christ, allah, buddha]
  - topic: a military rank
    terms: [sergeant, sarge, lieutenant, colonel, corporal, commander, admiral, commodore, ensign, brigadier, marshal,
      cadet, trooper, soldier, marines, quartermaster, petty officer, commanding officer, platoon, squadron, battalion,
      regiment, garrison, barracks, troops, salute, salutes, court martial, army, navy]
    # Ordinary words too, so blocked only as a title.
    titles: [captain, major, general, private]
  - topic: technology that the setting lacks
    terms: [holoscreen, hologram, holographic, holo, holodeck, holopad, holovid, holodisplay, holoprojector, blaster,
      phaser, laser, raygun, ray gun, lightsaber, plasma, force field, forcefield, energy shield, deflector, tractor beam,
      teleport, teleports, teleported, teleporting, teleporter, teleportation, transporter, beam me, beam up, beamed up,
      beam it, beamed, mind reading, mind reader, read * mind, reads * mind, reading * mind, read minds, reads minds,
      mind scan, mind probe, mind meld, brain scan, telepath, telepathy, telepathic, telepathically, psychic,
      warps to, warps away, lasers, jump drive, jump gate, jumpgate, warp, hyperdrive, hyperspace, lightspeed, light speed, faster than light, FTL,
      wormhole, stargate, subspace, droid, android, robot, cyborg, nanobot, nanite, replicator, tricorder, cloaking,
      antigrav, anti grav, anti gravity, antigravity, grav, hoverboard, hovercar, hover, jetpack, stasis, cryosleep,
      time machine, stun gun, datapad, commlink, comlink, neural]
  - topic: Earth
    terms: [Earth, on earth, earthling, Terra, Terran, Mars, America, American, England, English, Britain, British,
      Europe, European, France, French, German, Italian, Spanish, Swiss, Dutch, Irish, Scottish, Russian, China, Chinese,
      Japanese, Indian, African, Mexican, Roman, Greek, Viking, London, Paris, Rome, Tokyo, New York, Texas, Hollywood,
      sahara, siberia, siberian, arctic, everest, atlantic, pacific, amazon, titanic, olympic, shakespeare, einstein,
      sherlock, christmas, easter, halloween, thanksgiving, santa, monday, tuesday, wednesday, thursday, friday, saturday,
      sunday, dollar, bucks, cent, dime, nickel, penny, pennies, quid, euro, football, baseball, basketball, soccer,
      cricket, rugby, golf, tennis, hockey, poker, marathon, home run, touchdown, pizza, burger, hamburger, hot dog, taco,
      sushi, spaghetti, whiskey, whisky, bourbon, champagne, vodka, coke, coffee, espresso, cowboy, rodeo, cow, cattle,
      horse, pony, mule, donkey, pig, hog, sheep, goat, ox, oxen, bull, chicken, hen, dog, hound, puppy, cat, kitten, rat,
      mouse, mice, rabbit, fox, wolf, wolves, lion, tiger, elephant, monkey, camel, hawk, eagle, owl, vulture, shark,
      whale, snake, snail, turtle, tortoise, sardine, bee, beaver, squirrel, weasel, internet, google, wifi, email,
      phone, telephone, smartphone, iphone, television, jeep]
  - topic: another franchise
    terms: [may the force, the force be, use the force, dark side, jedi, sith, padawan, wookiee, stormtrooper, death star,
      bad feeling about this, these are not the, this is the way, i have spoken, live long and prosper, make it so,
      resistance is futile, final frontier, boldly go, red alert, starfleet, klingon, vulcan, so say we all, frak, frakking,
      gorram, aim to misbehave, winter is coming, shall not pass, my precious, hasta la vista, to infinity, spice must flow,
      fear is the mind, game over man, arrow * the knee, the cake is a lie, war never changes, odds be ever, great scott,
      do or do not, never tell me the odds, with great power, houston, beltalowda, hakuna matata, one does not simply]
  - topic: a joke
    terms: [haha, ha, heh, hehe, lol, just kidding, only kidding, just joking, only joking, kidding, no pun, pun intended,
      knock knock, wink, "joke's on", funny story, walks into a bar]

# Phrases in which a blocked word or an oath word means something else.
innocent: [on the temple, his temple, her temple, their temple, my temple, your temple, one temple, left temple,
  right temple, a temple with, both temples, rubs * temple, earth the, earth it, earth wire, a soul, no soul, every soul,
  slept a wink, sleep a wink,
  hover over, hover near, hover by, hover at, hover around, hover beside, hover behind, hover above, to warp, will warp,
  can warp, might warp, warp in the, a warp in, heat warp, plasma cutter, plasma torch, dog eared, dog the hatch,
  dogs the hatch, hog the, hogs the, dark side of the *, this is the way to, this is the way out, this is the way in,
  this is the way down, this is the way up, this is the way we, make it so the, make it so that, make it so you,
  make it so we, make it so it, soldier on, soldiers on, marshal the, marshals the, beamed at, rat tail, snake through,
  snakes through, snakes the, snakes a, hawks his, hawks her, for warp, the warp in, any warp]

# Never allowed, whatever the affect: each culture has oaths of its own.
swearing: [damn, damned, dammit, damnit, goddamn, goddamned, darn, darned, dang, hell, heck, bloody, shit, shite, shitty,
  bullshit, crap, crappy, fuck, fucks, fucked, fucking, fucker, frigging, freaking, effing, ass, arse, asshole, arsehole,
  bastard, bitch, piss, pissed, pissing, bollocks, bugger, buggered, sod, sodding, blimey, crikey, jeez, geez, gosh, golly,
  blasted, blast it, curse it, curses, confound it, screw you, screw it, screw this, good grief, for * sake, son of a]
