"""Checks for garbled words, and for neighbouring words that no speaker would put together."""

from collections.abc import Iterator
from itertools import pairwise

from voicebake.checks.check import Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.domain import Finding
from voicebake.language import dictionary, english, forms, word_roles
from voicebake.language.words import Word

GRAMMAR = Check("form.grammar", "Two neighbouring words do not go together, or a word is garbled.")

# "'d" opens into "would" but may stand for "had".
_PLAIN_MODALS = english.MODALS - {"would"}


@finds(GRAMMAR)
def check_grammar(pair: Comparison) -> Iterator[Finding]:
    candidate = pair.candidate
    for first, second in pairwise(candidate.words):
        if (first.text, second.text) not in pair.base.neighbours and _clash(pair, first, second):
            yield GRAMMAR.at(candidate, f"{candidate.quote([first, second])} is not grammatical", [first, second])
    for first, second in pairwise(candidate.words):
        is_asked = first.text in english.SUBJECTS and candidate.near(first, -1) in ("do", "does", "did")
        if is_asked and second.text == "have" and not second.raw and first.sentence in candidate.questions:
            yield GRAMMAR.at(candidate, f"{candidate.quote([first])} cannot follow 'do'", [first])
    novel = {word.index for word in pair.new_words if word.text not in pair.vocabulary.own_words}
    for word in candidate.plain:
        if (word.index in novel and _is_garbled(word)) or _has_a_stray_capital(pair, word):
            yield GRAMMAR.at(candidate, f"{candidate.quote([word])} is not a word", [word])


def _is_garbled(word: Word) -> bool:
    """Whether a word still holds an apostrophe once contractions are opened."""
    stem, _, rest = word.text.partition("'")
    return len(stem) > 2 and rest not in ("", "n") and not word.is_capitalised


def _has_a_stray_capital(pair: Comparison, word: Word) -> bool:
    is_mixed = word.kind == "word" and any(a.islower() and b.isupper() for a, b in pairwise(word.raw))
    return is_mixed and word.raw[: len(word.text)] not in pair.base.text and word.text in pair.base.texts


def _is_a_simple_past(word: str) -> bool:
    """Whether a word is a past tense that cannot follow "has": "came", but not "come" or "left"."""
    return not dictionary.can_be(word, "NOUN") and forms.is_only_a_simple_past(word)


def _clash(pair: Comparison, first: Word, second: Word) -> bool:
    one, two = first.text, second.text
    if first.kind != "word" or second.kind != "word":
        return False
    before = pair.candidate.near(first, -1)
    if one == two:
        return not pair.delivery.may_repeat and one not in ("had", "that", "very", "no", "you")
    if one in english.ARTICLES:
        wrong_article = (one, two[0] in "aeio") in (("a", True),) and not two.startswith(("one", "once", "eu", "ewe"))
        wrong_article |= one != "the" and ("an" if one == "a" else "a", two) in pair.base.neighbours
        is_plural = one != "the" and dictionary.is_plural(two) and pair.candidate.near(second, 1) in ("are", "were")
        return not first.is_capitalised and (
            is_plural or two in english.DETERMINERS or wrong_article or (one == "an" and two[0] in "bcdgjkpqtvwyz")
        )
    follows_a_modal = (one in _PLAIN_MODALS and before not in english.DETERMINERS and not first.is_capitalised) or (
        one == "not" and before in _PLAIN_MODALS
    )
    if (follows_a_modal and two in word_roles.NEVER_AFTER_A_MODAL) or (one, two) == ("to", "got"):
        return True
    if one == "ought" and two not in ("to", "not") and dictionary.is_bare_verb(two):
        return True
    if one in ("'s", "has", "have") and _is_a_simple_past(two):
        return True
    if one in english.SINGULAR_SUBJECTS and (not before.isalpha() or before in english.CLAUSE_OPENERS):
        # "Nobody move!" is an order, so the base must have had the -s form.
        return two in ("are", "were") or (
            dictionary.is_bare_verb(two) and bool({two + "s", two + "es"} & pair.base.texts)
        )
    if two in ("'s", "is") and one in ("i", "you", "we", "they"):
        is_spelt_out = second.raw.lower() == "is"
        return two == "'s" or (is_spelt_out and (not before.isalpha() or one != "you"))
    if two == "'s" and one in english.CONJUNCTIONS - {"when", "while"}:
        return True
    if two == "'s" and dictionary.is_plural(one) and one.endswith("s"):
        return not first.is_capitalised or first.opens_sentence
    return one == "no" and two in ("seen", "been", "know", "have", "go", "want") and first.opens_sentence
