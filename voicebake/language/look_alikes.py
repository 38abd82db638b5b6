"""Characters that a reader cannot see, or takes for others. They are part of a line's key all the same."""

import re
import unicodedata

from voicebake.language.text import straighten

_AS_LATIN = str.maketrans("аеорсухіјѕАВЕКМНОРСТХІЈЅοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "aeopcyxijsABEKMHOPCTXIJSoABEZHIKMNOPTYX")
_DASHES = str.maketrans("‐‑‒–−", "-----")
_UNSEEN_MARKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f]")
# Hyphens, Latin ligatures, and the full-width and mathematical forms of ASCII.
_IMITATION = re.compile("[\u2010\u2011\u037e\u02bc\ufb00-\ufb06\uff01-\uff5e\U0001d400-\U0001d7ff]")


def as_it_looks(text: str) -> str:
    """The text with look-alikes, spacing, quotes and dashes made plain, so that texts compare as they look."""
    if not text.isascii():
        seen = "".join(character for character in text if character.isspace() or not _is_unseen(character))
        text = unicodedata.normalize("NFKC", straighten(seen)).translate(_AS_LATIN).translate(_DASHES)
    return " ".join(text.split())


def first_deceiver(text: str) -> int | None:
    """The index of the first invisible or look-alike character that no emoji or other script needs."""
    if text.isascii() and text.replace("\n", "").isprintable():
        return None
    plain = text.translate(_AS_LATIN)
    has_another_script = any(letter.isalpha() and "LATIN" not in unicodedata.name(letter, "") for letter in plain)
    for index, character in enumerate(text):
        before = text[max(index - 1, 0) : index]
        if character in " \n\r\t":
            continue
        if character.isspace() or _is_unseen(character):
            joins = character in "\u200c\u200d\ufe0e\ufe0f" or character > "\U000e0000"
            if not (joins and ((before and not before.isascii()) or text.startswith("\u20e3", index + 1))):
                return index
        elif (_IMITATION.match(character) or plain[index] != character) and (
            not has_another_script or re.search("[A-Za-z]", before + text[index + 1 : index + 2])
        ):
            return index
    return None


def described(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, 'control character').lower()}"


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) in ("Cf", "Cc") or bool(_UNSEEN_MARKS.match(character))
