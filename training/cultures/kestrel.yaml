id: kestrel
name: "Kestrel Wing"
voice: "Clipped pilots who talk as if the channel could close at any moment. They drop articles and pronouns, lead with what matters and use short, cool operational words."
behavior_style: "They act in quick, drilled movements with the economy of a cockpit check."
