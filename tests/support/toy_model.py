"""A careless stand-in for a model, under the real sampler, so that a take's seed and temperature count."""

import re

import numpy as np

from voicebake.engine.sampler import Distribution, PartialTake
from voicebake.keys import draw

_PIECE = re.compile(r" ?\w+|'\w+| ?\S")
_SIZE = 256
_TEMPTATIONS = {" probably": -1.6, " sergeant": -1.9, " never": -2.1, "'s": -2.0, "'ll": -2.2, " up": -2.2, ",": -2.0}


class ToyModel:
    """It mostly copies its base, and is always tempted to skip a word or to add a fault."""

    adds_space = False

    def __init__(self, base):
        self._base = _PIECE.findall(base)
        self._pieces = ["", *dict.fromkeys(_PIECE.findall("".join([base, *_TEMPTATIONS])))]

    def piece(self, token):
        return self._pieces[token].encode() if token < len(self._pieces) else b""

    def ends_text(self, token):
        return token == 0

    def logits(self, text):
        ahead = [piece.strip().lower() for piece in self._base]
        for written in _PIECE.findall(text.lower()):
            if written.strip() in ahead[:3]:
                del ahead[: ahead.index(written.strip()) + 1]
        following, after_that = [*ahead, "", ""][:2]
        # Double precision keeps the rounding of one CPU's vector instructions out of the golden values.
        logits = -7 - np.arange(_SIZE) / _SIZE
        for token, piece in enumerate(self._pieces):
            liking = {after_that: -2.0, following: 0.0 if ahead else 3.0}.get(piece.strip().lower())
            logits[token] = (_TEMPTATIONS.get(piece, -6.0) if liking is None else liking) + draw(text, piece) / 2**33
        return logits


def sample(base, take, max_tokens):
    model = ToyModel(base)
    draft = PartialTake(take)
    while draft.write(Distribution(model.logits(draft.data.decode())), model, max_tokens) is not None:
        pass
    return draft.completion()
