"""The meaning that lives in small words and word order: time, conditions, amounts, roles and questions."""

from collections.abc import Iterator
from itertools import product

from voicebake.checks import thresholds
from voicebake.checks.comparison import Comparison, Side, roots_of
from voicebake.domain import Finding, Kind, Tell
from voicebake.language import dictionary, english
from voicebake.language.words import Match, Phrases, Word

_RELATIONS = Phrases(english.RELATIONS.items())
_QUANTITIES = Phrases(english.QUANTITIES.items())
_OBLIGATIONS = Phrases(english.OBLIGATIONS.items())
_DECISIVE_RELATIONS = ("before", "after", "until", "unless", "condition", "exception")
_SCALES = (
    ("all", "most", "many", "some", "half"),
    ("always", "usually", "sometimes", "rarely"),
    ("at_least", "at_most", "almost"),
)
_DECISIVE_QUANTITIES = ("most", "half", "usually", "sometimes", "rarely", "almost", "at_least", "at_most")
_QUANTITY_STAND_INS = {
    "only": {"just", "but", "alone", "nothing"},
    "almost": {"near", "about", "close"},
    "at_least": {"over", "plus"},
    "at_most": {"under", "tops"},
}
_ORDERING_WORDS = frozenset(
    ["to", "from", "by", "for", "than", "if", "unless", "until", "before", "after", "because", "not"]
)


def _classes(phrases: Phrases[str], side: Side) -> dict[str, Match[str]]:
    return {match.label: match for match in reversed(phrases.find(side.words)) if side.is_plain(match)}


def pivots(side: Side) -> list[Match[str]]:
    """The small words that a fact can turn on."""
    return [match for phrases in (_RELATIONS, _QUANTITIES) for match in phrases.find(side.words)]


