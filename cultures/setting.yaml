# Rules for the whole setting, shared by every culture. docs/sources.md describes each field.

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

# `bars` names the tones below that a voicing must not add. `keeps` names those it must not lose.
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

tones:
  endearing: [sweetheart, sweetie, darling, dearie, my dear, my love, ", love", ", dear", ", honey", ", pet", ", hon",
    ", sunshine", ", sugar", ", gorgeous", love you, adore, treasure this, treasure you, cherish, the world to me, my heart,
    like family, without you]
  chummy: [", mate", ", pal", buddy, ", bud", ", friend", my friend, old friend, old pal, ", chum", ", bro", ", brother",
    dude, ", champ", ", kiddo", ", chief", ", boss", ", partner", between you and me, between us, just for you,
    do me a favour, do me a favor, do us a favour, our secret, our little secret]
  warm: [lovely to, good to see, great to see, nice to see, glad to see, glad you, so glad, wonderful, my pleasure,
    a pleasure, take care, look after yourself, make yourself at home, make yourself comfortable, bless you, always welcome,
    "you're welcome", welcome back, missed you, lovely, have a * day, have a good one, anything for you, stay safe,
    come back soon, come back any, my favourite, my favorite, "don't be a stranger", delighted, cheers, hope you, enjoy your]
  polite: [please, sorry, thanks, thank you, pardon, excuse me, would you mind, "if you don't mind", apologies, apologise,
    apologize, appreciate, no offence, no offense, no hard feelings, if you like, "if that's alright", "if that's okay",
    "i'm afraid", wish i could, "i'd love to"]
  helpful: [happy to, glad to, let me help, can help, "i'll help", let me know, let me see, see what i can, anything else,
    no problem, no worries, no trouble, no rush, of course, feel free, any time, anytime, take your time, sure thing,
    if you need, come back later, work something out, let me show, "i'll show you", take it easy, good luck]
  servile: [humbly, humble, if it please, if you please, too much trouble, be so kind, be so good, so very kind, so kind as, kind enough to, good enough to, most grateful,
    ever so, terribly sorry, so sorry, beg your, begging your, i beg, forgive me, forgive my, with respect, due respect,
    respectfully, at your service, as you wish, your honour, your honor, your excellency, your grace, an honour, an honor,
    honoured, honored, with your permission, by your leave, if i may, might i, may i, so bold, my place to, esteemed,
    much obliged, your convenience, trouble you, bother you, you know best, whatever you say, your servant, graciously]
  officious: [be advised, are advised, be informed, please note, hereby, herewith, pursuant, accordance, aforementioned,
    as per, per regulation, per protocol, regret to, wish to inform, to inform you, must inform, for your information,
    presently, therefore, are requested, is requested, are required, is required, are instructed, are directed, are reminded, kindly, authorization,
    authorisation, authorized, authorised, unauthorized, unauthorised, personnel, protocol, regulation, procedure, compliance,
    comply, allocated, designated, deposited, utilize, utilise, commence, commenced, prior to, subsequent, subsequently,
    forthwith, henceforth, furthermore, in due course, at this time, at present, premises, proceed to, refrain, prohibited,
    mandatory, facilitate, notify, notified, notification, official channels, proper channels, formal request, formally,
    with regard, regarding, i must request, it is recommended, we apologize, inconvenience, your cooperation, your patience,
    valued, colleague, citizen, rectify, ascertain, endeavour, endeavor, vacate]
  slangy: [gonna, wanna, gotta, "ain't", dunno, nah, nope, yep, yup, ya, yer, "y'all", "'em", lemme, gimme, kinda, sorta, outta, innit,
    wonky, dodgy, busted, jotted, scribbled, stashed, swiped, nicked, pinched, chuck, chucked, bunged, stuff, thingy, whatever,
    no biggie, no sweat, a shout, a holler, guys, kaput, knackered, screwed, messed up, out of whack, fishy, scram,
    beat it, shove off, clear off, hang tight, sit tight, chill, cool with, bigwigs, higher ups, the brass, or else,
    you lot, pricey, blah, and all that, or something, gizmo, a peek, a squiz, cough up, fork over, toast, a goner]
  abusive: [idiot, moron, fool, stupid, imbecile, halfwit, dimwit, scum, shut up, shut your, useless, worthless, pathetic,
    loser, jerk, clown, numbskull, you rat, you worm, drop dead]
  procedural: [logged, recorded, reported, filed, reviewed, approved, authorized, authorised, registered, certified,
    acknowledged, discrepancy, violation]

