"""Compares names regardless of case, accents and punctuation."""

import re
import unicodedata
from functools import lru_cache

# Unicode counts U+02BC as a letter, and people type it as an apostrophe.
NAME_WORD = re.compile(r"[^\W_ʼ]+")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=65536)
def folded(word: str) -> str:
    """The word without capitals and accents."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(_STROKED)


def letters_of(name: str) -> str:
    """A name's folded letters and digits alone: "darvo" for "D'Arvo", and "oldzoe" for "Old Zoë"."""
    return "".join(NAME_WORD.findall(folded(name))) or name
