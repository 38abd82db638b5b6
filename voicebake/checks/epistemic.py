"""Hedges, sources of evidence and negations survive, and none is added."""

from collections import Counter
from collections.abc import Iterator

from voicebake.checks.check import Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side, roots_of
from voicebake.domain import Finding, Severity
from voicebake.language import english, word_roles
from voicebake.language.lexicon import Rewording
from voicebake.language.words import Match, Word

LOST = Check("epistemic.lost", "A hedge or a source of the base is missing.")
ADDED = Check("epistemic.added", "A hedge or a source is new.")
FORCE = Check("epistemic.force", "A hedge, a source or a negation is stronger or weaker than it was.")
SWAP = Check(
    "epistemic.swap", 'A hedge or a negation is worded differently, as "I reckon" for "I think".', Severity.WARNING
)
SOURCE = Check("epistemic.source", "Someone else now saw, heard or said it.")
NEGATION = Check("epistemic.negation", "A negation is lost or new.")

_NAMES = {
    "likely": "hedge", "possible": "hedge", "unsure": "hedge", "doubtful": "doubt", "seeming": "hedge",
    "inferred": "inference", "certain": "certainty", "hearsay": "source", "told": "source", "witnessed": "source",
}  # fmt: skip


@finds(LOST, ADDED, FORCE, SWAP, SOURCE)
def check_stances(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    before, after = _stances(base, candidate), _stances(candidate, base)
    forces_before, forces_after = Counter(m.label for m in before), Counter(m.label for m in after)
    wordings_before, wordings_after = {_core(m) for m in before}, {_core(m) for m in after}
    gained = [match for match in after if match.label not in forces_before]
    for match in before:
        name, kept = _NAMES[match.label], _core(match) in wordings_after
        if match.label not in forces_after and gained:
            other = gained.pop(0)
            change = f"{base.quote(match.words)} became {candidate.quote(other.words)}"
            message = f"{change}, which differs in how sure it is or in its source"
            yield FORCE.at(candidate, message, other.words)
        elif forces_after[match.label] < forces_before[match.label] and (not kept or match.label in english.HEDGES):
            forces_before[match.label] -= 1
            yield LOST.at(base, f"lost the {name} {base.quote(match.words)}", match.words)
        elif not kept and (twins := [m for m in after if m.label == match.label and _core(m) not in wordings_before]):
            change = f"the {name} {base.quote(match.words)} became {candidate.quote(twins[0].words)}"
            yield SWAP.at(candidate, f"{change}; check that it is as sure", twins[0].words)
    for match in after:
        is_extra = match.label in english.HEDGES and _core(match) not in wordings_before
        if match in gained or (is_extra and forces_after[match.label] > forces_before[match.label] > 0):
            message = f"adds the {_NAMES[match.label]} {candidate.quote(match.words)}"
            yield ADDED.at(candidate, message, match.words)
    yield from _check_who_knows(pair, before, after)


def _stances(side: Side, other: Side) -> list[Match[str]]:
    return [
        match
        for match in side.stances
        if not (
            word_roles.EVERYDAY_SENSES.get(match.text, set()) & other.texts - side.texts and not _is_guess(side, match)
        )
        and not (match.text in ("may", "might") and side.near(match.words[0], 1) in ("i", "we"))
        and not _is_noun(side, match)
    ]


def _is_noun(side: Side, match: Match[str]) -> bool:
    """As in "the power saw" and "your claims"."""
    word = match.words[0]
    before, after = [side.near(word, -step) for step in (1, 2)], side.near(word, 1)
    has_no_object = not after[:1].isalpha() or after in english.BE | {"on", "in", "to", "for", "with", "from"}
    is_modified = before[1] in english.DETERMINERS and before[0] not in english.PERSONS and has_no_object
    return match.text in ("saw", "claims") and (before[0] in english.ARTICLES | english.POSSESSIVES or is_modified)


def _is_guess(side: Side, match: Match[str]) -> bool:
    """ "You may enter" permits, and "the pump may fail" guesses."""
    first = match.words[0]
    return match.text == "may" and (side.near(first, 1) in ("be", "have") or side.near(first, -1) in ("it", "there"))


def _core(match: Match[str]) -> str:
    return match.text.removeprefix("i ").removeprefix("am ").replace("'s", "is")


def _check_who_knows(pair: Comparison, before: list[Match[str]], after: list[Match[str]]) -> Iterator[Finding]:
    """ "I saw" and "they saw" are different evidence."""
    for match in after:
        knowers = {_knower(pair.base, other) for other in before if _core(other) == _core(match)}
        now = _knower(pair.candidate, match)
        # A knower that is no pronoun may have become one.
        if match.label in ("witnessed", "hearsay", "told") and now and knowers and knowers.isdisjoint([now, None]):
            message = f"{pair.candidate.quote(match.words)} now comes from '{now}', not '{min(filter(None, knowers))}'"
            yield SOURCE.at(pair.candidate, message, match.words)


def _knower(side: Side, match: Match[str]) -> str | None:
    earlier = (side.near(match.words[0], -step) for step in range(1, 5))
    word = next((text for text in earlier if text not in english.AUXILIARIES | english.NEGATIONS), "")
    return word if word in english.SUBJECTS or word == "someone" else None


@finds(FORCE, SWAP, NEGATION)
def check_negations(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    before, after = _negations(base), _negations(candidate)
    if pair.delivery.may_repeat and len(after) > len(before) > 0:
        after = _without_echoes(candidate, after)
    # "Unless" is "if not".
    balance = len(after) - len(before) + ("unless" in candidate.texts) - ("unless" in base.texts)
    scopes_before, scopes_after = _scopes(base, before), _scopes(candidate, after)
    lost = [word for word in before if not _overlaps(base, word, scopes_after)]
    gained = [word for word in after if not _overlaps(candidate, word, scopes_before)]
    if balance < 0 and before and not _is_folded_into_a_word(pair):
        word = (lost or before)[0]
        yield NEGATION.at(base, f"lost the negation in {base.quote(base.clauses[word.clause])}", [word])
    elif balance > 0 and (gained or not before) and after and not _is_folded_into_a_word(pair):
        word = (gained or after)[0]
        message = f"adds a negation in {candidate.quote(candidate.clauses[word.clause])}"
        yield NEGATION.at(candidate, message, [word])
    elif before and after and len(softened := [s for s in (base, candidate) if english.SOFT_NEGATIONS & s.texts]) == 1:
        words = [word for word in softened[0].plain if word.text in english.SOFT_NEGATIONS][:1]
        yield FORCE.at(softened[0], f"{softened[0].quote(words)} is weaker than a plain negation", words)
    elif "never" in base.texts and not {"never", "ever", "once"} & candidate.texts:
        yield FORCE.at(base, "lost 'never'", [word for word in before if word.text == "never"][:1])
    elif "never" in candidate.texts and not {"never", "ever", "once"} & base.texts:
        words = [word for word in after if word.text == "never"][:1]
        yield SWAP.at(candidate, "a plain negation became 'never'; check that it is no stronger", words)
    elif balance:
        yield SWAP.at(candidate, "a negation is worded differently; check that it denies the same thing")


def _negations(side: Side) -> list[Word]:
    in_hedges = {i for match in side.stances if match.label in ("unsure", "certain", "doubtful") for i in match.indexes}
    return [
        word
        for word in side.plain
        if word.text in english.NEGATIONS and word.index not in in_hedges and not _is_tag(side, word)
    ]


def _without_echoes(side: Side, negations: list[Word]) -> list[Word]:
    """A nervous speaker may deny the same thing twice."""
    kept: list[Word] = []
    denied: set[str] = set()
    for word in negations:
        scope = _scopes(side, [word])
        if not (kept and scope <= denied):
            kept.append(word)
            denied |= scope
    return kept


def _is_tag(side: Side, word: Word) -> bool:
    """As in "..., isn't it?", or a closing ", no?"."""
    clause = side.clauses[word.clause]
    is_question = side.near(clause[-1], 1).startswith("?") and side.near(clause[0], -1) == ","
    return is_question and not any(other.is_content for other in clause)


def _scopes(side: Side, negations: list[Word]) -> set[str]:
    return roots_of(word for clause in {negation.clause for negation in negations} for word in side.clauses[clause])


def _overlaps(side: Side, negation: Word, roots: set[str]) -> bool:
    scope = roots_of(side.clauses[negation.clause][:30])
    return not scope or not scope.isdisjoint(roots)


def _is_folded_into_a_word(pair: Comparison) -> bool:
    """ "Not available" denies what "unavailable" does, and the lexicon knows "not enough" for "insufficient"."""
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
