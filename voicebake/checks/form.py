"""Checks that a take is one finished line of the right kind, and nothing else."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from voicebake.checks import thresholds
from voicebake.checks.check import BEHAVIORS, DIALOGUE, Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Span
from voicebake.language import dictionary, english, markup, word_roles
from voicebake.language.text import straighten
from voicebake.language.words import Word

EMPTY = Check("form.empty", "The take says nothing.")
LINES = Check("form.lines", "The take is more than one line.")
MARKUP = Check("form.markup", "A symbol or a stray character is new.")
DIRECTION = Check("form.direction", "A stage direction, an aside in brackets or narration is new.")
OPTIONS = Check("form.options", "The take offers several wordings.")
LABEL = Check("form.label", "The take holds a label or a part of the prompt.")
QUOTED = Check("form.quoted", "Quotation marks are new.")
COMMENTARY = Check("form.commentary", "The take talks about its task.")
LENGTH = Check("form.length", "The take is too long for its base.")
MAX_LENGTH = Check("form.max-length", "The take has more characters than its line's `max_length`.")
CUT_OFF = Check("form.cut-off", "The take stops before its end.")
REPETITION = Check("form.repetition", "A phrase is repeated, or fillers pile up.")
KIND = Check("form.kind", "Speech reads as a behavior, or a behavior as speech.")

# Patterns that do not belong in a take. Each is a fault only where the base text does not do the same.
_INTRUSIONS = (
    (LINES, r"\n", "is more than one line"),
    (DIRECTION, r"[()]", "holds a stage direction or an aside"),
    (
        OPTIONS,
        r"\s/\s|^\s*(?:\d|[a-cA-C])[.)]\s|(?<=[a-z.!?])\sOR\s(?=.?[a-z]|I )"
        r"|(?i:\b(?:alternatively|option \w|or maybe:|or:))|(?:->|=>|→)",
        "offers options",
    ),
    (
        LABEL,
        # A speaker's name, or a word of the task. Any other phrase may lead up to a colon.
        r"^\s*[A-Z][\w'-]{1,20}(?: [A-Z][\w'-]{1,20}){0,3}:\s(?=[A-Z\"])"
        rf"|(?i:(?:^|[.!?] )(?:\w{{1,20}} )?(?:{'|'.join(sorted(word_roles.LABELS))}):\s)",
        "holds a label or a part of the prompt",
    ),
    (QUOTED, r"\"|^'.*'$", "is in quotation marks"),
    (
        COMMENTARY,
        r"(?i)\b(?:re-?voic\w*|re-?writ\w*|rephras\w*|reword\w*|as an ai|language model"
        r"|(?:this|the|my|a|another) version|here(?:'s| is) (?:the|a|your) (?:line|take|text)"
        r"|(?:original|base) (?:line|text)|the prompt|working-class|the npc"
        r"|in character|hope (?:this|that) helps|i (?:cannot|can't) (?:help|assist) with (?:that|this) request)\b",
        "talks about the task",
    ),
)
_PATTERNS = [(check, re.compile(pattern), message) for check, pattern, message in _INTRUSIONS]
_NARRATION = re.compile(
    r"[,.!?]\"? ?(?:he|she|they|the \w{1,20}) "
    r"(?:says|said|mutters|muttered|replies|replied|grunts|shrugs|sighs|nods|snaps|adds)\b(?:[,.]|$| \w+ly\b)",
    re.I,
)


@finds(MARKUP, LINES, DIRECTION, OPTIONS, LABEL, QUOTED, COMMENTARY)
def check_intrusions(pair: Comparison) -> Iterator[Finding]:
    base, candidate = _without_placeholders(pair.base), _without_placeholders(pair.candidate)
    # "He says it is shut" may become "It's shut, he says."
    reports_speech = any(match.label in ("told", "hearsay") for match in pair.base.stances)
    narration = [] if reports_speech else [(DIRECTION, _NARRATION, "narrates the speech")]
    for check, pattern, message in [*_PATTERNS, *narration]:
        if (match := pattern.search(candidate)) and not pattern.search(base):
            yield check.over(Span("candidate", *match.span()), f"{message}: {match[0].strip() or match[0]!r}")
    for index, character in enumerate(candidate):
        if not character.isascii() or not character.isprintable():
            is_ordinary = unicodedata.category(character)[0] in "PZ" or "LATIN" in unicodedata.name(character, "")
            if not is_ordinary and character != "\n" and character not in base:
                yield MARKUP.over(Span("candidate", index, index + 1), f"holds the stray character {character!r}")
                return


def _without_placeholders(side: Side) -> str:
    text = list(straighten(side.text))
    for word in side.words:
        if word.kind == "placeholder":
            text[word.start : word.end] = "x" * (word.end - word.start)
    return "".join(text)


@finds(EMPTY, LENGTH, CUT_OFF, REPETITION)
def check_completeness(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.sides
    if (base.plain and not candidate.plain) or (base.words and not candidate.words):
        yield EMPTY.at(candidate, "says nothing")
        return
    before, after = len(base.text.split()), len(candidate.text.split())
    if after > most_words(pair):
        yield LENGTH.at(candidate, f"runs to {after} words for a base of {before}")
    if _stops_short(pair):
        yield CUT_OFF.at(candidate, "stops before the end of the line", candidate.words[-1:])
    allowed = 2 if pair.delivery.may_repeat else 1
    if run := _repeated(pair, allowed):
        yield REPETITION.at(candidate, f"repeats '{' '.join(run)}'")
    if sum(match.label in ("filler", "greeting") for match in candidate.social) - len(base.social) > allowed + 1:
        yield REPETITION.at(candidate, "piles up fillers")


@finds(MAX_LENGTH)
def check_max_length(pair: Comparison) -> Iterator[Finding]:
    most, length = pair.subject.max_length, len(pair.text)
    if most and length > most:
        yield MAX_LENGTH.over(Span("candidate", most, length), f"has {length} characters, and max_length is {most}")


def most_words(pair: Comparison) -> int:
    """The most words that a take may have. It follows the culture's wordiest example of this kind."""
    growth = thresholds.BEYOND_THE_EXAMPLES * pair.vocabulary.growth(pair.subject.kind)
    spare = thresholds.SPARE_WORDS_WITH_A_BEAT if pair.delivery.may_grow else thresholds.SPARE_WORDS
    most = int(max(thresholds.LENGTH_FACTOR, growth) * len(pair.base.text.split()) + spare)
    return max(most, pair.contract.words_always_allowed)


