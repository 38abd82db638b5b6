"""Checks that names and glossary terms survive verbatim, and that none is invented."""

from collections.abc import Iterator, Sequence

from voicebake.checks.check import Check, finds
from voicebake.comparison import terms
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding
from voicebake.language import dictionary, english, forms
from voicebake.language.numbers import numbers_in
from voicebake.language.words import Word

NAME = Check("entity.name", "A name is lost or changed.")
TERM = Check("entity.term", "A glossary term is lost.")
INVENTED = Check("entity.invented", "A name, a glossary term or a number is new.")


@finds(NAME, INVENTED)
def check_names(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    in_base, in_candidate = _roots(base), _roots(candidate)
    runs = list(terms.names(base.words, pair.subject.names))
    in_runs, shouted = {word.index for run in runs for word in run}, terms.shouted(base.words)
    runs += [
        (word,)
        for word in base.plain
        if word.index not in in_runs
        and (word.opens_sentence or word.index in shouted)
        and _can_only_be_a_name(word)
        and in_candidate.isdisjoint(dictionary.roots(word.text))
    ]
    spoken = f" {' '.join(_name_parts(candidate, candidate.words))} "
    capitals = {word.text for word in candidate.words if word.is_capitalised}
    for run in runs:
        # The first word of a sentence may be a plain word before a name, as in "Foreman Dorsey".
        core = (
            run[1:]
            if run[0].opens_sentence
            and run[1:]
            and run[1].is_capitalised
            and dictionary.is_known(run[0].text)
            and not _is_number(run[1])
            else run
        )
        has_capitals = all(word.text in capitals for word in core if not _is_number(word) and not word.opens_sentence)
        lost_its_title = core != run and _can_be_a_title(run[0]) and not in_candidate & dictionary.roots(run[0].text)
        if f" {' '.join(_name_parts(base, core))} " not in spoken or not has_capitals or lost_its_title:
            yield NAME.at(base, f"lost the name '{terms.spelling(base.text, run)}'", run)
    shouted = terms.shouted(candidate.words)
    for word in candidate.plain:
        is_new = word.is_capitalised and word.is_content and in_base.isdisjoint(dictionary.roots(word.text))
        needs_its_capital = word.opens_sentence or word.index in shouted or candidate.near(word, -1) in (":", "—", ";")
        is_strange = is_new and _is_unknown(word.text) and not _is_the_cultures(pair, word)
        if is_new and not _is_number(word) and (is_strange or not needs_its_capital):
            # Where any word has a capital, only a verb after it shows that it is a name.
            following = candidate.near(word, 1)
            acts = following in english.AUXILIARIES or forms.can_be_past(following) or following in ("said", "says")
            message = f"invents the name '{terms.spelling(candidate.text, [word])}'"
            yield INVENTED.at(candidate, message, [word], unsure=needs_its_capital and not acts)


def _is_the_cultures(pair: Comparison, word: Word) -> bool:
    """Whether the culture's file has this word, which then need be in no dictionary."""
    return word.text in pair.vocabulary.own_words


def _roots(side: Side) -> set[str]:
    """The roots of every word, social phrases included, since a name can also be a form of address."""
    return {root for word in side.words for root in dictionary.roots(word.text)}


def _can_be_a_title(word: Word) -> bool:
    """Whether a word can be part of the name after it: "Foreman Dorsey" and "Old Tom", not "Inform Dessa"."""
    describes = dictionary.can_be(word.text, "NOUN") or dictionary.can_be(word.text, "ADJ")
    return describes and not _is_closed_class(word.text)


def _is_number(word: Word) -> bool:
    return bool(numbers_in([word]))


def _is_closed_class(word: str) -> bool:
    return any(
        word in words for words in (english.INTERJECTIONS, english.STANCES, english.QUANTITIES, english.RELATIONS)
    )


def _is_unknown(word: str) -> bool:
    return word.isalpha() and not _is_closed_class(word) and not dictionary.is_known(word)


def _can_only_be_a_name(word: Word) -> bool:
    """Whether a capitalised word is in no dictionary, and so is a name even where any word has a capital."""
    return word.is_capitalised and word.is_content and _is_unknown(word.text) and not _is_number(word)


def _name_parts(side: Side, words: Sequence[Word]) -> list[str]:
    values = {word.index: number.value for number in side.numbers if len(number.words) == 1 for word in number.words}
    values |= {word.index: "" for number in side.numbers for word in number.words[1:]}
    values |= {number.words[0].index: number.value for number in side.numbers}
    return [part for word in words if (part := values.get(word.index, word.text))]


@finds(TERM, INVENTED)
def check_glossary(pair: Comparison) -> Iterator[Finding]:
    base, candidate, glossary = pair.base, pair.candidate, pair.vocabulary.glossary(pair.subject)
    kept = {match.label for match in terms.glossary_terms(candidate.words, glossary)}
    for match in terms.glossary_terms(base.words, glossary, nouns_only=True):
        if match.label not in kept and match.label.islower():
            yield TERM.at(base, f"lost the term '{match.label}'", match.words)
    for match in pair.new(terms.glossary_terms(candidate.words, glossary, nouns_only=True)):
        if match.label.islower():
            yield INVENTED.at(candidate, f"adds the term '{match.label}'", match.words)
