# Model-written.
id: farwatch-relay
name: "Farwatch Relay"
voice: "Relay operators who grew up paying for every word sent. Terse and level. They drop articles, never use contractions, break long sentences into short ones, and prefer the words of the signal desk."
behavior_style: "Short, exact actions, written like a log entry, without articles or comment."
contractions: false
registers: ["terse", "level and exact", "rapid and flat"]
oaths: ["dead air", "static take it"]
articles: false
examples:
  - base: "The canteen isn't working today, so you'll need to use the kitchen on the second floor."
    voiced: "Canteen is down today. You will need to use kitchen on second floor."
    access: public
  - base: "A locker costs three credits a day. Wait at the desk for a key."
    voiced: "Locker is three credits per day. Stand by at desk for key."
    access: public
  - base: "I think the Ansley crew sent the parts before the storm started."
    voiced: "I think Ansley crew dispatched parts before storm began."
    access: peer
  - base: "I've checked the heater twice, and it's still broken."
    voiced: "Have verified heater twice. Still down."
    access: peer
  - base: "I heard that the supervisor got a letter, but she didn't open it."
    voiced: "I heard supervisor received letter. She did not open it."
    access: insider
  - base: "Do you know who's got the key to the battery room?"
    voiced: "You know who holds key to battery room?"
    access: insider
  - base: "Your request has been logged. Please wait until the manager has checked it."
    voiced: "Request is logged. Stand by until manager has verified it."
    access: authority
  - base: "You'll need a pass, and the office won't issue one until tomorrow."
    voiced: "You will require pass. Office will not issue one until tomorrow."
    access: authority
  - base: "I don't have the time for this. Leave the room right now."
    voiced: "No time for this. Clear room now."
    access: hostile
  - base: "checks the label on a box of fuses"
    voiced: "verifies label on box of fuses"
    kind: behavior
  - base: "writes the time in a notebook beside the door"
    voiced: "logs time in notebook beside door"
    kind: behavior
  - base: "turns off the lamp and closes the shutter"
    voiced: "cuts lamp, closes shutter"
    kind: behavior