def _stops_short(pair: Comparison) -> bool:
    last, last_in_base = _ending(pair.candidate), _ending(pair.base)
    if last == last_in_base or not last:
        return False
    if last in ("—", "–", "--", "-", "...", "…"):
        trails_off = pair.delivery.may_trail_off or pair.subject.affect == "high"
        return not trails_off and pair.candidate.near(pair.candidate.words[-1], -1) in english.FUNCTION_WORDS
    if " ".join(word.text for word in pair.candidate.plain).endswith(english.WHOLE_ENDINGS):
        return False
    if last in english.DANGLING or last in (",", ";", ":"):
        return True
    if pair.contract.is_a_predicate:
        return last in ("of", "to", "with", "for", "from", "at", "into", "onto", "toward", "as", "while", "then")
    return (
        last[0] not in ".!?…"
        and last_in_base[:1] in tuple(".!?…")
        and bool(pair.balance.lost or last in english.FUNCTION_WORDS)
    )


def _ending(side: Side) -> str:
    """The last word or mark that the player reads."""
    shown = (w.text for w in reversed(side.words) if w.kind != "placeholder" or markup.role_of(w.raw) in markup.VALUES)
    return next(shown, "")


def _repeated(pair: Comparison, allowed: int) -> tuple[str, ...] | None:
    """Words that the take says too often."""
    before = _runs(pair.base, thresholds.SHORTEST_REPEAT)
    for run, count in _runs(pair.candidate, thresholds.SHORTEST_REPEAT).items():
        content = sum(word not in english.FUNCTION_WORDS for word in run)
        if count > max(before[run], 1) * allowed and content > (count == 2):
            return run
    if max(before.values(), default=1) > 1:
        return None
    # A few small words may recur by chance, but not a long run of them or a whole sentence.
    sentences = Counter(_spoken(sentence) for sentence in pair.candidate.sentences.values())
    said = sentences | _runs(pair.candidate, thresholds.NO_CHANCE_REPEAT)
    return next(
        (run for run, count in said.items() if count > allowed and len(run) >= thresholds.SHORTEST_REPEAT), None
    )


