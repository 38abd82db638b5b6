"""Undoes habits of the adapter that spoil a take which is otherwise good."""

import re
from itertools import pairwise

from voicebake.comparison.comparison import Comparison

_LOOSE_END = re.compile(
    r"(\w+)\. ((?:When|Whenever|Before|After|While|Where) [^,.?!]+|Only|Lately|Today|Any more)(?=\.)"
)


def with_loose_ends_joined(base: str, text: str) -> str:
    """The take with a cut-off clause joined up again, as in "Bend your knees. When you punch"."""

    def mended(cut: re.Match[str]) -> str:
        joined = f"{cut[1]} {cut[2][0].lower()}{cut[2][1:]}"
        joint = re.search(rf"\b{cut[1]}(,?) {cut[2].split()[0]}\b", base, re.IGNORECASE)
        return joined.replace(" ", f"{joint[1]} ", 1) if joint else cut[0]

    return _LOOSE_END.sub(mended, text)


def with_its_exclamation(base: str, text: str) -> str:
    """The take with its base's closing "!" put back, where the model made it a full stop."""
    is_flattened = base.endswith("!") and "!" not in text and text.endswith(".") and not text.endswith("..")
    return f"{text[:-1]}!" if is_flattened else text


def with_one_oath(pair: Comparison) -> str:
    """The take with each run of oaths cut to its first, unless the base has several oaths too."""
    text, oaths = pair.candidate.text, pair.vocabulary.oaths_in(pair.candidate.words)
    if len(pair.vocabulary.oaths_in(pair.base.words)) > 1:
        return text
    for first, second in reversed(list(pairwise(oaths))):
        if not text[first.words[-1].end : second.words[0].start].strip(" ,.!"):
            text = text[: first.words[-1].end] + text[second.words[-1].end :]
    return text