# A tell is heard, never named.
feelings: [nervous, nervously, nerves, anxious, anxiously, anxiety, worried, worries me, worrying, uneasy, uneasily, unsettled,
  unsettling, scared, afraid, frightened, fearful, terrified, jumpy, jittery, on edge, edgy, rattled, tense, stressed,
  panicking, panicked, panic, spooked, shaken, paranoid, flustered, dread, creeps, angry, angrily, anger, furious, furiously,
  fury, mad, livid, fuming, seething, rage, enraged, annoyed, annoying, annoyance, irritated, irritably, irritation,
  frustrated, frustrating, frustration, fed up, sick of, had enough, upset, temper, blood boil, happy, happily, cheerful,
  cheerfully, glad, pleased, delighted, joy, friendly, fond, good mood, great mood, i like you, guarded, guardedly, wary,
  warily, suspicious, suspiciously, secretive, secretively, defensive, defensively, cagey, guilty, guiltily, guilt, ashamed,
  something to hide, hiding something, distracted, distractedly, preoccupied, my routine, off routine, out of sorts,
  not myself, "mind's elsewhere", mind is elsewhere, on my mind, i feel, "i'm feeling", feeling *ly]

# A guarded line may not add these.
invitations: [ask me, just ask, let me know, tell me, come find me, come by, come back, drop by, stop by, swing by, if you want,
  if you need, if you like, "if you're curious", "if you're interested", if you hear, anything else, want to know, happy to,
  feel free, i can show, i could show, i can tell, i could tell, "i'll tell", tell you more, talk later, more to it,
  by the way, between us, between you and me, have a look, take a look, see for yourself, any questions, long story]

# Trading one side for the other reverses a fact. `|` separates words on the same side.
opposites:
  - [before|earlier|ahead, after|later|afterward|afterwards]
  - [up|rise|increase|raise|higher|climb, down|fall|decrease|reduce|lower|drop|cut]
  - [open|unlock|unseal|reopen, close|shut|lock|seal]
  - [between, during]
  - [toward|towards, away]
  - [into|inside|indoors|enter, out|outside|outdoors|exit]
  - [above|over|top|upper|upstairs, below|under|beneath|underneath|bottom|lower|downstairs]
  - [front, back|rear|behind]
  - [left, right]
  - [north, south, east, west]
  - [early|ahead, late|behind|delay]
  - [first, last]
  - [next, last|previous]
  - [yesterday, today|tonight, tomorrow]
  - [morning|dawn, afternoon, evening|dusk, night|midnight]
  - [day, night]
  - [minute, hour, day, week, month, year]
  - [more|extra|many|plenty|surplus|over, less|fewer|few|short|shortage|scarce|under]
  - [full|fill, empty|drain]
  - [give|hand|lend|send|offer|pass, take|borrow|receive|accept]
  - [buy|purchase, sell]
  - [start|begin|resume, stop|finish|end|quit|halt]
  - [arrive|come, leave|depart]
  - [push|shove, pull|tug|drag|yank]
  - [tighten|tight|fasten|cinch, loosen|loose|slacken|undo]
  - [fix|repair|mend|working, break|bust|damage|fail]
  - [pass|approve|accept|allow|permit|grant, fail|reject|refuse|deny|ban|forbid]
  - [find, lose]
  - [win, lose]
  - [remember, forget]
  - [hire, fire|sack]
  - [add|attach|install|connect, remove|detach|disconnect]
  - [hide|conceal|cover, show|reveal|uncover]
  - [sit, stand]
  - [hot|warm|heat, cold|cool|chill|freeze]
  - [wet|damp, dry]
  - [heavy, light]
  - [big|large|huge, small|little|tiny]
  - [long, short]
  - [fast|quick|quickly, slow|slowly]
  - [cheap, expensive|pricey|dear]
  - [old|stale|used, new|fresh|young]
  - [good|better|best, bad|worse|worst]
  - [safe, dangerous|risky]
  - [clean, dirty|filthy]
  - [same, different]
  - [easy, hard|difficult]
  - [loud|noisy, quiet|silent]
  - [asleep|sleep, awake|wake]
  - [alive, dead]
  - [with, without]
  - [red, blue, green, yellow, black, white, grey|gray, orange, brown]
  - [he|him|his, she|her|hers]
  - [mother|mum|mom, father|dad, sister, brother, son, daughter, wife, husband]
