"""Finds NPCs' names in a text. A word that may be a name counts as one, since passing a line through is safe."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from voicebake.language import word_roles
from voicebake.language.name_or_word import is_a_name_here, is_ordinary
from voicebake.language.spelling import NAME_WORD, folded, letters_of
from voicebake.language.text import straighten

Form = tuple[str, ...]

_PARTS = re.compile(r"[\s_]+")
_WITHIN_A_NAME = re.compile(r"\.? *#?|[-_'’‘ʼ`´]")


class Cast:
    """Everyone who can be named."""

    def __init__(self, names: Iterable[str]) -> None:
        self._bearers = Counter[Form]()
        self._as_written: set[Form] = set()
        self._capitalised: set[Form] = set()
        self._lengths: dict[str, set[int]] = defaultdict(set)  # by first word
        for name in names:
            self._as_written.add(tuple(NAME_WORD.findall(name)))
            self._capitalised.update(() if name.islower() else _forms(name))
            for form in _forms(name):
                self._bearers[form] += 1
                self._lengths[form[0]].add(len(form))

    def named_in(self, text: str, speaker: str) -> tuple[tuple[str, ...], bool]:
        """The names in `text`, and whether any belongs to someone other than the speaker."""
        words = tuple(map(folded, NAME_WORD.findall(text)))
        if self._lengths.keys().isdisjoint(words):
            return (), False
        matches = list(NAME_WORD.finditer(text))
        names, names_another, covered = set[str](), False, 0
        for start, word in enumerate(words):
            for length in sorted(self._lengths.get(word, ()), reverse=True):
                form, span = words[start : start + length], matches[start : start + length]
                if len(form) == length and form in self._bearers and self._is_a_name(form, text, span):
                    names.add(straighten(text[span[0].start() : span[-1].end()]))
                    # The surname in a speaker's own full name is not a relative's.
                    if start + length > covered:
                        names_another |= self._bearers[form] > (form in _forms(speaker))
                        covered = start + length
        return tuple(sorted(names)), names_another

    def _is_a_name(self, form: Form, text: str, span: Sequence[re.Match[str]]) -> bool:
        typed = tuple(match[0] for match in span)
        # Scripts label speakers as "lich" or "last demon boss". Such words are names only where they stand out.
        if form not in self._capitalised:
            if typed[0].islower() and not text.islower():
                return False
            if len(form) == 1 and form not in self._as_written and is_ordinary(form[0]):
                return False
        if len(span) == 1:
            return is_a_name_here(text, *span[0].span())
        if typed in self._as_written:
            return True
        gaps = (text[before.end() : after.start()] for before, after in pairwise(span))
        return all(map(_WITHIN_A_NAME.fullmatch, gaps)) and (
            not typed[-1].islower() or not all(is_ordinary(folded(word)) for word in typed)
        )


@lru_cache(maxsize=4096)
def _forms(name: str) -> frozenset[Form]:
    """The whole name, and the first and last of its parts that are neither a title nor an initial."""
    parts = _PARTS.split(name)
    # What follows "of" or "the" in "Orla of the Marsh" is a place or an epithet.
    end = next((i for i, part in enumerate(parts) if i and part.lower() in ("of", "the", "from", "in")), len(parts))
    own = [
        part
        for part in parts[:end]
        if len(letters := letters_of(part)) > 1
        and letters.isalpha()
        and letters not in word_roles.TITLES
        and (not part.islower() or name.islower())
    ]
    spellings = [name, *own[:1], *own[-1:]]
    forms = {tuple(map(folded, NAME_WORD.findall(spelling))) for spelling in spellings}
    # "D'Arvo" is also typed without its apostrophe.
    forms |= {(letters_of(spelling),) for spelling in spellings if " " not in spelling}
    return frozenset(forms - {(), ("i",)})
