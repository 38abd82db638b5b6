"""Checks that no fact is added, dropped or reversed, as far as single words can show it."""

from collections.abc import Iterator, Sequence
from itertools import product

from voicebake.checks import thresholds
from voicebake.checks.check import DIALOGUE, Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Severity
from voicebake.language import dictionary, english, forms, social, word_roles
from voicebake.language.words import Match, Phrases, Word

DROPPED = Check("meaning.dropped", "Nothing stands for some words of the base.", Severity.NOTE)
ADDED = Check("meaning.added", "Nothing in the base stands for some words of the take.", Severity.NOTE)
REWORDED = Check("meaning.reworded", "Some words were traded for others that no lexicon vouches for.", Severity.NOTE)
ACCOUNT = (DROPPED, ADDED, REWORDED)
SENTENCE = Check("meaning.sentence", "A whole sentence is gone, with nothing in its place.", kinds=DIALOGUE)
REVERSED = Check("meaning.reversed", "A word became its opposite.")
RELATION = Check("meaning.relation", 'One of "before", "after" and "during" became another.')
AMOUNT = Check("meaning.amount", 'An amount or a degree changed, as "all" to "some".')
OBLIGATION = Check("meaning.obligation", 'One of "must", "should" and "can" became another.')

_RELATIONS, _QUANTITIES, _OBLIGATIONS = (
    Phrases(table.items()) for table in (english.RELATIONS, english.QUANTITIES, english.OBLIGATIONS)
)
_LEAVING = Phrases.of(social.LEAVING_BEATS)
# One class of a scale cannot stand for another.
_SCALES = (
    (RELATION, _RELATIONS, {"before", "after", "during"}),
    (AMOUNT, _QUANTITIES, {"all", "most", "many", "some", "half"}),
    (AMOUNT, _QUANTITIES, {"always", "usually", "sometimes", "rarely"}),
    (AMOUNT, _QUANTITIES, {"at_least", "at_most", "almost"}),
    (OBLIGATION, _OBLIGATIONS, {"required", "advised", "allowed"}),
)


@finds(*ACCOUNT)
def check_account(pair: Comparison) -> Iterator[Finding]:
    lost, added = pair.balance.lost, pair.balance.added
    if lost and added:
        message = f"{_listed(lost)} became {_listed(added)}"
        yield REWORDED.at(pair.candidate, message, added[:1])
    elif lost:
        yield DROPPED.at(pair.base, f"nothing stands for {_listed(lost)}", lost[:1])
    elif added:
        yield ADDED.at(pair.candidate, f"nothing in the base stands for {_listed(added)}", added[:1])


def _listed(words: Sequence[Word]) -> str:
    return ", ".join(f"'{text}'" for text in dict.fromkeys(word.text for word in words))


@finds(SENTENCE)
def check_sentences(pair: Comparison) -> Iterator[Finding]:
    """Finds a sentence of the base that is gone with nothing in its place, even a stock "I have to go"."""
    base, take, (lost, added, _) = pair.base, pair.candidate, pair.balance
    if len(take.sentences) < len(base.sentences) and not added and len(take.social) <= len(base.social):
        for words in base.sentences.values():
            if (content := [word for word in words if word.is_content]) and set(content) <= set(lost):
                yield SENTENCE.at(base, f"lost {base.quote(words)}", words)
    is_shorter = take.words and base.words and take.words[-1].sentence < base.words[-1].sentence
    leaves = any(m.label in ("beat", "farewell") for m in take.social) or not take.texts.isdisjoint(word_roles.LEAVING)
    for match in _LEAVING.find(base.words) if is_shorter and not leaves and not pair.delivery.is_chopped else ():
        if not base.is_plain(match) and len(match.words) > 1:
            yield SENTENCE.at(base, f"lost {base.quote(match.words)}", match.words)


@finds(REVERSED, AMOUNT, RELATION, OBLIGATION)
def check_contradictions(pair: Comparison) -> Iterator[Finding]:
    """Finds a word that became its opposite, or another step of its scale, between the same two neighbours."""
    base, take = pair.sides
    # "Not closed" may well become "open".
    if english.NEGATIONS.isdisjoint(base.texts) != english.NEGATIONS.isdisjoint(take.texts):
        return
    lost, added = (
        [word for word in side.plain if word.text not in other.texts][: thresholds.MOST_COMPARED]
        for side, other in ((base, take), (take, base))
    )
    changes: list[tuple[Check, Sequence[Word], Sequence[Word]]] = [
        (REVERSED if _are_opposite(pair, old, new) else AMOUNT, (old,), (new,))
        for old, new in product(lost, added)
        if _are_opposite(pair, old, new) or _differ_in_degree(old.text, new.text)
    ]
    for check, phrases, scale in _SCALES:
        before, after = (_steps(side, phrases, scale) for side in pair.sides)
        steps = product(sorted(before.keys() - after.keys()), sorted(after.keys() - before.keys()))
        changes += [(check, before[old].words, after[new].words) for old, new in steps]
    for check, was, now in changes:
        if all(one & other for one, other in zip(base.place(was), take.place(now), strict=True)):
            yield check.at(take, f"{base.quote(was)} became {take.quote(now)}", now)


@finds(AMOUNT)
def check_few(pair: Comparison) -> Iterator[Finding]:
    """Finds "a few" or "a little" that lost its article, or the reverse, which turns the amount round."""
    before, after = (
        {
            (word.text, side.near(word, -1) == "a", side.near(word, 1)): word
            for word in side.plain
            if word.text in ("few", "little") and side.near(word, -1) not in english.DETERMINERS - {"a"}
        }
        for side in pair.sides
    )
    for (text, has_its_article, following), word in after.items():
        is_flipped = (text, not has_its_article, following) in before and (
            text,
            has_its_article,
            following,
        ) not in before
        if is_flipped and not (has_its_article and pair.candidate.near(word, -2) in ("only", "but", "just")):
            old, new = (text, f"a {text}") if has_its_article else (f"a {text}", text)
            yield AMOUNT.at(pair.candidate, f"'{old}' became '{new}'", [word])


def _steps(side: Side, phrases: Phrases[str], scale: set[str]) -> dict[str, Match[str]]:
    return {match.label: match for match in phrases.find(side.words) if match.label in scale}


def _differ_in_degree(old: str, new: str) -> bool:
    """Whether two words are forms of one adjective and only one is its superlative: "near", "nearest"."""
    is_superlative = [word.endswith("est") for word in (old, new)]
    return is_superlative[0] != is_superlative[1] and bool(forms.headwords(old, "adj") & forms.headwords(new, "adj"))


def _are_opposite(pair: Comparison, old: Word, new: Word) -> bool:
    if (old.text in english.PREPOSITIONS) != (new.text in english.PREPOSITIONS):
        return False
    sides = product(pair.vocabulary.sides(old.text), pair.vocabulary.sides(new.text))
    return any(one[0] == other[0] and one != other for one, other in sides) or any(
        prefix + one == other or prefix + other == one
        for one, other in product(dictionary.lemmas(old.text), dictionary.lemmas(new.text))
        for prefix in english.REVERSING_PREFIXES
    )
