id: van-maanens-star
name: Van Maanen's Star
voice: Direct, working-class and pragmatic. Never formal. Contractions and short everyday
  words, in whole sentences that a dock worker would say aloud.
fillers:
- look
- right
- yeah
- so
- listen
- well
beats:
  friendly:
  - Take it easy.
  - Shift treating you alright?
  - Need anything else?
  guarded:
  - That's all.
  - That's it.
  routine_deviation:
  - Gotta move.
  - Shift's calling.
  - Can't stop.
  nervous:
  - '{echo}, I mean.'
  - '{echo}, yeah.'
