"""Finds a secret's words inside other text, where they would reach a prompt or a pack."""

from collections import defaultdict
from collections.abc import Iterable

from voicebake.domain import Entry, Trust
from voicebake.language.text import wording

# A shorter secret counts only as a whole text: two words turn up by chance.
_OPENING_WORDS = 3


class Secrets:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_opening: dict[tuple[str, ...], dict[int, dict[tuple[str, ...], Entry]]] = defaultdict(dict)
        for entry in entries:
            if entry.line.trust is Trust.SECRET and (words := tuple(wording(entry.line.text).split())):
                self._by_opening[words[:_OPENING_WORDS]].setdefault(len(words), {}).setdefault(words, entry)

    def found_in(self, text: str) -> Entry | None:
        words = tuple(wording(text).split()) if self._by_opening else ()
        for start in range(max(len(words) - _OPENING_WORDS + 1, 1)):
            for length, secrets in self._by_opening.get(words[start : start + _OPENING_WORDS], {}).items():
                if secret := secrets.get(words[start : start + length]):
                    return secret
        return None
