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
    """The most tokens for a take: room for the longest that the checks pass, and for the base's markup."""
    return _TOKENS_FOR_EACH_WORD * most_words(pair) + twice_the_base(pair)


# The policy for a model that often slips: it blocks a take that the judge is only fairly sure of.
WARY = Policy("free, wary", _token_cap, Standard(ORDINARY.cuts._replace(doubted=0.93)), frozenset([ENTAILMENT.code]))
# Stricter than `check`, since a doubted take only costs another.
POLICY = replace(WARY, name="free", standard=Standard(ORDINARY.cuts._replace(doubted=0.85)), wary=WARY)


class Free(Strategy):
    def finish(self, attempt: Attempt, written: str) -> str:
        """The take to examine. Models write a behavior as a sentence, so its capital and full stop are undone."""
        line, text = attempt.task.entry.line, super().finish(attempt, written)
        if not CONTRACTS[line.kind].is_a_predicate or not text:
            return text
        if line.text[0].islower() and text.split()[0] not in line.text:
            text = text[0].lower() + text[1:]
        return text.removesuffix(".") if line.text[-1].isalnum() and not text.endswith("..") else text
