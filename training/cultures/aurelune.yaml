id: aurelune
name: "Court of Aurelune"
voice: "Ornate courtiers who speak in long, graceful sentences and treat every small event as a ceremony. Objects are granted manners, requests become favors, and even a threat arrives beautifully dressed."
behavior_style: "They move with poise and flourish, performing each chore as though it were a ceremony."
