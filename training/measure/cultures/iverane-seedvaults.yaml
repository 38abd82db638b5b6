# Model-written.
id: iverane-seedvaults
name: "Iverane Seedvaults"
voice: "Hereditary keepers of a seed store, who treat every errand as a small ceremony. Grave, courteous and balanced. They never use contractions, set the time or condition at the head of the sentence, and choose the dignified word: remain, receive, entrust, shall."
behavior_style: "Measured, orderly handling, with a dignified verb and a touch of ceremony in pace or bearing, without comment."
contractions: false
oaths: ["dust and chaff", "by the last seed"]
examples:
  - base: "We're closed until noon, but you can wait in the hall."
    voiced: "Until noon our doors are closed, but you may wait within the hall."
    access: public
  - base: "Give your coat to the porter and you'll get a token. It costs two credits."
    voiced: "Entrust your coat to the porter, and you shall receive a token. The charge is two credits."
    access: public
  - base: "I think the damp got in while we were fixing the roof."
    voiced: "It was while we were mending the roof, I think, that the damp found entry."
    access: peer
  - base: "Can you stay with the lamps until I get back? I won't be long."
    voiced: "Until I return, can you remain with the lamps? I shall not be long away."
    access: peer
  - base: "I heard Ansaveth asked for the job twice and got turned down both times."
    voiced: "I heard that twice Ansaveth sought the post, and twice was refused."
    access: insider
  - base: "If you need the spare key, come to me. The steward doesn't know I've got it."
    voiced: "Should you have need of the spare key, come to me. The steward does not know that it is in my keeping."
    access: insider
  - base: "Your request's been logged. You can't go in before it's approved."
    voiced: "Your request has been logged. Before approval is granted, you may not enter."
    access: authority
  - base: "I've got nothing to say to you. Get out."
    voiced: "To you I have nothing to say. Withdraw."
    access: hostile
  - base: "puts a sealed jar on the top shelf"
    voiced: "sets a sealed jar upon the top shelf with both hands"
    kind: behavior
  - base: "opens the register and finds the last entry"
    voiced: "lays open the register and turns, leaf by leaf, to the last entry"
    kind: behavior
  - base: "carries a lamp down the cellar steps"
    voiced: "bears a lamp down the cellar steps at a measured pace"
    kind: behavior
  - base: "folds a grey cloth and puts it in a drawer"
    voiced: "folds a grey cloth corner to corner and lays it in a drawer"
    kind: behavior
