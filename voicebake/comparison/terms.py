"""Extracts what must survive verbatim: names and glossary terms."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from voicebake.language import english, word_roles
from voicebake.language.words import Match, Phrases, Word


def shouted(words: Sequence[Word]) -> set[int]:
    """Indexes of words whose capitals are a raised voice. A lone "EVA" within a sentence may be a code."""
    found: set[int] = set()
    spelt = [word for word in words if word.kind == "word" and word.raw[:1].isalpha()]
    quiet_sentences = {word.sentence for word in spelt if not word.raw.isupper()}
    for (sentence, is_upper), members in groupby(spelt, key=lambda word: (word.sentence, word.raw.isupper())):
        run = list(members)
        long = [word for word in run if len(word.raw) > 1]
        has_a_plain_word = any(not word.is_content or word.text in english.INTERJECTIONS for word in long)
        if is_upper and long and (has_a_plain_word or len(long) > 2 or sentence not in quiet_sentences):
            found.update(word.index for word in run if not any(map(str.isdigit, word.raw)))
    return found


def names(words: Sequence[Word], known: Sequence[str] = ()) -> Iterator[tuple[Word, ...]]:
    """Runs of capitalised words. A capital that only opens a sentence is not enough."""
    known_words = {part.lower() for name in known for part in re.findall(r"\w+", name)}
    plain = {index for index in shouted(words) if words[index].text not in known_words or not words[index].is_content}
    index = 0
    while index < len(words):
        end = index
        while end < len(words) and end not in plain and _goes_on(words, index, end):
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


def _goes_on(words: Sequence[Word], start: int, index: int) -> bool:
    """Whether the word at `index` belongs to the name that begins at `start`."""
    word = words[index]
    if index == start:
        return word.is_capitalised
    if word.opens_sentence or word.text in english.DAYS or words[index - 1].text in english.DAYS:
        return False
    is_given = start > 0 and words[start - 1].text in word_roles.GIVING_VERBS
    return word.is_capitalised or (word.kind == "word" and word.text[0].isdigit() and not is_given)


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
