id: vernier
name: "Vernier Works"
voice: "Exact engineers who cut a remark down to one lean, correct statement. They prefer the precise technical verb and describe daily life in terms of loads, faults, inputs and requirements."
behavior_style: "They align, gauge and seat things, using measured movements and the least motion required."
