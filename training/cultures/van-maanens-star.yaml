id: van-maanens-star
name: "Van Maanen's Star"
voice: "Direct, working-class and pragmatic. Never formal. Contractions and short everyday words, as a dock worker would say them aloud."
behavior_style: "Spare, visible action that shows competence: a plain strong verb, one touch of manner, no comment."
