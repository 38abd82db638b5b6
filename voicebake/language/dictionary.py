"""Dictionary look-ups: lemmas, stems and parts of speech. The dictionary loads on first use."""

from functools import cache, lru_cache
from typing import Any

from voicebake.language.word_tables import inflector


@lru_cache(maxsize=16384)
def _lemmas_by_part(word: str) -> dict[str, tuple[str, ...]]:
    return dict(inflector().getAllLemmas(word))


@cache
def _stemmer() -> Any:
    import snowballstemmer

    return snowballstemmer.stemmer("english")


@lru_cache(maxsize=16384)
def lemmas(word: str) -> frozenset[str]:
    found = {lemma for group in _lemmas_by_part(word).values() for lemma in group}
    return frozenset(found or {word.removesuffix("s")}) | {word}


@lru_cache(maxsize=16384)
def roots(word: str) -> frozenset[str]:
    """The stems of a word's lemmas. Those of two forms of one word, such as "took" and "taking", overlap."""
    return frozenset(_stemmer().stemWord(lemma[:40]) for lemma in lemmas(word))


def is_known(word: str) -> bool:
    return bool(_lemmas_by_part(word))


def can_be(word: str, part: str) -> bool:
    """Whether a word can be this part of speech: NOUN, VERB, ADJ or ADV."""
    return part in _lemmas_by_part(word)


def is_bare_verb(word: str) -> bool:
    return word in _lemmas_by_part(word).get("VERB", ())


def is_plural(word: str) -> bool:
    return any(lemma != word for lemma in _lemmas_by_part(word).get("NOUN", ())[:1])


def plain_degree(word: str) -> str | None:
    """What a comparative or a superlative is formed from: "near" for "nearest"."""
    if (
        word.endswith("est")
        or word in ("better", "worse", "worst")
        or (word.endswith("er") and not can_be(word, "NOUN"))
    ):
        parts = _lemmas_by_part(word)
        return next((lemma for lemma in (*parts.get("ADJ", ()), *parts.get("ADV", ())) if lemma != word), None)
    return None


def is_third_person_verb(word: str) -> bool:
    return word.endswith("s") and not is_bare_verb(word) and (can_be(word, "VERB") or not is_known(word))
