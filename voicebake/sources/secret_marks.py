"""Recognises a heading, cell, tag or comment that may call a line secret in some other way than `trust: secret`."""

import difflib
import re
from functools import lru_cache

from voicebake.sources.fields import snake_case

TRUST_SECRET = re.compile(r"trust\W{0,4}secret\b", re.IGNORECASE)

# Not a part of a name, as in "secret_room" and "secret.yarn".
_WORD = re.compile(r"(?<![^\W_])(?:top|is|trust)?secrets?(?:_?(?:line|info|only))?(?!\w|\.\w)", re.IGNORECASE)
_DENIED_OR_MEANT_AS_A_NOUN = re.compile(
    r"(?:\b(?:no|not|non|never|the|his|her|my|your|our|their|its)|n['’]t)[ -](?:a )?\Z", re.IGNORECASE
)
_TITLE = re.compile(r"Secrets? (?:of (?:the )?)?(?!Lines?\b|Dialog)[A-Z][a-z]")
_NO = frozenset(
    ["no", "n", "false", "0", "-", "–", "—", "none", "null", "~", "n/a", "off", "surface", "real", "public", "☐"]
)


def says_secret(text: str) -> bool:
    """True for "secret" and "keep this secret", and false for "not secret", "the secret door" and "Secret Agent"."""
    if "secret" not in text.lower():
        return False
    return bool(TRUST_SECRET.search(text)) or any(
        not _DENIED_OR_MEANT_AS_A_NOUN.search(text, max(word.start() - 12, 0), word.start())
        and not _TITLE.match(text, word.start())
        for word in _WORD.finditer(text)
    )


def marks_a_secret(name: str, value: str) -> bool:
    """Either the value says so, or the name asks and the value is no denial."""
    return says_secret(value) or (_asks_about_secrecy(name) and value.lower() not in _NO)


@lru_cache(maxsize=4096)
def _asks_about_secrecy(name: str) -> bool:
    words = re.findall("[a-z]+", snake_case(name[:200]))
    # secret_severity is about the NPC, and says nothing of one line.
    return "severity" not in words and (
        "secrecy" in words or bool(difflib.get_close_matches("secret", words, n=1, cutoff=0.83))
    )
