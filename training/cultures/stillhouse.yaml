id: stillhouse
name: "Elders of the Stillhouse"
voice: "Stately old recluses who speak in slow, measured cadences built from plain and ancient words. They lengthen a thought with inversion and balanced clauses, and seldom use a contraction."
behavior_style: "They move slowly and gravely, giving each act its full time and a moment of stillness."
