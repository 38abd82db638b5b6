"""Phrases that tell the player nothing, in any culture, when punctuation sets them off."""


def _listed(text: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in text.split(","))


# A recast may add these.
ASIDES = _listed("mind, mind you, see, you see, you know, I mean, eh")
WARM_BEATS = _listed(
    """you all right, that help, how's that sound, need a hand, what about you, you keeping well, anything else,
    are you keeping well, good to see you, mind how you go, need anything else, take care"""
)
CLOSING_BEATS = _listed("that's all, that is all, that's it, that is it, that is all there is to it")
LEAVING_BEATS = _listed(
    """uh, can't stop, can't stay, got to go, got to run, got to get on, got things to do, got somewhere to be,
    I must go, I have to go, I need to go, I have got to go, I need to be going, I need to get on"""
)
# A person may add these too.
COURTESIES = _listed(
    """no problem, no worries, no trouble, no rush, thanks, thank you, sorry, I am sorry, excuse me, of course, sure,
    honestly, see you, see you around, see you later, good day, good morning, go on, come on, there you go,
    here you go, you hear, got it, understood, all right, I have got somewhere to be"""
)
