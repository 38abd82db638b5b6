prohibitions:
- There is no religion, prayer or blessing.
- There are no military ranks; titles are civilian and name a job.
- There are no holoscreens, blasters, force fields, teleporters, mind-reading, jump
  drives or warp.
- Nothing comes from Earth, and no phrase comes from another story.
- Add no joke or banter.
tells:
  nervous: circles back and repeats a few words
  angry: bare facts, as short as possible
  friendly: ends on a warm beat
  guarded: complete and closed, invites nothing
  routine_deviation: clipped, and leaves early
access:
  public:
    feel: neutral
    never: warm or familiar
  peer:
    feel: relaxed
    never: deferential or official
  insider:
    feel: familiar
    never: formal or distant
  authority:
    feel: official
    never: chummy or slangy
  hostile:
    feel: cold
    never: warm or cooperative
