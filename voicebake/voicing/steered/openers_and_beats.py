"""The openers and closing beats that a take is given. All of their words come from the culture and the NPC."""

from collections.abc import Sequence

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Access, Affect, Entry, Kind, Tell
from voicebake.keys import draw
from voicebake.language import dictionary, english
from voicebake.voicing import weights
from voicebake.voicing.fillers import fillers_for

_AGREEMENTS = ("yeah", "yes", "aye", "yep")


def opener_for(entry: Entry, pair: Comparison, salt: int) -> str:
    line, base = entry.line, pair.base
    if line.kind is not Kind.DIALOGUE or entry.tell is Tell.ANGRY or line.access is Access.AUTHORITY:
        return ""
    if not _can_be_opened(base):
        return ""
    # Drawn by the text and not the key, so that a line's tell variants swear alike.
    seed = draw(entry.npc.id, line.text, salt)
    choices: Sequence[str] = ()
    if line.affect is Affect.HIGH and seed / 2**32 < weights.OATH_SHARE:
        choices = pair.vocabulary.culture.oaths
    elif entry.tell is not Tell.GUARDED:
        # "Yeah," would answer a question that nobody asked.
        choices = [filler for filler in fillers_for(entry) if filler.lower() not in _AGREEMENTS]
    if not (choices := [choice for choice in choices if not pair.bars_tone(choice)]):
        return ""
    opener = choices[seed % len(choices)]
    return f"{opener[0].upper()}{opener[1:]},"


def with_opener(pair: Comparison, opener: str) -> str:
    """For a take that could not be made to begin with its opener. One that has an opening of its own keeps that."""
    candidate, text = pair.candidate, pair.candidate.text
    if not opener or not _can_be_opened(candidate):
        return text
    first = candidate.words[0]
    names = {word.raw for run in pair.vocabulary.protected(pair.subject) for word in run}
    is_common = not first.is_content or dictionary.is_known(first.text)
    is_shouted = len(first.raw) > 1 and first.raw.isupper()
    if is_common and not is_shouted and first.text != "i" and first.raw not in names:
        text = text[: first.start] + text[first.start].lower() + text[first.start + 1 :]
    return f"{opener} {text}"


def _can_be_opened(side: Side) -> bool:
    if not side.words:
        return False
    first = side.words[0]
    is_opened = any(match.indexes.start == 0 for match in side.social) or side.near(first, 1) == ","
    return not is_opened and (first.is_capitalised or first.text == "i")


def _has_beat(pair: Comparison) -> bool:
    """Whether the candidate goes on after the base's last sentence."""
    base, candidate = pair.base, pair.candidate
    if not candidate.words or not base.words:
        return False
    closes_socially = any(m.indexes.stop >= len(candidate.words) - 1 and m.label != "address" for m in candidate.social)
    is_longer = candidate.words[-1].sentence > base.words[-1].sentence and len(candidate.plain) > len(base.plain)
    return closes_socially or is_longer


def with_beat(pair: Comparison, seed: int) -> str:
    """The candidate, closed with one of the culture's beats if its tell calls for one and the model gave none."""
    subject, text = pair.subject, pair.candidate.text
    beats = pair.vocabulary.culture.beats.get(subject.tell, ()) if subject.tell else ()
    if subject.kind is not Kind.DIALOGUE or not text.endswith((".", "!", "?")) or _has_beat(pair):
        return text
    echo, asks = _echo(pair.candidate), text.endswith("?")
    fitting = [
        beat.replace("{echo}", echo)
        for beat in beats
        if not pair.bars_tone(beat) and (echo or "{echo}" not in beat)
        and not (asks and (beat.endswith("?") or beat.rstrip(".").endswith(_AGREEMENTS)))
    ]  # fmt: skip
    return f"{text} {fitting[seed % len(fitting)]}" if fitting else text


def _echo(side: Side) -> str:
    """The end of the line as a fragment that can stand alone: "Before the inspection", "Not serious"."""
    clause = next(reversed(side.clauses.values()), [])
    clause = clause[1:] if clause and clause[0].text in ("and", "but", "so") else clause
    if not clause or any(word.kind == "placeholder" for word in clause):
        return ""
    tail = clause[-6:]
    starts = [
        word
        for word in tail[:-1]
        if word.text in english.PREPOSITIONS - {"of", "to", "as"} | {"before", "after", "until"}
        or (word.text == "to" and side.near(word, 1) in english.DETERMINERS)
    ]
    starts = starts or [word for word in tail[:-1] if word.text in english.DETERMINERS][-1:]
    starts = starts or [word for word in tail[-2:] if word.is_content][:1]
    if not starts or not starts[0].raw:
        return ""
    denials = [word for word in clause if word.text in english.NEGATIONS and word.index < starts[0].index]
    if denials and denials[0] in tail and denials[0].text not in ("not", "without"):
        starts, denials = denials, []
    fragment = side.text[starts[0].start : clause[-1].end]
    if denials:
        fragment = f"not {fragment}"
    return fragment[0].upper() + fragment[1:]
