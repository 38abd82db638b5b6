"""No fact is added, dropped or reversed. These checks look at content words and at the entailment model's verdict."""

from collections.abc import Container, Iterator

from voicebake.checks import thresholds
from voicebake.checks.comparison import Comparison, Side
from voicebake.domain import Finding, Kind, Tell
from voicebake.language import dictionary, english
from voicebake.language.text import wording
from voicebake.language.words import Word

_REVERSING_PREFIXES = ("un", "dis", "de", "non")
_NO_FACT = frozenset(
    """now immediately right still already simply actually currently somewhere bit little lot way thing things
    stuff sort kind go going goes gone sure all real good well back""".split()
)


def premises(pair: Comparison) -> tuple[str, str]:
    """The two texts as the entailment model reads them: whole sentences, without social beats."""

    def sentence(side: Side) -> str:
        text = side.text
        for match in sorted(side.social, key=lambda match: -match.indexes.start):
            start, stop = match.indexes.start, match.indexes.stop
            if start and side.words[start - 1].text == ",":
                ends_question = side.near(match.words[-1], 1) == "?"
                text = (
                    text[: side.words[start - 1].start]
                    + "." * ends_question
                    + text[match.words[-1].end + ends_question :]
                )
            else:
                text = text[: match.words[0].start] + text[side.words[min(stop, len(side.words) - 1)].end :]
        text = " ".join(text.split()) or side.text
        return f"The worker {text}." if pair.subject.kind is Kind.BEHAVIOR else text[:1].upper() + text[1:]

    return sentence(pair.side("base", _in_the_cultures_words(pair))), sentence(pair.candidate)


def _in_the_cultures_words(pair: Comparison) -> str:
    """The base with the swaps that the culture's diction vouches for, which the model would only doubt."""
    text, spoken = pair.base.text, f" {wording(pair.candidate.text)} "
    swaps = {
        (match.words[0].start, match.words[-1].end): choice
        for match, choice in pair.diction_used
        if f" {wording(choice)} " in spoken and f" {match.text} " not in spoken and match.words[0].raw
    }
    for (start, end), choice in sorted(swaps.items(), reverse=True):
        text = text[:start] + choice + text[end:]
    return text


def check_entailment(pair: Comparison) -> Iterator[Finding]:
    if not pair.signals.entailment:
        return
    forward, backward = pair.signals.entailment
    # The model misreads clipped speech, so it blocks a line only where the words give it a reason.
    dropped, novel = _facts(pair.unexplained_dropped), _facts(pair.unexplained_novel, _friendly_beats(pair))
    adds = (forward < thresholds.REFUTED and len(novel) >= max(len(dropped), 1)) or (
        forward < thresholds.UNSUPPORTED and len(novel) > len(dropped) + 1
    )
    drops = (backward < thresholds.REFUTED and bool(dropped)) or (
        backward < thresholds.UNSUPPORTED and len(dropped) > len(novel) + 1
    )
    # A word-for-word swap that still holds one way is usually an idiom or a broader word.
    is_a_swap = (
        abs(len(novel) - len(dropped)) <= 1 and bool(novel and dropped) and max(forward, backward) > thresholds.DOUBTED
    )
    if ((adds or drops) and not is_a_swap) or max(forward, backward) < thresholds.REFUTED:
        what = (
            "says something that the base does not" if forward < backward else "no longer says all that the base does"
        )
        yield pair.candidate.error("meaning.entailment", f"the entailment model finds that this {what}")
    elif min(forward, backward) < thresholds.DOUBTED:
        yield pair.candidate.warning("meaning.entailment", "the entailment model doubts that this says the same")


