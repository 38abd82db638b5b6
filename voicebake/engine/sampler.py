"""Chooses each take's next token from a row of logits."""

import codecs
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voicebake.engine.interface import FORBIDDEN, MOST_BIAS, PART_OF_A_CHARACTER, Completion, Guide, Sampling

TOP_K = 32
MIN_P = 0.05
# A guide that leaves only tokens this unlikely has cornered the take, and what follows would be nonsense.
_HOPELESS_LOG_PROBABILITY = -18.0
# One word that the guide insisted on should not make a whole line look garbled.
_MOST_SURPRISE = 6.0

Logits = NDArray[np.float32]


class TokenTable(Protocol):
    end_token: int
    adds_space: bool  # before a text, as SentencePiece does; that space is no part of a reply

    def text_tokens(self, text: str) -> list[int]: ...

    def piece(self, token: int) -> bytes: ...

    def ends_text(self, token: int) -> bool: ...


class Distribution:
    """The part of a row of logits that sampling needs, worked out once for all the takes on a branch."""

    def __init__(self, logits: Logits) -> None:
        self._logits = logits
        self.top: list[int] = np.sort(np.argpartition(logits, -TOP_K)[-TOP_K:]).tolist()
        peak = float(logits.max())
        self._normaliser = peak + math.log(float(np.exp(logits - peak).sum()))

    def log_probability(self, token: int) -> float:
        return float(self._logits[token]) - self._normaliser


@dataclass(slots=True)
class PartialTake:
    """One take while it is being written."""

    sampling: Sampling
    forced: list[int]
    random: random.Random
    data: bytes = b""
    tokens: int = 0
    surprises: list[float] = field(default_factory=list)
    cut_off: bool = False

    @classmethod
    def begin(cls, sampling: Sampling, table: TokenTable) -> "PartialTake":
        return cls(sampling, list(table.text_tokens(sampling.opening)), random.Random(sampling.seed))

    def write(self, distribution: Distribution, table: TokenTable, max_tokens: int) -> int | None:
        """Adds a token and returns it, or returns None when the take is over."""
        if self.forced and self._may_open_with_a_space(table):
            spaced = list(table.text_tokens(f" {self.sampling.opening}"))
            self.forced = max(spaced, self.forced, key=lambda tokens: distribution.log_probability(tokens[0]))
        if self.forced:
            token = self.forced.pop(0)
        elif (chosen := self._choose(distribution, table)) is None:
            self.cut_off = True
            return None
        else:
            token = chosen
            self.surprises.append(min(-distribution.log_probability(token), _MOST_SURPRISE))
        if table.ends_text(token):
            return None
        self.data += self._piece(token, table)
        self.tokens += 1
        self.cut_off = self.tokens >= max_tokens
        return None if self.cut_off else token

    def completion(self) -> Completion:
        surprise = sum(self.surprises) / len(self.surprises) if self.surprises else None
        return Completion(self.data.decode(errors="replace"), self.cut_off, surprise)

    def _may_open_with_a_space(self, table: TokenTable) -> bool:
        """Whether it does is left to the model: Mistral's replies do, and Zephyr's, after a line break, do not."""
        return table.adds_space and not self.tokens

    def _piece(self, token: int, table: TokenTable) -> bytes:
        piece = table.piece(token)
        return piece.removeprefix(b" ") if self._may_open_with_a_space(table) else piece

    def _choose(self, distribution: Distribution, table: TokenTable) -> int | None:
        scores = self._scores(distribution, table)
        best = max(scores, key=scores.__getitem__)
        if scores[best] < _HOPELESS_LOG_PROBABILITY:
            return None
        if self.sampling.temperature <= 0:
            return best
        weights = {
            token: math.exp((score - scores[best]) / self.sampling.temperature) for token, score in scores.items()
        }
        likely = [token for token, weight in weights.items() if weight >= MIN_P]
        return self.random.choices(likely, [weights[token] for token in likely])[0]

    def _scores(self, distribution: Distribution, table: TokenTable) -> dict[int, float]:
        guide, tokens = self.sampling.guide, set(distribution.top)
        if not guide:
            return {token: distribution.log_probability(token) for token in distribution.top}
        text = self.data.decode(errors="ignore")
        tokens.update(self._proposed(guide, text, table))
        tokens.add(table.end_token)
        scores, best = {}, FORBIDDEN
        for token in sorted(tokens, key=distribution.log_probability, reverse=True):
            score = distribution.log_probability(token)
            if score + MOST_BIAS < best + self.sampling.temperature * math.log(MIN_P):
                break
            if table.ends_text(token):
                score += guide.bias(text, "")
            elif table.piece(token):
                score += self._bias(guide, text, self._piece(token, table))
            else:
                score = FORBIDDEN
            scores[token], best = score, max(best, score)
        return scores

    def _proposed(self, guide: Guide, text: str, table: TokenTable) -> Iterator[int]:
        """The next token of each proposal. A space, or a byte of a character, may be a token and already written."""
        proposals = guide.proposals(text)
        if self._may_open_with_a_space(table):
            proposals += tuple(f" {proposal}" for proposal in proposals)
        unfinished = self.data[len(text.encode()) :]
        for proposal in proposals:
            spelt = b""
            for token in table.text_tokens(proposal.removeprefix(" ") if text.endswith(" ") else proposal):
                if spelt == unfinished:
                    yield token
                    break
                spelt += table.piece(token)

    def _bias(self, guide: Guide, text: str, piece: bytes) -> float:
        try:
            whole, used = codecs.utf_8_decode(self.data + piece)
        except UnicodeDecodeError:
            return FORBIDDEN
        # An unfinished character is judged in full with the piece that completes it.
        bias = guide.bias(text, PART_OF_A_CHARACTER) if used < len(self.data + piece) else 0.0
        return bias + (guide.bias(text, whole[len(text) :]) if whole != text else 0.0)
