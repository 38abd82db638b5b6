"""Checks that words which belong together stay together: a subject with its verb, a hedge with its claim."""

import re
from collections.abc import Iterator, Sequence

from voicebake.checks.check import DIALOGUE, Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side, roots_of
from voicebake.domain import Finding, Severity, Span
from voicebake.language import dictionary, english, forms
from voicebake.language.words import Word, stands_alone

PERSON = Check("meaning.person", "A subject or an owner other than the speaker is lost.", kinds=DIALOGUE)
PAUSE = Check(
    "meaning.pause", 'A pause after "no", or before the name of the listener, is lost or new.', kinds=DIALOGUE
)
TENSE = Check("meaning.tense", 'A "was" became "is", or the reverse.', Severity.WARNING)
ATTACHMENT = Check("meaning.attachment", "A hedge, a phrase or a clause has moved to another claim.", Severity.WARNING)

_BETWEEN_SUBJECT_AND_VERB = english.AUXILIARIES | english.BEFORE_A_VERB
_OTHERS = frozenset(("you", "he", "she", "we", "they"))
_STAGE_DIRECTION = re.compile(r"(?:^|(?<=[.!?] ))\([^()]+\)")
_BEFORE_A_STATE = english.ARTICLES | english.SUBJECTS | english.BEFORE_A_VERB | {"very"}
_SUBORDINATORS = english.CONDITIONS | english.CAUSES | {"unless", "until", "before", "after", "while"}


@finds(PERSON)
def check_subjects(pair: Comparison) -> Iterator[Finding]:
    """Finds a take that drops someone else as its opening subject, and so reads as the speaker's doing."""
    candidate = pair.candidate
    if not candidate.sentences or pair.base.questions or _is_advice(pair.base):
        return
    number, sentence = next(iter(candidate.sentences.items()))
    verb = next((word.text for word in sentence if word.text not in _BETWEEN_SUBJECT_AND_VERB), None)
    doers = {_subject_of(pair.base, word) for word in pair.base.plain if word.text == verb}
    if number not in candidate.questions and doers and doers <= _OTHERS - {word.text for word in sentence}:
        message = f"without '{min(doers)}', {candidate.quote(sentence)} reads as the speaker's doing"
        yield PERSON.at(candidate, message, sentence, unsure=not forms.can_be_past(verb or "") or doers == {"you"})


def _subject_of(side: Side, verb: Word) -> str:
    steps = range(1, verb.index + 1)
    return next((text for step in steps if (text := side.near(verb, -step)) not in _BETWEEN_SUBJECT_AND_VERB), "")


def _is_advice(side: Side) -> bool:
    """Whether a text is a condition or a demand, which may lose its subject, as "You must leave" may."""
    return not side.texts.isdisjoint(("if", "unless", "when", "must", "should", "need"))


@finds(PERSON)
def check_owners(pair: Comparison) -> Iterator[Finding]:
    """Finds a lost "your", "his", "her" or "their". Only "my" goes without saying."""
    base, candidate = pair.base, pair.candidate
    kept = {english.PERSONS[text] for text in candidate.texts if text in english.PERSONS}
    for word in base.plain:
        is_anothers = word.text in ("your", "his", "her", "their") and english.PERSONS[word.text] not in kept
        if is_anothers and (thing := base.words[word.index + 1 : word.index + 2]) and thing[0].is_content:
            yield PERSON.at(base, f"nothing says whose: {base.quote([word, *thing])}", [word, *thing], unsure=True)


@finds(PAUSE)
def check_pauses(pair: Comparison) -> Iterator[Finding]:
    """Finds a lost or new pause after "no" or before the listener's name: "No, go in" is not "No go in"."""
    for side, other in (pair.sides, pair.sides[::-1]):
        for first, pause, second in zip(side.words, side.words[1:], side.words[2:], strict=False):
            is_an_answer = first.text == "no" and (first.opens_sentence or side.near(first, -1) == ",")
            is_addressed = (
                first.is_content and second.is_capitalised and not second.opens_sentence and pause.text == ","
            )
            is_addressed = (
                is_addressed
                and stands_alone(side.words, second.index, second.index + 1)
                and dictionary.is_bare_verb(first.text)
            )
            joined = first.text, second.text
            if (
                pause.kind == "mark"
                and (is_an_answer or is_addressed)
                and joined in other.neighbours
                and joined not in side.neighbours
            ):
                change = "lost" if side is pair.base else "adds"
                yield PAUSE.at(side, f"{change} the pause in {side.quote([first, second])}", [first, second])


@finds(TENSE)
def check_tenses(pair: Comparison) -> Iterator[Finding]:
    """Finds a "was" that became "is", or the reverse. The judge misses "Driver's drunk": 's can be "has"."""
    authored = {(state.text, tense) for state, tense in _states(pair.base)}
    for state, tense in _states(pair.candidate):
        if (state.text, tense) not in authored and any(text == state.text for text, _ in authored):
            message = f"{pair.candidate.quote([state])} is now said of the {tense}"
            yield TENSE.at(pair.candidate, message, [state])


