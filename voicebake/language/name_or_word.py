"""Tells a name from a word: "Will is late" from "Will you wait?". The slow dictionary is asked last."""

import re

from voicebake.language import dictionary, english, markup
from voicebake.language.spelling import folded
from voicebake.language.text import straighten

_CLOSED = english.FUNCTION_WORDS | english.INTERJECTIONS | frozenset(english.CARDINALS)
# After a verb that opens a sentence, and hardly ever after a name: an object, a subject or a particle.
_AFTER_A_VERB = (
    english.DETERMINERS
    | english.SUBJECTS
    | frozenset(english.PERSONS)
    | frozenset(english.CARDINALS)
    | frozenset(
        """anyone anybody anything someone somebody something everyone everybody everything nobody nothing
        around against away for to so not out up down off""".split()
    )
)
_AFTER_A_MODAL = frozenset(["do", "be", "have", "need", "try"])
_BEFORE_A_WORD = english.POSSESSIVES - {"her"} | frozenset(["i", "we", "they", "he", "she", "a", "no"])
_BEFORE_A_NAME = frozenset(["ask", "tell", "thank", "asked", "told", "remind", "warn"])
_PREDICATES = frozenset(["is", "was", "has", "had", "said", "says", "told", "sent", "will", "wants", "knows"])

_NEARBY = 200
_TAG = re.compile(r"</?[a-zA-Z#][^<>]*>|\[/?[a-z][^\[\]]*\]|\{/?[bius]\}|[*_]")
_SENTENCE_START = re.compile(r"""(?:^|[.!?…:—–]|\n|\\n|--|\)|\s["'(])[\s"'(\[«-]*$""")
_ABBREVIATION = re.compile(r"\b(?:[A-Z]|Mrs?|Ms|Dr|St|Lt|Sgt|Capt|Prof)\. $")
_NEXT_WORDS = re.compile(r" +([{$%]?\w+|\{\$\w+)(?: +\w+ +(\w+))?")
_QUESTION = re.compile(r"[^.!?]*[.!]*\?")


def is_ordinary(word: str) -> bool:
    return word in _CLOSED or dictionary.is_known(word)


def is_a_name_here(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]`, which is spelt like an NPC's name, is used as one."""
    typed, word = text[start:end], folded(text[start:end])
    before = _TAG.sub("", straighten(text[max(start - _NEARBY, 0) : start]))
    after = _TAG.sub("", straighten(text[end : end + _NEARBY]))
    if re.match(r"'[tT]\b", after) or (typed.islower() and re.search(r"\w'$", before)):
        return False  # part of a contraction, as in "Don't"
    previous = before.split()[-1].lower() if before.strip() else ""
    if typed.islower():
        if previous in english.ARTICLES or _is_in_markup(text, start):
            return False
        return previous in _BEFORE_A_NAME or not is_ordinary(word)
    if _SENTENCE_START.search(before) and not _ABBREVIATION.search(before):
        return not _opens_as_a_word(word, after)
    return not (typed.isupper() and previous in _BEFORE_A_WORD and is_ordinary(word))


def _is_in_markup(text: str, index: int) -> bool:
    return any(token.start <= index < token.end for token in markup.placeholders_in(text, markup.placeholder_pattern()))


def _opens_as_a_word(word: str, after: str) -> bool:
    if not (following := _NEXT_WORDS.match(after)):
        return False
    typed, second, fourth = following[1], following[1].lower(), (following[2] or "").lower()
    if word in english.MODALS:
        if _QUESTION.match(after) and not typed.isupper() and not typed[0].islower():
            return True  # "Will Orla come?"
        if second in _AFTER_A_MODAL:
            return True
    elif word in _CLOSED:
        return second not in _PREDICATES and second != "and"
    if second in _AFTER_A_VERB:
        # "Mark the smith is late", but "Hope the tram is late".
        is_an_epithet = second == "the" and fourth in _PREDICATES and word not in english.STATIVE_VERBS
        return not is_an_epithet and (word in english.MODALS or dictionary.is_bare_verb(word))
    # A name would go on with a verb, and "Guard duty" does not.
    if second in _CLOSED or not typed.islower() or typed.endswith(("s", "ed", "ly")):
        return False
    is_a_noun = dictionary.can_be(second, "NOUN") and not any(dictionary.can_be(second, p) for p in ("VERB", "ADV"))
    return is_a_noun and is_ordinary(word)
