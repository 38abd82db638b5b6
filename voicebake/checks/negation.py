"""Checks that what the base denies stays denied, and that nothing else is."""

from collections.abc import Iterator, Sequence

from voicebake.checks.check import Check, finds
from voicebake.checks.epistemic import FORCE, SWAP
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side, roots_of
from voicebake.domain import Finding
from voicebake.language import dictionary, english
from voicebake.language.lexicon import Rewording
from voicebake.language.words import Word

NEGATION = Check("epistemic.negation", "A word that was denied no longer is, or the reverse.")

# The most words of a clause that are searched for what is denied, so that the time does not grow by the square.
_LONGEST_SCOPE = 30


@finds(FORCE, SWAP, NEGATION)
def check_negations(pair: Comparison) -> Iterator[Finding]:
    """Finds a lost, new or weakened negation. A paraphrase ("not long enough") is left to the judge."""
    base, candidate = pair.sides
    before, after = _negations(base), _negations(candidate)
    if pair.delivery.may_repeat and len(after) > len(before) > 0:
        after = _without_echoes(candidate, after)
    # "Unless" is "if not".
    balance = len(after) - len(before) + ("unless" in candidate.texts) - ("unless" in base.texts)
    is_exact = balance and not _is_folded_into_a_word(pair)
    lost, gained = _undenied(base, before, candidate), _undenied(candidate, after, base)
    if is_exact and balance < 0 and lost:
        yield NEGATION.at(base, f"lost the negation in {base.quote(base.clauses[lost[0].clause])}", lost[:1])
    elif is_exact and balance > 0 and gained:
        message = f"adds a negation in {candidate.quote(candidate.clauses[gained[0].clause])}"
        yield NEGATION.at(candidate, message, gained[:1])
    elif before and after and len(softened := [s for s in pair.sides if english.SOFT_NEGATIONS & s.texts]) == 1:
        words = [word for word in softened[0].plain if word.text in english.SOFT_NEGATIONS][:1]
        message = f"{softened[0].quote(words)} is weaker than a plain negation"
        yield FORCE.at(softened[0], message, words, unsure=bool(balance))
    elif "never" in base.texts and not {"never", "ever", "once", "time"} & candidate.texts:
        yield FORCE.at(base, "lost 'never'", [word for word in before if word.text == "never"][:1])
    elif before and "never" in candidate.texts and not {"never", "ever", "once"} & base.texts:
        words = [word for word in after if word.text == "never"][:1]
        yield SWAP.at(candidate, "a plain negation became 'never'; check that it is no stronger", words)
    elif balance < 0 or (balance and not pair.contract.may_add_manner):
        yield SWAP.at(candidate, "a negation is worded differently; check that it denies the same thing")


def _undenied(side: Side, negations: Sequence[Word], other: Side) -> list[Word]:
    """The negations whose word the other text has too, and denies nowhere."""
    denials = english.NEGATIONS | english.DENYING_WORDS
    denied = _scopes(other, [word for word in other.plain if dictionary.lemmas(word.text) & denials])
    found = []
    for negation in negations:
        clause = side.clauses[negation.clause][:_LONGEST_SCOPE]
        head = next((word for word in clause if word.is_content and word.index > negation.index), None)
        is_an_answer = len(clause) == 1 and not english.AGREEMENTS.isdisjoint(word.text for word in other.words[:3])
        if is_an_answer or (head and other.has(head) and denied.isdisjoint(dictionary.roots(head.text))):
            found.append(negation)
    return found


def _negations(side: Side) -> list[Word]:
    in_hedges = {i for match in side.stances if match.label in ("unsure", "certain", "doubtful") for i in match.indexes}
    return [
        word
        for word in side.plain
        if word.text in english.NEGATIONS and word.index not in in_hedges and not _is_tag(side, word)
    ]


def _without_echoes(side: Side, negations: list[Word]) -> list[Word]:
    """The negations that deny something new. A nervous speaker may deny the same thing twice."""
    kept: list[Word] = []
    denied: set[str] = set()
    for word in negations:
        scope = _scopes(side, [word])
        if not (kept and scope <= denied):
            kept.append(word)
            denied |= scope
    return kept


def _is_tag(side: Side, word: Word) -> bool:
    """Whether a negation only makes a tag, as in "..., isn't it?", or a closing ", no?"."""
    clause = side.clauses[word.clause]
    is_question = side.near(clause[-1], 1).startswith("?") and side.near(clause[0], -1) == ","
    return is_question and not any(other.is_content for other in clause)


def _scopes(side: Side, negations: list[Word]) -> set[str]:
    return roots_of(word for clause in {negation.clause for negation in negations} for word in side.clauses[clause])


def _is_folded_into_a_word(pair: Comparison) -> bool:
    """Whether one word carries a negation of the other text, as "unavailable" or "insufficient" does."""
    return any(_adds_a_negation(pair.base, way) for way in pair.balance.swapped) or any(
        word.text.startswith(prefix) and word.text.removeprefix(prefix) in other.texts - own.texts
        for own, other in ((pair.base, pair.candidate), (pair.candidate, pair.base))
        for word in own.content
        for prefix in ("un", "in", "im", "non")
    )


def _adds_a_negation(base: Side, way: Rewording) -> bool:
    head, wording = [base.words[index].text for index in way.indexes], set().union(*way.words)
    is_alone = len(way.words) == 1 or head[0].startswith("any") or head[0] == "ever"
    return english.NEGATIONS.isdisjoint(head) and not english.NEGATIONS.isdisjoint(wording) and not is_alone