def check_coverage(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    dropped, novel = _facts(pair.unexplained_dropped), _facts(pair.unexplained_novel)
    # Other words may say the same thing. Only the entailment model can vouch for that.
    forward, backward = pair.signals.entailment or (0, 0)
    lost_clause, new_clause = _whole_clause(base, dropped), _whole_clause(candidate, novel)
    if lost_clause and len(dropped) - len(novel) >= 2 and backward < thresholds.VOUCHED:
        yield base.error("meaning.dropped", f"drops {base.quote(lost_clause)}", lost_clause)
    elif len(dropped) > len(novel):
        yield base.warning("meaning.dropped", f"nothing stands for {_listed(dropped)}", dropped[:1])
    extra = len(_facts(novel, _friendly_beats(pair))) - len(dropped)
    is_exit = pair.subject.tell is Tell.ROUTINE_DEVIATION and extra <= 3
    if extra >= (2 if new_clause else 4) and not is_exit and forward < thresholds.VOUCHED:
        words = new_clause or novel
        yield candidate.error("meaning.added", f"adds {candidate.quote(words)}, which the base does not say", words)
    elif len(novel) > len(dropped):
        yield candidate.warning("meaning.added", f"nothing in the base stands for {_listed(novel)}", novel[:1])
    elif novel and len(novel) == len(dropped):
        message = f"{_listed(dropped)} became {_listed(novel)}; check that it means the same"
        yield candidate.warning("meaning.reworded", message, novel[:1])


def _facts(words: list[Word], beats: Container[int] = ()) -> list[Word]:
    return list({w.text: w for w in words if w.text not in _NO_FACT and w.sentence not in beats}.values())


def _friendly_beats(pair: Comparison) -> set[int]:
    """Sentences that are a friendly NPC's extra beat: a question, a wish or a word to the listener."""
    candidate = pair.candidate
    if pair.subject.tell is not Tell.FRIENDLY:
        return set()
    beats = set(candidate.questions)
    for index, words in candidate.sentences.items():
        is_wish = dictionary.is_bare_verb(words[0].text) or words[0].text in ("good", "nice", "safe")
        if len(words) <= 7 and (is_wish or "you" in (word.text for word in words)):
            beats.add(index)
    return beats


def _listed(words: list[Word]) -> str:
    return ", ".join(f"'{word.text}'" for word in words[:5])


def _whole_clause(side: Side, unmatched: list[Word]) -> list[Word]:
    """A clause whose content is, all or nearly all, without a counterpart."""
    indexes = {word.index for word in unmatched}
    for clause in side.clauses.values():
        content = [word for word in clause if word.is_content and word.text not in _NO_FACT]
        missing = sum(word.index in indexes for word in content)
        if missing >= 2 and missing >= thresholds.WHOLE_CLAUSE_SHARE * len(content):
            return clause
    return []


def check_opposites(pair: Comparison) -> Iterator[Finding]:
    base, candidate, vocabulary = pair.base, pair.candidate, pair.vocabulary
    lost = {word.text: word for word in base.plain if not candidate.has(word)}
    gained = {word.text: word for word in candidate.plain if not base.has(word)}
    sides_before, sides_after = (
        {s for text in side.texts for s in vocabulary.sides(text)} for side in (base, candidate)
    )
    gained_groups = {
        group: word
        for text, word in gained.items()
        for group, side in vocabulary.sides(text)
        if (group, side) not in sides_before
    }
    gained_lemmas = {lemma: word for text, word in gained.items() for lemma in dictionary.lemmas(text)}
    for text, word in lost.items():
        others = [
            gained_groups.get(group) for group, side in vocabulary.sides(text) if (group, side) not in sides_after
        ]
        others += [
            gained_lemmas.get(reverse) for lemma in sorted(dictionary.lemmas(text)) for reverse in _reversals(lemma)
        ]
        for other in filter(None, others):
            if vocabulary.synonyms(text).isdisjoint(dictionary.lemmas(other.text)) and _same_role(pair, word, other):
                message = f"{base.quote([word])} became {candidate.quote([other])}"
                yield candidate.error("meaning.reversed", message, [other])
                break


def _reversals(lemma: str) -> list[str]:
    stripped = [lemma.removeprefix(prefix) for prefix in _REVERSING_PREFIXES if lemma.startswith(prefix)]
    return [word for word in stripped if len(word) > 2] + [prefix + lemma for prefix in _REVERSING_PREFIXES]


def _same_role(pair: Comparison, word: Word, other: Word) -> bool:
    """A particle such as "up" or "out" is an opposite only of another that follows the same word or precedes one."""
    if word.text not in english.PREPOSITIONS and other.text not in english.PREPOSITIONS:
        negated = [any(w.text in english.NEGATIONS for w in side.plain) for side in (pair.base, pair.candidate)]
        return negated[0] == negated[1]

    def neighbours(side: Side, centre: Word) -> set[tuple[bool, str]]:
        nearby = ((offset > 0, side.near(centre, offset)) for offset in (-1, 1, 2))
        return {
            (follows, root)
            for follows, text in nearby
            if text.isalpha() and text not in english.FUNCTION_WORDS
            for root in dictionary.roots(text)
        }

    both_particles = word.text in english.PREPOSITIONS and other.text in english.PREPOSITIONS
    moves = {pair.base.near(word, -1), pair.candidate.near(other, -1)} <= {
        "go",
        "goes",
        "going",
        "gone",
        "went",
        "come",
        "came",
    }
    return (both_particles and moves) or bool(neighbours(pair.base, word) & neighbours(pair.candidate, other))
