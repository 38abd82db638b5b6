"""Chooses each take's next token from a row of logits."""

import math
import random
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voicebake.engine.interface import Completion, Sampling

TOP_K = 32
MIN_P = 0.05
# One rare word should not make a whole line look garbled.
_MOST_SURPRISE = 6.0

Logits = NDArray[np.float32]


class TokenTable(Protocol):
    adds_space: bool  # before a text, as SentencePiece does; that space is no part of a reply

    def piece(self, token: int) -> bytes: ...

    def ends_text(self, token: int) -> bool: ...


class Distribution:
    """The part of a row of logits that sampling needs, worked out once for all the takes on a branch."""

    def __init__(self, logits: Logits) -> None:
        self._logits = logits
        self.best = int(logits.argmax())
        self._peak = float(logits[self.best])
        self._normaliser = self._peak + math.log(float(np.exp(logits - self._peak).sum()))

    def likely(self, temperature: float) -> dict[int, float]:
        """The tokens that may be sampled, in order of their ids, each with its odds against the best."""
        # Few tokens are this near the peak, so cutting here first spares sorting the vocabulary.
        tokens = np.flatnonzero(self._logits >= self._peak + temperature * math.log(MIN_P))
        if len(tokens) > TOP_K:
            tokens = np.sort(tokens[np.argpartition(self._logits[tokens], -TOP_K)[-TOP_K:]])
        return {token: math.exp((float(self._logits[token]) - self._peak) / temperature) for token in tokens.tolist()}

    def log_probability(self, token: int) -> float:
        return float(self._logits[token]) - self._normaliser


class PartialTake:
    """One take while it is being written."""

    def __init__(self, sampling: Sampling) -> None:
        self.sampling, self._random = sampling, random.Random(sampling.seed)
        self._surprises: list[float] = []
        self.data, self.tokens, self.cut_off = b"", 0, False

    def write(self, distribution: Distribution, table: TokenTable, max_tokens: int) -> int | None:
        """Adds a token and returns it, or returns None when the take is over."""
        token = self._choose(distribution)
        self._surprises.append(min(-distribution.log_probability(token), _MOST_SURPRISE))
        if table.ends_text(token):
            return None
        piece = table.piece(token)
        self.data += piece.removeprefix(b" ") if table.adds_space and not self.tokens else piece
        self.tokens += 1
        self.cut_off = self.tokens >= max_tokens
        return None if self.cut_off else token

    def completion(self) -> Completion:
        surprise = sum(self._surprises) / len(self._surprises) if self._surprises else None
        return Completion(self.data.decode(errors="replace"), self.cut_off, surprise)

    def _choose(self, distribution: Distribution) -> int:
        if self.sampling.temperature <= 0:
            return distribution.best
        odds = distribution.likely(self.sampling.temperature)
        return self._random.choices(list(odds), list(odds.values()))[0]