def _states(side: Side) -> Iterator[tuple[Word, str]]:
    """What follows each form of "be", with that form's tense."""
    for verb in (word for word in side.words if word.text in english.TENSE_OF_BE):
        state = next((word for word in side.words[verb.index + 1 :] if word.text not in _BEFORE_A_STATE), None)
        if state and state.kind != "mark":
            yield state, english.TENSE_OF_BE[verb.text]


@finds(ATTACHMENT)
def check_attachments(pair: Comparison) -> Iterator[Finding]:
    """Finds a hedge, a source, an "only", an adjective or a clause that has moved to another claim."""
    base, candidate = pair.base, pair.candidate
    for match in candidate.stances:
        claim = _claim(candidate, match.words[0]) & base.roots
        origins = [_claim(base, other.words[0]) for other in base.stances if other.label == match.label]
        is_at_home = (len(origin & claim) * 2 >= min(len(origin), len(claim)) for origin in origins)
        if origins and not any(is_at_home):
            message = f"{candidate.quote(match.words)} has moved to another claim"
            yield ATTACHMENT.at(candidate, message, match.words)
    for word in candidate.plain:
        if word.text == "only" and (thing := _newly_limited(pair, word)):
            message = f"'only' now limits {candidate.quote([thing])}"
            yield ATTACHMENT.at(candidate, message, [word])
        if word.text in _SUBORDINATORS and _has_changed_sentence(pair, word):
            message = f"the clause with {candidate.quote([word])} has moved to another claim"
            yield ATTACHMENT.at(candidate, message, [word])
    for word in _across_an_owner(pair):
        message = f"{candidate.quote([word])} has moved between an owner and the thing owned"
        yield ATTACHMENT.at(candidate, message, [word])
    for fragment in list(candidate.sentences.values())[1:]:
        if _is_adrift(pair, fragment):
            message = f"{candidate.quote(fragment)} now follows something else than it did"
            yield ATTACHMENT.at(candidate, message, fragment)


@finds(ATTACHMENT)
def check_directions(pair: Comparison) -> Iterator[Finding]:
    """Finds a stage direction, such as "(whispers)", that has lost its brackets and would be spoken."""
    if pair.candidate.text.count("(") < pair.base.text.count("(") and (cue := _STAGE_DIRECTION.search(pair.base.text)):
        message = f"'{cue[0]}' has lost its brackets"
        yield ATTACHMENT.over(Span("base", *cue.span()), message)


def _newly_limited(pair: Comparison, only: Word) -> Word | None:
    """The word that "only" has jumped in front of, if any: "filter" in "Only a filter gains weight"."""
    thing = next((w for w in pair.candidate.content if w.index > only.index and w.clause == only.clause), None)
    origins = [word for word in pair.base.plain if word.text == "only"]
    if not thing or len(origins) != 1 or not pair.base.near(origins[0], 1).isalnum():
        return None
    places = [word.index for word in pair.base.content if word.text == thing.text]
    return thing if places and max(places) < origins[0].index else None


def _has_changed_sentence(pair: Comparison, opener: Word) -> bool:
    """Whether the clause that `opener` begins, such as "when he comes", now belongs to another sentence."""
    origins = [_claim(pair.base, word) for word in pair.base.plain if word.text == opener.text]
    beside = (w for w in pair.candidate.content if w.sentence == opener.sentence and w.clause != opener.clause)
    main = roots_of(beside) & pair.base.roots
    return bool(origins and main) and all(main.isdisjoint(origin) for origin in origins)


def _across_an_owner(pair: Comparison) -> Iterator[Word]:
    """The words that crossed a possessive, as "old" in "the old miller's dog" and "the miller's old dog"."""
    authored = {(word.text, owner, place) for word, owner, place in _beside_owners(pair.base)}
    for word, owner, place in _beside_owners(pair.candidate):
        if (word.text, owner, -place) in authored and (word.text, owner, place) not in authored:
            yield word


def _beside_owners(side: Side) -> Iterator[tuple[Word, str, int]]:
    """Each word next to a possessive, with the owner, and -1 if it comes before or 1 if after."""
    for word in side.content:
        if side.near(word, 2) == "'s":
            yield word, side.near(word, 1), -1
        if side.near(word, -1) == "'s":
            yield word, side.near(word, -2), 1


def _claim(side: Side, word: Word) -> set[str]:
    return roots_of(other for other in side.content if other.sentence == word.sentence)


def _is_adrift(pair: Comparison, fragment: Sequence[Word]) -> bool:
    """Whether a phrase was put off until after a later clause."""
    places = {word.text: word for word in pair.base.content}
    own = [places[word.text] for word in fragment if word.text in places]
    earlier = [places[w.text] for w in pair.candidate.content if w.index < fragment[0].index and w.text in places]
    if fragment[0].text not in english.PREPOSITIONS or not own or not earlier:
        return False
    return all(word.clause < earlier[-1].clause for word in own)
