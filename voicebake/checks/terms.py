"""Extracts what must survive verbatim: names and glossary terms."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from voicebake.language import english
from voicebake.language.words import Match, Phrases, Word


def names(words: Sequence[Word], known: Sequence[str] = ()) -> Iterator[tuple[Word, ...]]:
    """Runs of capitalised words. A capital that only opens a sentence is not enough."""
    known_words = {part.lower() for name in known for part in re.findall(r"\w+", name)}
    index = 0
    while index < len(words):
        end = index
        while end < len(words) and (words[end].is_capitalised or (end > index and _is_label(words[end]))):
            end += 1
        run = tuple(words[index:end])
        if run and run[0].opens_sentence and run[0].text not in known_words:
            first = run[0]
            is_ordinary = not first.is_content or first.text in english.OPENING_VERBS or first.text in english.CARDINALS
            is_code = any(character.isdigit() for character in first.raw) or first.raw[1:2].isupper()
            if is_ordinary or (len(run) == 1 and not is_code):
                run = run[1:]
        if run and run[0].is_capitalised:
            yield run
        index = max(end, index + 1)


def _is_label(word: Word) -> bool:
    return word.kind == "word" and word.text[0].isdigit()


@lru_cache(maxsize=256)
def _glossary(terms: tuple[str, ...]) -> Phrases[str]:
    return Phrases.of(terms, plurals=True)


def glossary_terms(words: Sequence[Word], terms: tuple[str, ...], *, nouns_only: bool = False) -> Iterator[Match[str]]:
    for match in _glossary(terms).find(words):
        first = match.words[0]
        before = words[first.index - 1].text if first.index else ""
        after = words[first.index + 1].text if first.index + 1 < len(words) else ""
        # "Insert the fuse" is not about the technology, and "the reach of the crane" is not about the place.
        is_verb = len(match.words) == 1 and before not in english.DETERMINERS and after in english.DETERMINERS
        is_lower_case = not match.label.islower() and not any(word.is_capitalised for word in match.words[-1:])
        if not (nouns_only and (is_verb or is_lower_case)):
            yield match


def spelling(text: str, words: Sequence[Word]) -> str:
    return re.sub(r"['’]s$", "", text[words[0].start : words[-1].end])
