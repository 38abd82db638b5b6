"""Checks that hedges and sources of evidence survive, and that none is added."""

from collections import Counter
from collections.abc import Iterator

from voicebake.checks.check import Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Severity
from voicebake.language import english, forms, word_roles
from voicebake.language.words import Match

LOST = Check("epistemic.lost", "A hedge or a source of the base is missing.")
ADDED = Check("epistemic.added", "A hedge or a source is new.")
FORCE = Check("epistemic.force", "A hedge, a source or a negation is stronger or weaker than it was.")
SWAP = Check(
    "epistemic.swap", 'A hedge or a negation is worded differently, as "I reckon" for "I think".', Severity.WARNING
)
SOURCE = Check("epistemic.source", "Someone else now saw, heard or said it.")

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
    plain = [match for match in gained if _may_be_plain(pair, match)]
    gained = [match for match in gained if match not in plain]
    for match in before:
        name, kept = _NAMES[match.label], _core(match) in wordings_after
        if match.label not in forces_after and gained and not _may_permit(base, match):
            other = gained.pop(0)
            change = f"{base.quote(match.words)} became {candidate.quote(other.words)}"
            message = f"{change}, which differs in how sure it is or in its source"
            yield FORCE.at(candidate, message, other.words)
        elif forces_after[match.label] < forces_before[match.label] and (not kept or match.label in english.HEDGES):
            forces_before[match.label] -= 1
            message = f"lost the {name} {base.quote(match.words)}"
            yield LOST.at(base, message, match.words, unsure=_may_permit(base, match))
        elif not kept and (twins := [m for m in after if m.label == match.label and _core(m) not in wordings_before]):
            change = f"the {name} {base.quote(match.words)} became {candidate.quote(twins[0].words)}"
            yield SWAP.at(candidate, f"{change}; check that it is as sure", twins[0].words)
    for match in after:
        is_extra = match.label in english.HEDGES and _core(match) not in wordings_before
        if match in gained or (is_extra and forces_after[match.label] > forces_before[match.label] > 0):
            message = f"adds the {_NAMES[match.label]} {candidate.quote(match.words)}"
            yield ADDED.at(candidate, message, match.words)
    for match in () if pair.contract.may_add_manner else plain:
        message = f"{candidate.quote(match.words)} may read as a new {_NAMES[match.label]}"
        yield ADDED.at(candidate, message, match.words, unsure=True)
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
    """Whether "saw" or "claims" is a noun here, as in "the power saw" and "your claims"."""
    word = match.words[0]
    before, after = [side.near(word, -step) for step in (1, 2)], side.near(word, 1)
    has_no_object = not after[:1].isalpha() or after in english.BE | {"on", "in", "to", "for", "with", "from"}
    is_modified = before[1] in english.DETERMINERS and before[0] not in english.PERSONS and has_no_object
    return match.text in ("saw", "claims") and (before[0] in english.ARTICLES | english.POSSESSIVES or is_modified)


def _is_guess(side: Side, match: Match[str]) -> bool:
    """Whether a "may" can only be a guess, as in "it may fail". In "you may enter", it permits."""
    first = match.words[0]
    is_passive = side.near(first, 1) == "be" and (
        side.near(first, 2).endswith("en") or forms.can_be_past(side.near(first, 2))
    )
    is_a_state = side.near(first, 1) in ("be", "have", "well") and not is_passive
    return match.text == "may" and (is_a_state or side.near(first, -1) in ("it", "there"))


def _may_permit(side: Side, match: Match[str]) -> bool:
    """Whether a "may" or a "might" can be about permission, as in "you may enter", and not a guess."""
    is_asked = side.near(match.words[0], 1) in english.SUBJECTS
    return (match.text == "may" and not _is_guess(side, match)) or (match.text == "might" and is_asked)


def _may_be_plain(pair: Comparison, match: Match[str]) -> bool:
    """Whether a new phrase can be ordinary English, as "has seen service" is. The judge then decides."""
    take, first = pair.candidate, match.words[0]
    is_a_verb = (
        match.label in ("witnessed", "told", "hearsay") and len(match.words) == 1 and not first.text.endswith("ly")
    )
    is_evidence = _knower(take, match) in ("i", "we") or (first.opens_sentence and first.text not in ("hear", "said"))
    is_a_figure = match.text in (
        "as if",
        "as though",
        "could be",
        "could have",
        "must have",
        "bound to",
        "'s account",
        "suppose",
    )
    return (is_a_verb and (not is_evidence or take.near(first, 1) == "to")) or is_a_figure or _may_permit(take, match)


def _core(match: Match[str]) -> str:
    return match.text.removeprefix("i ").removeprefix("am ").replace("'s", "is")


def _check_who_knows(pair: Comparison, before: list[Match[str]], after: list[Match[str]]) -> Iterator[Finding]:
    """Finds a change in who saw, heard or said something, as from "I saw" to "they saw"."""
    for match in after:
        knowers = {_knower(pair.base, other) for other in before if _core(other) == _core(match)}
        now = _knower(pair.candidate, match)
        # A knower that is no pronoun may have become one.
        if match.label in ("witnessed", "hearsay", "told") and now and knowers and knowers.isdisjoint([now, None]):
            message = f"{pair.candidate.quote(match.words)} now comes from '{now}', not '{min(filter(None, knowers))}'"
            yield SOURCE.at(pair.candidate, message, match.words)
        elif match.label in ("witnessed", "told") and _has_lost_its_knower(pair, match, before):
            yield SOURCE.at(pair.candidate, f"{pair.candidate.quote(match.words)} no longer says who", match.words)


def _has_lost_its_knower(pair: Comparison, match: Match[str], before: list[Match[str]]) -> bool:
    """Whether a line now opens on "Told me" or "Saw", where the base says that someone other than the speaker did."""
    same = [other for other in before if _core(other) == _core(match)]
    is_anothers = all(o.words[0].index and not o.words[0].opens_sentence and _knower(pair.base, o) != "i" for o in same)
    is_inverted = match.text in ("says", "said", "according to", "seen", "watched")
    return bool(same) and is_anothers and match.words[0] is pair.candidate.plain[0] and not is_inverted


def _knower(side: Side, match: Match[str]) -> str | None:
    earlier = (side.near(match.words[0], -step) for step in range(1, 5))
    word = next((text for text in earlier if text not in english.AUXILIARIES | english.NEGATIONS), "")
    return word if word in english.SUBJECTS or word == "someone" else None
