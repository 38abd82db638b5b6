id: giltrow
name: "Gilt Row Brokers"
voice: "Oily salesmen who stretch every remark into a smooth, confiding pitch. They flatter the listener, cushion bad news in soft commercial words and present an order as an opportunity."
behavior_style: "They glide and display, handling everything as though it were the best piece in the showroom."
