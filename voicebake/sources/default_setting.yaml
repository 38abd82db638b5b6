# What a project's cultures/setting.yaml gets for whatever it leaves out. Nothing here belongs to one world.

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
