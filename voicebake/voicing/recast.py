"""The strategy for a model with our adapter, which is small enough to need the critic's leave for every take."""

from dataclasses import replace

from voicebake.comparison.comparison import Comparison
from voicebake.domain import Rule
from voicebake.engine.interface import Sampling
from voicebake.guards.rulebook import ORDINARY
from voicebake.keys import draw
from voicebake.language.text import wording
from voicebake.voicing import weights
from voicebake.voicing.policy import Policy, twice_the_base, with_the_account
from voicebake.voicing.strategy import Attempt, Strategy

POLICY = Policy("recast", twice_the_base, ORDINARY, frozenset(Rule), most_drift=0.2, least_natural=0.8)
# Without the judge, only the word account can tell that a fact was added or lost.
UNJUDGED = replace(POLICY, name="recast, unjudged", standard=with_the_account(ORDINARY))


class Recast(Strategy):
    def samplings(self, attempt: Attempt) -> tuple[Sampling, ...]:
        """A line's first take is nearly the model's likeliest, which is also its soundest."""
        samplings = super().samplings(attempt)
        if attempt.index or attempt.task.reroll:
            return samplings
        return replace(samplings[0], temperature=samplings[0].temperature * weights.FIRST_TAKES_HEAT), *samplings[1:]

    def expects_a_retry(self, attempt: Attempt) -> bool:
        """Few first takes convince. Written beside one, the others share its tokens until they part from it."""
        return self._is_a_trial(attempt) and not self.is_served

    def score_to_beat(self, attempt: Attempt) -> float:
        """On a server each further take costs a whole request, so any that may be served will do."""
        return weights.CONVINCING_SCORE if self.expects_a_retry(attempt) else 0.0

    def finish(self, attempt: Attempt, written: str) -> str:
        entry = attempt.task.entry
        pair = self.rulebook.compare(entry.subject, super().finish(attempt, written))
        return _with_closing_tag(pair, draw(entry.key, attempt.task.reroll), attempt.worn)


def _with_closing_tag(pair: Comparison, seed: int, worn: frozenset[str]) -> str:
    text = pair.candidate.text
    tags = [tag for tag in pair.vocabulary.culture.closing_tags if not pair.bars_tone(tag) and wording(tag) not in worn]
    is_open = pair.contract.is_spoken and pair.delivery.has_closing_tags and not pair.candidate.social
    if not (tags and is_open and text.endswith(".") and text[-2:-1].isalnum()) or seed / 2**32 > weights.TAG_SHARE:
        return text
    tag = tags[seed % len(tags)]
    return f"{text[:-1]}, {tag}" + "." * tag[-1].isalnum()
