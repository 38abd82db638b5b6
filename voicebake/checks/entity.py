"""Names, terms, numbers and placeholders survive verbatim, and none is invented."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voicebake.checks import terms
from voicebake.checks.comparison import Comparison
from voicebake.checks.side import Side
from voicebake.domain import Finding
from voicebake.language import dictionary, english
from voicebake.language.numbers import Number, numbers_in
from voicebake.language.words import Word

# These come and go with the wording ("the first thing", "one of them", "give me a second").
_LOOSE_NUMBER_WORDS = ("one", "first", "second")
_BEFORE_A_TIME = ("at", "until", "from", "by", "before", "after", "past")


def check_placeholders(pair: Comparison) -> Iterator[Finding]:
    before, after = ([w for w in side.words if w.kind == "placeholder"] for side in (pair.base, pair.candidate))
    spare = Counter(word.raw for word in after)
    spare.subtract(word.raw for word in before)
    for word in {word.raw: word for word in before if spare[word.raw] < 0}.values():
        yield pair.base.error("entity.placeholder", f"lost the placeholder {word.raw}", [word])
    for word in {word.raw: word for word in after if spare[word.raw] > 0}.values():
        # Brackets in a line that had none are a stage direction or a leaked tag, not the engine's.
        code = "form.markup" if word.raw[0] in "[<" and not before else "entity.placeholder"
        yield pair.candidate.error(code, f"adds {word.raw}", [word])
    # Markup has to nest, and printf fills by position.
    ordered = [[word.raw for word in words if word.raw[0] in "%[<" or word.raw == "{}"] for words in (before, after)]
    if (
        not any(spare.values())
        and ordered[0] != ordered[1]
        and any(raw[0] == "%" or raw[1] == "/" for raw in ordered[0])
    ):
        yield pair.candidate.error("entity.placeholder", "the placeholders or markup tags changed order", after)


def check_names(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    runs = list(terms.names(base.words, pair.subject.names))
    in_runs = {word.index for run in runs for word in run}
    runs += [(word,) for word in base.plain if word.index not in in_runs and _opens_with_a_name(word, candidate)]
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
        if f" {' '.join(_name_parts(base, core))} " not in spoken or not has_capitals or not candidate.has(run[0]):
            yield base.error("entity.name", f"lost the name '{terms.spelling(base.text, run)}'", run)
    for word in candidate.plain:
        is_new = word.is_capitalised and word.is_content and not base.has(word) and not _is_number(word)
        follows_a_break = candidate.near(word, -1) in (":", "—", ";")
        if is_new and (_is_unknown(word.text) or not (word.opens_sentence or follows_a_break)):
            yield candidate.error(
                "entity.invented", f"invents the name '{terms.spelling(candidate.text, [word])}'", [word]
            )


def _is_number(word: Word) -> bool:
    return bool(numbers_in([word]))


def _is_unknown(word: str) -> bool:
    closed = word in english.INTERJECTIONS or word in english.STANCES or word in english.QUANTITIES
    return word.isalpha() and not closed and word not in english.RELATIONS and not dictionary.is_known(word)


def _opens_with_a_name(word: Word, candidate: Side) -> bool:
    """An opening word that no dictionary has, unless the candidate shows it to be a plain word in lower case."""
    if not (word.opens_sentence and word.is_capitalised and word.is_content and _is_unknown(word.text)):
        return False
    return not _is_number(word) and not candidate.has(word)


def _name_parts(side: Side, words: Sequence[Word]) -> list[str]:
    values = {word.index: number.value for number in side.numbers if len(number.words) == 1 for word in number.words}
    values |= {word.index: "" for number in side.numbers for word in number.words[1:]}
    values |= {number.words[0].index: number.value for number in side.numbers}
    return [part for word in words if (part := values.get(word.index, word.text))]


def check_glossary(pair: Comparison) -> Iterator[Finding]:
    base, candidate, glossary = pair.base, pair.candidate, pair.vocabulary.glossary(pair.subject)
    kept = {match.label for match in terms.glossary_terms(candidate.words, glossary)}
    for match in terms.glossary_terms(base.words, glossary, nouns_only=True):
        if match.label not in kept and match.label.islower():
            yield base.error("entity.term", f"lost the term '{match.label}'", match.words)
    for match in pair.new(terms.glossary_terms(candidate.words, glossary, nouns_only=True)):
        if match.label.islower():
            yield candidate.error("entity.invented", f"adds the term '{match.label}'", match.words)


def check_numbers(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    lost, gained = _unmatched(base, candidate), _unmatched(candidate, base)
    for number in lost:
        if gained:
            other = gained.pop(0)
            message = f"the number {base.quote(number.words)} became {candidate.quote(other.words)}"
            yield candidate.error("entity.number", message, other.words)
        else:
            yield base.error("entity.number", f"lost the number {base.quote(number.words)}", number.words)
    for number in gained:
        yield candidate.error("entity.invented", f"invents the number {candidate.quote(number.words)}", number.words)
    counted = {(number.value, _unit(base, number)) for number in base.numbers}
    units, values = {unit for _, unit in counted} - {None}, {value for value, unit in counted if unit}
    for number in candidate.numbers:
        unit = _unit(candidate, number)
        if unit in units and number.value in values and (number.value, unit) not in counted:
            message = f"the number {candidate.quote(number.words)} now counts something else"
            yield candidate.error("entity.number", message, number.words)


def _unmatched(side: Side, other: Side) -> list[Number]:
    stated = {number.value for number in other.numbers}
    implied = {str(value) for word, value in english.IMPLIED_NUMBERS.items() if word in other.texts}
    return [
        number
        for number in side.numbers
        if number.value not in stated
        and (_is_firm(side, number) or (number.value not in implied and not _is_loose(side, number)))
    ]


def _is_firm(side: Side, number: Number) -> bool:
    """A label or a time, which no other word can imply."""
    first = number.words[0]
    is_label = first.is_capitalised and not first.opens_sentence
    return number.value == "1" and (
        is_label
        or (
            side.near(first, -1) in _BEFORE_A_TIME
            and not _unit(side, number)
            and side.near(first, -2) != "one"
            and side.near(first, 1) != "of"
        )
    )


def _is_loose(side: Side, number: Number) -> bool:
    word = number.words[0]
    if len(number.words) > 1 or word.text not in _LOOSE_NUMBER_WORDS:
        return False
    before = side.near(word, -1)
    return not _unit(side, number) or before in ("a", "no") or (word.text == "one" and before in english.DETERMINERS)


def _unit(side: Side, number: Number) -> str | None:
    index = number.words[-1].index + 1
    following = side.words[index] if index < len(side.words) else None
    return min(dictionary.roots(following.text)) if following and following.is_content else None
