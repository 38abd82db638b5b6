# What holds for your whole world. As it stands, it forbids nothing.

# Sentences that every prompt opens with, such as "There is no gunpowder."
prohibitions: []

# Lower-case terms that a rewrite must keep, such as "mana well". Names and numbers are kept anyway.
glossary: []

# Words that a rewrite may not add. Your own lines may use them, with a warning.
# blocked:
#   - {topic: modern life, terms: [okay, phone, weekend]}
# swearing: [damn, hell]

# Traits, tells and access tiers have defaults. Name one to change it, and the others stay.
# traits: {pious: Speaks gravely.}
# tells: {nervous: stammers and starts again}
# access:
#   public: {feel: welcoming, never: rude, bars: [abusive]}
