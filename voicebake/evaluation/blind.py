"""A shuffled sheet for people to judge without knowing what wrote each line. Its answer key is a file beside it."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from voicebake.errors import InputError, Problem, SourceError
from voicebake.evaluation.statistics import Ratio, Results, Share
from voicebake.evaluation.trial import Trial
from voicebake.keys import digest
from voicebake.system.files import read_text, write_atomically
from voicebake.system.tables import Column, read_table, write_table

_FAITHFUL = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_GRADES = ("1", "2", "3", "4", "5")
_COLUMNS = (
    Column("id", 12),
    Column("context", 28),
    Column("base", 52),
    Column("voiced", 52),
    Column("faithful", 10, ("yes", "no")),
    Column("voice", 8, _GRADES),
)


def key_path(sheet: Path) -> Path:
    return sheet.with_suffix(".key.json")


def write_sheet(path: Path, trials: Sequence[Trial]) -> None:
    """A wording that several trials wrote is judged once, and counts for each."""
    rows, authors = {}, defaultdict(list)
    for trial in trials:
        for outcome in trial.outcomes:
            if outcome.best:
                entry = outcome.task.entry
                name = f"r{digest(entry.key, outcome.best.text)[:10]}"
                context = ", ".join(filter(None, [entry.npc.culture, entry.line.kind, entry.line.access, entry.tell]))
                rows[name] = {"id": name, "context": context, "base": entry.line.text, "voiced": outcome.best.text}
                authors[name].append(trial.name)
    write_table(path, _COLUMNS, random.SystemRandom().sample(list(rows.values()), len(rows)))
    write_atomically(key_path(path), json.dumps(authors, indent=1))


def score_sheet(path: Path) -> Results:
    rows = read_table(path, ("id", "faithful", "voice"))
    try:
        authors = {name: list(trials) for name, trials in json.loads(read_text(key_path(path))).items()}
    except (InputError, ValueError, AttributeError, TypeError) as error:
        raise InputError(f"{key_path(path)} is missing or damaged; put the sheet's answer key beside it") from error
    faithful, grades, problems = defaultdict[str, list[bool]](list), defaultdict[str, list[int]](list), []
    for position, cells in rows:
        name, verdict, grade = cells["id"].lower(), cells["faithful"].lower(), cells["voice"].removesuffix(".0")
        if name not in authors and (verdict or grade):
            problems.append(Problem(position, "sheet", f"'{name[:40]}' is not in the answer key; restore the id"))
        elif verdict not in ("", *_FAITHFUL) or grade not in ("", *_GRADES):
            problems.append(Problem(position, "sheet", "write yes or no under faithful, and 1 to 5 under voice"))
        else:
            for trial in authors.get(name, ()):
                faithful[trial] += [_FAITHFUL[verdict]] if verdict else []
                grades[trial] += [int(grade)] if grade else []
    if problems:
        raise SourceError(problems)
    return {t: {"faithful": Share.true_in(faithful[t]), "voice": Ratio.mean_of(grades[t])} for t in sorted(faithful)}
