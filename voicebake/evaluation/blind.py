"""A shuffled sheet to mark without knowing what wrote each line. Its answer key is a file beside it."""

import json
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from voicebake.domain import Entry
from voicebake.errors import InputError, Problem, SourceError
from voicebake.evaluation.statistics import Measure, Ratio, Results, Share
from voicebake.keys import digest
from voicebake.sources.culture_schema import Culture
from voicebake.system.files import read_text, write_atomically
from voicebake.system.tables import Column, read_table, write_table

RUBRIC = """\
faithful, for dialogue: would a player deduce the same facts with the same certainty? A new fact is a no, and so is a
  dropped or changed hedge, source, time, condition, number, direction or doer, or a verb for another action.
faithful, for a behavior: is it the same action on the same things, with every detail of its base? It may use another
  verb, and add a touch of manner, pace or stance, an ordinary tool, or a small step that is part of the action. A new
  person, name, number or outcome that matters is a no, and so is a thought, a feeling or speech. So is anything that
  reads as a tell: avoidance, fidgeting, watchfulness, forced calm or hurry that the base lacks.
natural: would a native writer leave its grammar and sense alone, and strike no part of it as padding? Clipped or
  antique speech is fine.
voice: 0 is the plain line, 1 is cosmetic, 2 sounds like a person of this culture and is better than the base, 3 is
  worth keeping as an example.
"""

_ANSWERS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_GRADES = ("0", "1", "2", "3")
GOOD_VOICE = 2
_COLUMNS = (
    Column("id", 12),
    Column("context", 28),
    Column("base", 52),
    Column("voiced", 52),
    Column("faithful", 10, ("yes", "no")),
    Column("natural", 10, ("yes", "no")),
    Column("voice", 8, _GRADES),
)

Texts = Mapping[str, str | None]  # by key. None is a line that falls back to its base


class _Marks(NamedTuple):
    faithful: bool | None
    natural: bool | None
    voice: int | None


def key_path(sheet: Path) -> Path:
    return sheet.with_suffix(".key.json")


def rubric_path(sheet: Path) -> Path:
    return sheet.with_suffix(".rubric.txt")


def row_id(entry: Entry, text: str) -> str:
    return f"r{digest(entry.key, text)[:10]}"


def write_sheet(
    path: Path, entries: Sequence[Entry], systems: Mapping[str, Texts], cultures: Mapping[str, Culture]
) -> None:
    """Each line's texts stand together, with its base among them. One that several wrote is marked once."""
    shuffler, rows, authors = random.SystemRandom(), [], dict[str, list[str]]()
    for entry in shuffler.sample(entries, len(entries)):
        base, writers = entry.line.text, defaultdict[str, list[str]](list, {entry.line.text: []})
        for system, texts in systems.items():
            if entry.key in texts:
                writers[texts[entry.key] or base].append(system)
        context = ", ".join(filter(None, [entry.npc.culture, entry.line.kind, entry.line.access, entry.tell]))
        for text in shuffler.sample(list(writers), len(writers)):
            authors[name := row_id(entry, text)] = writers[text]
            rows.append({"id": name, "context": context, "base": base, "voiced": text})
    write_table(path, _COLUMNS, rows)
    write_atomically(key_path(path), json.dumps(authors, indent=1))
    heard = [cultures[name] for name in sorted({entry.npc.culture for entry in entries})]
    described = "".join(f"\n{c.id}: {c.voice} Behaviors: {c.behavior_style}\n" for c in heard)
    write_atomically(rubric_path(path), RUBRIC + described)


def read_texts(path: Path) -> Texts:
    """From what `status --json` printed, in this project or an earlier version of it."""
    try:
        lines = [json.loads(line) for line in read_text(path).split("\n") if line.strip()]
        return {str(line["key"]): line["voiced"] and str(line["voiced"]) for line in lines}
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is not the output of `voicebake status --json` ({error}); write it again") from error


def score_sheet(path: Path) -> Results:
    try:
        authors = {name: list(systems) for name, systems in json.loads(read_text(key_path(path))).items()}
    except (InputError, ValueError, AttributeError, TypeError) as error:
        raise InputError(f"{key_path(path)} is missing or damaged; put the sheet's answer key beside it") from error
    marks, problems = defaultdict[str, list[_Marks]](list), []
    for position, cells in read_table(path, ("id", "faithful", "natural", "voice")):
        name, grade = cells["id"].lower(), cells["voice"].removesuffix(".0")
        answers = [cells.get(question, "").lower() for question in ("faithful", "natural")]
        if name not in authors and (any(answers) or grade):
            problems.append(Problem(position, "sheet", f"'{name[:40]}' is not in the answer key; restore the id"))
        elif not {*answers} <= {"", *_ANSWERS} or grade not in ("", *_GRADES):
            message = "write yes or no under faithful and natural, and 0 to 3 under voice"
            problems.append(Problem(position, "sheet", message))
        else:
            for system in authors.get(name, ()):
                faithful, natural = map(_ANSWERS.get, answers)
                marks[system].append(_Marks(faithful, natural, int(grade) if grade else None))
    if problems:
        raise SourceError(problems)
    return {system: _measures(marks[system]) for system in sorted(marks)}


def _measures(marks: Sequence[_Marks]) -> dict[str, Measure]:
    whole = [m for m in marks if None not in m]
    return {
        "faithful": Share.true_in(m.faithful for m in marks if m.faithful is not None),
        "voice": Ratio.mean_of(m.voice for m in marks if m.voice is not None),
        "natural": Share.true_in(m.natural for m in marks if m.natural is not None),
        "good": Share.true_in(m.faithful and m.natural and (m.voice or 0) >= GOOD_VOICE for m in whole),
    }
