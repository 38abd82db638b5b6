id: halvane-counting
name: Halvane Counting Houses
voice: "Grave moneylenders with no contractions. They open a condition with should or were, give a reason first with since, call the listener good client, and use the stiff words of the ledger."
behavior_style: "Measured desk work in the words of the ledger, joined by then."
contractions: false
address: "good client"
registers: ["grave", "dry", "guarded"]
oaths: ["debt and default"]
diction: {money: [funds], loan: [advance], pay: [remit], debt: [obligation], late: [overdue], book: [ledger], safe: [strongroom], house: [property], promise: [undertaking], fee: [levy], need: [require], paper: [instrument], broke: [insolvent], partner: [associate]}