def check_relations(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    before, after = _classes(_RELATIONS, base), _classes(_RELATIONS, candidate)
    for own, other, here, there, verb in (
        (before, after, base, candidate, "lost"),
        (after, before, candidate, base, "adds"),
    ):
        for relation, match in own.items():
            is_hedge = here.near(match.words[0], -1) in (
                "sure",
                "certain",
                "know",
                "wonder",
                "as",
                "ask",
                "check",
                "see",
            )
            if relation in other or is_hedge:
                continue
            if english.STAND_INS[relation] & there.texts - here.texts:
                if here.near(match.words[-1], 1) != "that" and _then_reverses(relation, _governed(here, match), there):
                    yield here.error("meaning.relation", "the two events have changed order", match.words)
                continue
            # Speech can leave an opening "if" unsaid: "Gauge goes red, open the valve."
            is_implied = relation == "condition" and (verb == "adds" or _opens_with(there, _governed(here, match)))
            is_implied |= relation in ("before", "until") and _is_a_purpose(there, _governed(here, match))
            # With nothing after it, as in "far to go after?", an added word relates no two events.
            is_implied |= verb == "adds" and here.near(match.words[-1], 1) == "?"
            report = here.error if relation in _DECISIVE_RELATIONS and not is_implied else here.warning
            yield report("meaning.relation", f"{verb} {here.quote(match.words)}", match.words)
    for relation in before.keys() & after.keys() & {*_DECISIVE_RELATIONS, "cause"}:
        was, now = _governed(base, before[relation]), _governed(candidate, after[relation])
        if was and now and was.isdisjoint(now) and now & roots_of(base.plain) and was & roots_of(candidate.plain):
            message = f"{candidate.quote(after[relation].words)} now applies to something else"
            yield candidate.error("meaning.relation", message, after[relation].words)


def _then_reverses(relation: str, governed: set[str], side: Side) -> bool:
    then = next((word for word in side.plain if word.text == "then"), None)
    if not then or not governed or relation not in ("before", "after"):
        return False
    earlier, later = (len(governed & roots_of(part)) for part in (side.words[: then.index], side.words[then.index :]))
    return earlier > later if relation == "before" else later > earlier


def _is_a_purpose(side: Side, event: set[str]) -> bool:
    """ "An hour to dry" says the same as "an hour before it is dry"."""
    return any(
        side.near(word, -1) == "to" and dictionary.is_bare_verb(word.text) and event & dictionary.roots(word.text)
        for word in side.plain
    )


def _opens_with(side: Side, condition: set[str]) -> bool:
    first = next(iter(side.clauses.values()), [])
    has_future = any(word.text == "will" for word in first)
    return bool(condition & roots_of(first)) and not has_future and side.near(first[-1], 1) in (",", "?", "and")


def _governed(side: Side, match: Match[str]) -> set[str]:
    last = match.words[-1]
    return roots_of(word for word in side.clauses.get(last.clause, []) if word.index > last.index)


def check_quantities(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    before, after = _classes(_QUANTITIES, base), _classes(_QUANTITIES, candidate)
    for amount in sorted(before.keys() - after.keys()):
        match = before[amount]
        scale = next((scale for scale in _SCALES if amount in scale), ())
        if other := next((after[name] for name in scale if name in after and name not in before), None):
            message = f"{base.quote(match.words)} became {candidate.quote(other.words)}"
            yield candidate.error("meaning.amount", message, other.words)
        elif _QUANTITY_STAND_INS.get(amount, set()).isdisjoint(candidate.texts):
            is_decisive = amount in _DECISIVE_QUANTITIES and base.near(match.words[0], -1) != "the"
            yield (base.error if is_decisive else base.warning)(
                "meaning.amount", f"lost {base.quote(match.words)}", match.words
            )
    for amount in sorted(after.keys() - before.keys()):
        if _QUANTITY_STAND_INS.get(amount, set()).isdisjoint(base.texts):
            words = after[amount].words
            yield candidate.warning("meaning.amount", f"adds {candidate.quote(words)}", words)
    rough_before, rough_after = (
        {
            n.value: n
            for n in side.numbers
            if side.near(n.words[0], -1) in english.APPROXIMATE or side.near(n.words[-1], 2) == "so"
        }
        for side in (base, candidate)
    )
    for value in sorted(rough_before.keys() ^ rough_after.keys()):
        side, number, now = (
            (base, rough_before[value], "exact") if value in rough_before else (candidate, rough_after[value], "rough")
        )
        yield side.error("meaning.amount", f"the number {side.quote(number.words)} has become {now}", number.words)


def check_degrees(pair: Comparison) -> Iterator[Finding]:
    """ "The nearest door" is one door, and "a near door" is any."""
    base, candidate = pair.base, pair.candidate
    if not {"more", "most"}.isdisjoint(base.texts ^ candidate.texts):
        return
    lost = {dictionary.plain_degree(w.text) or w.text: w for w in base.plain if w.text not in candidate.texts}
    for word in candidate.plain:
        if word.text not in base.texts and (earlier := lost.get(dictionary.plain_degree(word.text) or word.text)):
            yield candidate.error("meaning.amount", f"{base.quote([earlier])} became {candidate.quote([word])}", [word])


def check_obligations(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    before, after = _classes(_OBLIGATIONS, base), _classes(_OBLIGATIONS, candidate)
    lost, gained = sorted(before.keys() - after.keys()), sorted(after.keys() - before.keys())
    if lost and gained and english.NEGATIONS.isdisjoint(base.texts):
        message = f"{base.quote(before[lost[0]].words)} became {candidate.quote(after[gained[0]].words)}"
        # "We got to leave" can also mean that we were allowed to.
        is_ambiguous = after[gained[0]].text == "got to" and before[lost[0]].text in ("allowed", "permitted")
        yield (candidate.warning if is_ambiguous else candidate.error)(
            "meaning.obligation", message, after[gained[0]].words
        )
    elif lost or gained:
        side, match, verb = (base, before[lost[0]], "lost") if lost else (candidate, after[gained[0]], "adds")
        yield side.warning("meaning.obligation", f"{verb} {side.quote(match.words)}", match.words)


def check_tense(pair: Comparison) -> Iterator[Finding]:
    def times(side: Side) -> set[str]:
        marks = {
            "future": {"will", "shall"},
            "past": {"was", "were", "did", "had"},
            "present": {"is", "are", "am", "does"},
        }
        return {time for time, words in marks.items() if words & side.texts}

    before, after = times(pair.base), times(pair.candidate)
    lost, gained = before - after, after - before
    if lost and gained and "past" in lost | gained:
        is_flipped = {"future", "past"} <= lost | gained or (len(before) == len(after) == 1 and not pair.novel)
        report = pair.candidate.error if is_flipped else pair.candidate.warning
        yield report("meaning.tense", f"the {min(lost)} became the {min(gained)}")


def check_roles(pair: Comparison) -> Iterator[Finding]:
    """Finds A-verb-B turned into B-verb-A, among the words that both texts have."""
    before, after = _shared_order(pair.base, pair.candidate), _shared_order(pair.candidate, pair.base)
    if len(before) != len(after) or ("by" in pair.base.texts) != ("by" in pair.candidate.texts):
        return
    differing = [index for index, (a, b) in enumerate(zip(before, after, strict=True)) if a[0] != b[0]]
    if not differing or differing[-1] - differing[0] > thresholds.LONGEST_SWAP:
        return
    window = slice(differing[0], differing[-1] + 1)
    old, new = [name for name, _ in before[window]], [name for name, _ in after[window]]
    for head, tail in product(range(1, 5), repeat=2):
        middle = [word for _, word in before[window][head : len(old) - tail]]
        links = any(word.text in _ORDERING_WORDS or _is_verb(pair.base, word) for word in middle)
        if links and head + tail < len(old) and new == old[-tail:] + old[head:-tail] + old[:head]:
            words = [word for _, word in after[window]]
            message = (
                f"{pair.candidate.quote(words[:tail])} and {pair.candidate.quote(words[-head:])} have changed places"
            )
            yield pair.candidate.error("meaning.roles", message, words)
            return


def _is_verb(side: Side, word: Word) -> bool:
    return dictionary.can_be(word.text, "VERB") and side.near(word, -1) not in english.DETERMINERS


def _shared_order(side: Side, other: Side) -> list[tuple[str, Word]]:
    others = {english.PERSONS.get(text, text) for text in other.texts}
    order: dict[str, Word] = {}
    for word in side.plain:
        if word.text in english.PERSONS or word.text in _ORDERING_WORDS or word.kind == "placeholder":
            if (name := english.PERSONS.get(word.text, word.text)) in others:
                order.setdefault(name, word)
        elif word.is_content and (shared := dictionary.roots(word.text) & other.roots):
            order.setdefault(min(shared), word)
    return list(order.items())


def check_persons(pair: Comparison) -> Iterator[Finding]:
    if pair.subject.kind is not Kind.DIALOGUE:
        return
    base, candidate = pair.base, pair.candidate
    before, after = (
        {english.PERSONS[w.text]: w for w in reversed(s.plain) if w.text in english.PERSONS} for s in (base, candidate)
    )
    lost = [word for person, word in before.items() if person not in after]
    gained = [word for person, word in after.items() if person not in before]
    for old, new in product(lost, gained):
        if base.near(old, 1) == candidate.near(new, 1) or (base.near(old, -1) == candidate.near(new, -1) != ""):
            message = f"{base.quote([old])} became {candidate.quote([new])}"
            is_loose = {english.PERSONS[old.text], english.PERSONS[new.text]} == {"speaker", "speakers"}
            yield (candidate.warning if is_loose else candidate.error)("meaning.person", message, [new])
            return
    for word in lost:
        if word.text in ("he", "she", "we", "they") and not pair.novel:
            yield base.warning("meaning.person", f"without {base.quote([word])} this may be about someone else", [word])
    yield from _check_statement_turned_order(pair)


def _check_statement_turned_order(pair: Comparison) -> Iterator[Finding]:
    """ "I do not talk to strangers" without its "I" tells the listener not to."""
    spoken = [word.text for word in pair.base.plain]
    statements = {
        tuple(spoken[index + 1 : index + 4]) for index, text in enumerate(spoken) if text in ("i", "we", "they")
    }
    openings = {statement[:length] for statement in statements for length in (1, 2)}
    orders = {sentence[0].text for sentence in pair.base.sentences.values()}
    for sentence in pair.candidate.sentences.values():
        texts = tuple(word.text for word in sentence[:3])
        opening = texts if texts[:2] == ("do", "not") else texts[:1]
        verb = opening[-1]
        is_bare = (
            dictionary.is_bare_verb(verb)
            and verb not in english.AUXILIARIES
            and verb not in english.STATIVE_VERBS
            and dictionary.lemmas(verb) == {verb}
        )
        if (
            opening[:2] in openings
            and is_bare
            and texts[0] not in orders
            and sentence[0].sentence not in pair.candidate.questions
        ):
            words = sentence[: len(opening)]
            message = f"without its subject, {pair.candidate.quote(words)} may read as an order"
            yield pair.candidate.warning("meaning.order", message, words)


def check_questions(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    asked = [base.sentences[index] for index in base.questions if index in base.sentences]
    asking = [candidate.sentences[index] for index in candidate.questions if index in candidate.sentences]
    for sentence in asked:
        is_request = sentence[0].text in ("could", "would", "can", "will") and base.near(sentence[0], 1) == "you"
        if not asking and not is_request:
            yield base.error("meaning.question", f"{base.quote(sentence)} is no longer a question", sentence)
            return
    wanted = base.texts & english.QUESTION_WORDS
    if asked and wanted and (instead := candidate.texts & english.QUESTION_WORDS) and wanted.isdisjoint(instead):
        is_close = (wanted | instead) <= {"what", "which", "how", "why"} or bool(pair.novel)
        yield (candidate.warning if is_close else candidate.error)(
            "meaning.question", f"asks '{min(instead)}', not '{min(wanted)}'"
        )
    if asked and len(asked) == len(base.sentences) and len(candidate.sentences) > len(asking) > 0:
        novel = {word.sentence for word in pair.unexplained_novel} | {
            w.sentence for w in candidate.plain if w.text == "no"
        }
        for index in sorted(novel - {*candidate.questions}):
            if index > candidate.questions[0] and pair.subject.tell is None:
                yield candidate.error("meaning.question", "answers its own question", candidate.sentences[index])
    for sentence in asking if not asked else []:
        mark = next(word for word in candidate.words[sentence[-1].index :] if "?" in word.text)
        is_tag = any(candidate.near(mark, -step) == "," for step in range(2, 6))
        restates = len(roots_of(sentence) & base.roots) > len(roots_of(sentence)) / 2
        is_echo = len(sentence) <= 3 and len(candidate.sentences) > len(base.sentences)
        if restates and not is_tag and not is_echo and "if" not in base.texts:
            yield candidate.error("meaning.question", "a statement became a question", sentence)
        elif not is_tag and pair.subject.tell is not Tell.FRIENDLY:
            yield candidate.warning("meaning.question", f"adds the question {candidate.quote(sentence)}", sentence)
