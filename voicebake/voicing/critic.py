"""The chances that a take reads naturally, and that it is better than its base. `make critic` fits the weights."""

import json
import math
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voicebake.comparison.comparison import Comparison
from voicebake.domain import Signals
from voicebake.guards.guards import Ruling

WEIGHTS = Path(__file__).with_name("critic.json")
# Further out, a sign means no more than it does here.
_MOST_WORDS, _SUREST = 6, 0.999
# For a server's takes, which come without one.
_USUAL_SURPRISE = 0.4


class Taste(NamedTuple):
    natural: float
    better: float


def signs(pair: Comparison, signals: Signals) -> dict[str, float]:
    """The judge's impression, and what it cannot see: the model's surprise, the culture, and the social phrases."""
    base, take = pair.sides
    own = sum(word.text in pair.vocabulary.own_words for word in pair.new_words)
    likeness = SequenceMatcher(None, [word.text for word in base.words], [word.text for word in take.words]).ratio()
    counts = {
        "new words": len(pair.new_words) - own,
        "the culture's words": own,
        "lost words": sum(not take.has(word) for word in base.content),
        "social phrases": len(take.social) - len(base.social),
        "new sentences": len(take.sentences) - len(base.sentences),
        "new phrases": len(take.phrases) - len(base.phrases),
    }
    found = {name: float(max(min(count, _MOST_WORDS), -_MOST_WORDS)) for name, count in counts.items()}
    found |= {"always": 1, "likeness": likeness, "no new word": not pair.new_words, "tell": bool(pair.subject.tell)}
    found["growth"] = math.log((len(take.words) + 1) / (len(base.words) + 1))
    surprise = _USUAL_SURPRISE if signals.surprise is None else signals.surprise
    found |= {"surprise": surprise, "all surprise": math.sqrt(surprise * len(take.words))}
    if signals.impression:
        found["doubt"] = -math.log(1 - min(signals.faithfulness, _SUREST))
        found["seems natural"], found["seems better"] = signals.impression
    return found


@cache
def _weights(kind: str, *, is_judged: bool) -> dict[str, list[float]]:
    return dict(json.loads(WEIGHTS.read_bytes())["judged" if is_judged else "unjudged"][kind])


def taste(ruling: Ruling) -> Taste:
    pair, signals, _ = ruling
    weights, found = _weights(pair.subject.kind, is_judged=bool(signals.impression)), signs(pair, signals)
    odds = (sum(weights[name][head] * value for name, value in found.items()) for head in range(2))
    return Taste(*((1 + math.tanh(value / 2)) / 2 for value in odds))