def _runs(side: Side, length: int) -> Counter[tuple[str, ...]]:
    spoken = _spoken(side.plain)
    return Counter(spoken[index : index + length] for index in range(len(spoken) - length + 1))


def _spoken(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words if word.raw)


@finds(KIND, MARKUP, kinds=DIALOGUE)
def check_speech(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.sides
    if not candidate.plain or not base.plain:
        return
    first = candidate.plain[0]
    if candidate.words[0].raw[0].islower() and base.words[0].raw[0].isupper():
        narrates = dictionary.is_third_person_verb(first.text) and not base.has(first)
        yield KIND.at(candidate, "speech starts with a capital", [first], unsure=not narrates)
    elif _is_shouted(candidate) and not _is_shouted(base) and len(candidate.plain) > 2:
        yield MARKUP.at(candidate, "is all in capitals")
    elif _is_shouted(base) and not _is_shouted(candidate) and len(base.plain) > 2:
        yield KIND.at(candidate, "is no longer in capitals", unsure=True)


@finds(KIND, kinds=BEHAVIORS)
def check_behavior(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.sides
    if not candidate.plain or not base.plain:
        return
    first = candidate.plain[0]
    personal = [
        w
        for w in candidate.plain
        if english.PERSONS.get(w.text) in ("speaker", "speakers", "listener") and w.text not in base.texts
    ]
    speech = [w for w in pair.new_words if dictionary.lemmas(w.text) & word_roles.SPEECH_VERBS]
    if personal and personal[0].text != "mine":
        yield KIND.at(
            candidate, f"a behavior is in the third person, without {candidate.quote(personal[:1])}", personal[:1]
        )
    elif speech and speech[0] is not first:
        yield KIND.at(candidate, "a behavior holds no speech", speech[:1])
    elif first.is_capitalised and not base.plain[0].is_capitalised:
        yield KIND.at(candidate, "a behavior starts in lower case", [first])
    elif _opens_with_a_verb(base) and not _opens_with_a_verb(candidate) and not _may_be_a_new_verb(pair, first):
        yield KIND.at(candidate, "a behavior opens with a present-tense verb, as in 'checks'", [first])
    elif first.text in ("then", "and", "so", "but") and first.text != base.plain[0].text:
        yield KIND.at(candidate, "a behavior stands alone, and follows nothing", [first])
    elif candidate.words[-1].kind == "mark" and base.words[-1].kind != "mark":
        yield KIND.at(candidate, "a behavior has no closing punctuation", candidate.words[-1:], unsure=True)


def _may_be_a_new_verb(pair: Comparison, word: Word) -> bool:
    """Whether it is a noun made into a verb, as in "brooms the floor"."""
    return word.text.endswith("s") and word in pair.new_words


def _is_shouted(side: Side) -> bool:
    return "".join(word.raw for word in side.words if word.kind == "word").isupper()


def _opens_with_a_verb(side: Side) -> bool:
    """Whether a text opens on a verb such as "checks". An adverb or a phrase ("head down,") may come first."""
    after_comma = [word for word in side.plain[:7] if side.near(word, -1) == ","]
    openers = [side.plain[0], *after_comma]
    if side.plain[0].text not in english.SUBJECTS | english.DETERMINERS and len(side.plain) > 1:
        openers.append(side.plain[1])
    return any(
        dictionary.is_third_person_verb(word.text) and not (word.text == "is" and side.near(word, 1).endswith("ing"))
        and word.text != "was"
        for word in openers
    )  # fmt: skip
