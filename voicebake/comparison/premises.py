"""Two texts as the judge reads them: whole sentences in standard spelling, without fillers, oaths or markup."""

import re
from collections.abc import Container

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.language.markup import context_prefix
from voicebake.language.text import straighten

# Social phrases that may be a fact in a base, as "I have to go." is.
_MAY_TELL = ("beat", "farewell")


def premises(pair: Comparison) -> tuple[str, str]:
    kept = _MAY_TELL if any(match.label in _MAY_TELL for match in pair.base.social) else ()
    base, candidate = (_in_standard_words(without_beats(side, kept), pair.vocabulary.dialect) for side in pair.sides)
    base, candidate = pair.contract.frame.format(base), pair.contract.frame.format(candidate)
    return base[:1].upper() + base[1:], candidate[:1].upper() + candidate[1:]


def _in_standard_words(text: str, dialect: tuple[tuple[str, str], ...]) -> str:
    standard = dict(dialect)
    return re.sub(r"\w+(?:'\w+)*", lambda word: standard.get(word[0].lower(), word[0]), straighten(text))


def without_beats(side: Side, but: Container[str] = ()) -> str:
    """The text without its social phrases, except for those with these labels."""
    text = side.text
    for match in sorted((m for m in side.social if m.label not in but), key=lambda match: -match.indexes.start):
        start, stop = match.indexes.start, match.indexes.stop
        if start and side.words[start - 1].text == ",":
            # ", eh?" makes no question of a statement.
            is_tag = side.near(match.words[-1], 1) == "?" and match.label != "address"
            text = text[: side.words[start - 1].start] + "." * is_tag + text[match.words[-1].end + is_tag :]
        else:
            text = text[: match.words[0].start] + text[side.words[min(stop, len(side.words) - 1)].end :]
    text = text.removeprefix(context_prefix(side.text))
    # Square brackets would let a line spell one of the model's own tokens.
    return " ".join(text.replace("[", "(").replace("]", ")").split()) or side.text
