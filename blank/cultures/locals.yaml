# How one people talks. Rewrite it for your game, and copy the file for each further culture.
# Hear the result with: voicebake try "The gate is closed." --culture locals

id: locals  # what a zone or an NPC gives as its `culture`. Choose it before anyone signs off lines
name: Locals

# How they speak, in a sentence or two.
voice: Everyday speech, direct and unfussy, in short sentences.

# How their actions are described.
behavior_style: Plain, visible action with no comment.

# Plain lines, and how these people would say them. The model copies these more than anything else,
# so write about a dozen, and keep every fact in each.
examples:
  - base: The road is closed until the bridge is repaired.
    voiced: Road's closed till the bridge is repaired.
  - base: I think the shop opens at nine.
    voiced: Shop opens at nine, I think.
  - base: I have lived here for ten years, and I have never seen so much rain.
    voiced: Ten years I've lived here. Never seen so much rain.
    access: peer  # who is listening: public, peer, insider, authority or hostile
  - base: carries a box to the door and puts it down
    voiced: carries a box to the door, sets it down
    kind: behavior

# All of these are optional.
# contractions: false            # they say "do not", never "don't"
# closing_tags: [see, eh]        # what some of their lines end on
# address: [friend, traveller]   # what they may call a listener
# greetings: [well met]
# oaths: [salt and thunder]      # for lines with `affect: high`
# negations: {nowt: nothing}     # their own words of denial
# allowed_tones: [servile, warm] # lets them say "Might I" or "Take care" to anyone
