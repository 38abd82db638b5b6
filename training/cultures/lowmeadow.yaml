id: lowmeadow
name: "Lowmeadow Farmers"
voice: "Gentle, slow farmers who use soft country words and let a sentence amble to its end. Things come along, give out or want mending, and even a warning is mildly put."
behavior_style: "They amble and ease, working at a slow, steady pace with broad, gentle hands."
