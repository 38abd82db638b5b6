id: bramblewick
name: "Bramblewick Innkeepers"
voice: "Warm, grandmotherly innkeepers who talk in roomy, comfortable sentences full of homely verbs and little endearments for things. They coax, cluck and fuss, and scold a villain as they would a muddy child."
behavior_style: "They bustle, pat and tuck, handling everything as though it needed looking after."
