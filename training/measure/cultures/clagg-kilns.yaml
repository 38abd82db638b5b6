# Model-written.
id: clagg-kilns
name: "Clagg Kilns"
voice: "Brick burners and clay diggers who talk between barrow loads. Short, blunt and earthy. They contract everything, drop the opening word where it won't be missed, put the thing that matters first, and take the homely word: shift, lug, bust, muck."
behavior_style: "Heavy, dusty work, told with a blunt verb and a touch of weight or stance, without comment."
contractions: true
oaths: ["crack and clinker", "mud take it"]
examples:
  - base: "The yard is closed today, so you will have to collect your order tomorrow."
    voiced: "Yard's shut today, so you'll have to fetch your order tomorrow."
    access: public
  - base: "A barrow costs three credits a day, and you have to clean it yourself."
    voiced: "Three credits a day, a barrow. Got to clean it yourself."
    access: public
  - base: "I think the pump broke because somebody let it fill up with dirt."
    voiced: "I think the pump went bust 'cause somebody let it fill with muck."
    access: peer
  - base: "I've been carrying sand since dawn and I'm exhausted. Can you move the last load?"
    voiced: "Been lugging sand since dawn. I'm done in. Can you shift the last load?"
    access: peer
  - base: "I heard the owner fired Dessick for complaining about the food."
    voiced: "Heard the owner gave Dessick the boot for griping about the grub."
    access: insider
  - base: "The money is hidden behind the stove. Don't mention it to your brother."
    voiced: "Money's stashed back of the stove. Don't let on to your brother."
    access: insider
  - base: "The damage has been logged. You cannot resume work until the chimney is inspected."
    voiced: "Damage is logged. You can't start work again till the chimney's inspected."
    access: authority
  - base: "I am not interested in your problems. Take your cart and leave."
    voiced: "Don't care about your troubles. Take your cart and clear off."
    access: hostile
  - base: "lifts a sack of ash onto the cart"
    voiced: "heaves a sack of ash onto the cart, knees bent"
    kind: behavior
  - base: "cleans the clay off a spade with a stick"
    voiced: "scrapes the clay off a spade with a stick, in short hard shoves"
    kind: behavior
  - base: "closes the yard gate and puts the bar across"
    voiced: "shoulders the yard gate shut and thumps the bar across"
    kind: behavior
  - base: "drinks from a tin cup beside the water barrel"
    voiced: "swigs from a tin cup beside the water barrel, feet planted wide"
    kind: behavior
