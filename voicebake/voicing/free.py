"""The strategy for a model without our adapter: it rewrites unguided, and the exact rules and the judge decide."""

from dataclasses import replace

from voicebake.checks.form import most_words
from voicebake.checks.signals import ENTAILMENT
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.contract import CONTRACTS
from voicebake.guards.rulebook import ORDINARY, Standard
from voicebake.voicing.policy import Policy, twice_the_base
from voicebake.voicing.strategy import Attempt, Strategy

_TOKENS_FOR_EACH_WORD = 2


def _token_cap(pair: Comparison) -> int:
    """Room for the longest take that the checks pass, and for the base's markup."""
    return _TOKENS_FOR_EACH_WORD * most_words(pair) + twice_the_base(pair)


# A take that the judge is only fairly sure of is nearly always sound from a capable model, but not from a weak one.
WARY = Policy("free, wary", _token_cap, Standard(ORDINARY.cuts._replace(doubted=0.96)), frozenset([ENTAILMENT.code]))
POLICY = replace(WARY, name="free", standard=ORDINARY, wary=WARY)


class Free(Strategy):
    def score_to_beat(self, attempt: Attempt) -> float:
        """On a server any take that may be served will do, since each further one costs a whole request."""
        return 0.0 if self.is_served else super().score_to_beat(attempt)

    def finish(self, attempt: Attempt, written: str) -> str:
        """Models write a behavior as a sentence, so it is given its base's lower-case start and open end."""
        line, text = attempt.task.entry.line, super().finish(attempt, written)
        if not CONTRACTS[line.kind].is_a_predicate or not text:
            return text
        if line.text[0].islower() and text.split()[0] not in line.text:
            text = text[0].lower() + text[1:]
        return text.removesuffix(".") if line.text[-1].isalnum() and not text.endswith("..") else text
