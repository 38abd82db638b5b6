"""Whether one text may be a rewording of another, or an earlier wording of a secret."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import cached_property

from voicebake.domain import Entry, Line
from voicebake.language.english import FUNCTION_WORDS
from voicebake.language.text import wording
from voicebake.plan.secrets import Secrets
from voicebake.review.ledger.records import Record

_SIMILAR_WORDS, _SIMILAR_LETTERS = 0.6, 0.8
# One typo changes most of a short line's words, so there the letters count too.
_SHORT_WORDS = 4


class FormerSecrets:
    """The ledger keeps what a line said before it was made secret, which must not turn up beside another line."""

    def __init__(self, secrets: Secrets, entries: Iterable[Entry], unvoiced: Sequence[Line]) -> None:
        self._secrets, self._entries, self._unvoiced = secrets, entries, unvoiced

    def held_in(self, record: Record) -> bool:
        return bool(self._secrets.found_in(record.base) or self._secrets.found_in(record.voiced or ""))

    def may_have_been(self, old_base: str) -> bool:
        """Whether any secret, whoever says it now, reads like this text or has half of its content words."""
        text = wording(old_base)
        words = set(text.split())
        content = words - FUNCTION_WORDS
        for secret, its_words in self._wordings.items():
            if content and 2 * len(content & its_words) >= len(content):
                return True
            may_be_alike = len(its_words) <= _SHORT_WORDS or 2 * len(words & its_words) >= len(words)
            if may_be_alike and similarity(text, secret):
                return True
        return False

    @cached_property
    def _wordings(self) -> dict[str, set[str]]:
        lines = (*(entry.line for entry in self._entries if entry.passthrough), *self._unvoiced)
        texts = (wording(line.text) for line in lines if is_secret(line, self._secrets))
        return {text: set(text.split()) for text in texts}


def is_secret(line: Line, secrets: Secrets) -> bool:
    return line.is_secret or bool(secrets.found_in(line.text))


def clues(text: str) -> list[str]:
    """What a rewording is likely to keep: words, and in a short line pairs of letters."""
    words = (plain := wording(text)).split()
    letter_pairs = [plain[start : start + 2] for start in range(len(plain))] if len(words) <= _SHORT_WORDS else []
    return list(dict.fromkeys([*words, *letter_pairs]))


def similarity(old: str, new: str) -> tuple[float, ...]:
    """A score that is higher the more alike two texts are, and empty for unlike texts."""
    words = SequenceMatcher(None, old.split()[:80], new.split()[:80]).ratio()
    letters = SequenceMatcher(None, old[:400], new[:400])
    is_short = len(new.split()) <= _SHORT_WORDS
    is_alike = words >= _SIMILAR_WORDS or (is_short and letters.ratio() >= _SIMILAR_LETTERS)
    return (words, letters.quick_ratio()) if is_alike else ()
