"""What it takes for a tell to be heard in the sentence itself."""

from collections import Counter

from voicebake.checks.comparison import Comparison
from voicebake.checks.side import Side
from voicebake.domain import Tell
from voicebake.language import english

_SHORTEST_WHOLE_SENTENCE = 3  # in words
# Splitting a sentence doubles these without a stumble.
_GLUE = english.BE | english.AUXILIARIES | {"'s"}


def is_heard(pair: Comparison) -> bool:
    tell, (base, candidate) = pair.subject.tell, pair.sides
    if tell is Tell.NERVOUS:
        said, again = (Counter(word.text for word in side.plain) for side in pair.sides)
        return any(count > max(said[text], 1) for text, count in again.items() if text not in _GLUE)
    if tell is Tell.ANGRY:
        is_chopped = len(candidate.sentences) > len(base.sentences) or len(base.content) <= 2
        return is_chopped and len(candidate.text.split()) < len(base.text.split())
    if tell is Tell.GUARDED:
        is_spelt_out = all(word.raw or word.text == "'s" for word in candidate.plain)
        return is_spelt_out and _fragments(candidate) <= _fragments(base) and _heads(candidate) >= _heads(base)
    if tell is Tell.ROUTINE_DEVIATION:
        return candidate.text.count("...") > base.text.count("...")
    return len(candidate.social) > len(base.social)


def may_clip(pair: Comparison) -> bool:
    """Whether a take may contract words and drop small ones. A guarded speaker spells everything out."""
    return pair.vocabulary.culture.contractions and pair.subject.tell is not Tell.GUARDED


def _fragments(side: Side) -> int:
    lengths = Counter(word.sentence for word in side.plain)
    return sum(length < _SHORTEST_WHOLE_SENTENCE for length in lengths.values())


def _heads(side: Side) -> int:
    """The words that clipped speech loses first."""
    return sum(word.text in english.ARTICLES or word.text in english.SUBJECTS for word in side.plain)
