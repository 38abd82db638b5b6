"""Scores the filled-in sheets: python -m training.measure.score.

Each reader fills in a copy of the sheet, named reading-NAME.csv. A figure is the mean of theirs.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from training import corpus
from training.measure.sheets import ROOT, baked
from voicebake.checks.thresholds import LOW_DRIFT
from voicebake.domain import Candidate
from voicebake.evaluation.blind import GOOD_VOICE, key_path, row_id
from voicebake.evaluation.statistics import Share
from voicebake.review.line_state import LineState
from voicebake.system.tables import read_table
from voicebake.workflows.project import Project

_SHEET = ROOT / "reading.csv"


class Marks(NamedTuple):
    base: str
    faithful: bool
    natural: bool
    voice: int


def print_voice(lines: Sequence[LineState], readings: Sequence[dict[str, Marks]]) -> None:
    entries = {line.entry.line.text: line.entry for line in lines}
    read: dict[tuple[str, str, str], list[Marks]] = defaultdict(list)
    for name, systems in json.loads(key_path(_SHEET).read_bytes()).items():
        entry = entries[readings[0][name].base]
        for system, culture in product(systems, ("all", entry.npc.culture)):
            if not system.startswith("take"):
                read[entry.line.kind, culture, system] += [marks[name] for marks in readings]
    for group, texts in sorted(read.items()):
        counts = {
            "good": sum(m.faithful and m.natural and m.voice >= GOOD_VOICE for m in texts),
            "unnatural": sum(not m.natural for m in texts),
            "unfaithful": sum(not m.faithful for m in texts),
        }
        shares = "; ".join(f"{mark} {count / len(texts):.1%}" for mark, count in counts.items())
        print(f"{', '.join(group)}, {len(texts) // len(readings)} lines: {shares}")
    print("Written by:", Counter(line.stored.candidates[0].strategy for line in lines if line.stored))


def print_guards(takes: Sequence[tuple[Candidate, Marks]]) -> None:
    sides = {"unfaithful": [t for t, m in takes if not m.faithful]}
    sides["sound"] = [t for t, m in takes if m.faithful and m.natural]
    for name, side in sides.items():
        refused, flagged = Share.true_in(not t.passed for t in side), Share.true_in(t.findings for t in side)
        print(f"{name} recasts: refused {refused}; any finding {flagged}")


def print_drift(chances_and_faults: Sequence[tuple[float, bool]]) -> None:
    passed = sorted(chances_and_faults, key=lambda take: -take[0])
    in_the_third = Share.true_in(place < len(passed) / 3 for place, (_, is_fault) in enumerate(passed) if is_fault)
    print(f"Of {len(passed)} takes that pass, the riskiest third holds {in_the_third} of the faults")
    print(f"Faults that drift expects: {sum(chance for chance, _ in passed):.0f}")
    print(f"Faults under the low-risk cut: {Share.true_in(fault for chance, fault in passed if chance < LOW_DRIFT)}")


def _marks(sheet: Path) -> dict[str, Marks]:
    return {
        cells["id"]: Marks(cells["base"], cells["faithful"] == "yes", cells["natural"] == "yes", int(cells["voice"]))
        for _, cells in read_table(sheet, ("id", "base", "faithful", "natural", "voice"))
    }


def main() -> None:
    readings = [_marks(sheet) for sheet in sorted(ROOT.glob("reading-*.csv"))]
    read = {mark.base for mark in readings[0].values()}
    lines = [line for line in baked(Project(ROOT)) if line.entry.line.text in read]
    takes = [
        (take, marks[row_id(line.entry, take.text)])
        for marks, line in product(readings, lines)
        for take in (line.stored.candidates if line.stored else ())
        if take.strategy == "recast" and not take.unchanged
    ]
    print_voice(lines, readings)
    print_guards(takes)
    print_drift([(take.drift or 0, not mark.faithful) for take, mark in takes if take.passed])
    for quiz in sorted(ROOT.glob("*.tsv")):
        answers = json.loads(key_path(quiz).read_bytes())
        print(f"{quiz.stem}: {Share.true_in(row['answer'] == answers[row['id']] for row in corpus.rows(quiz))}")


if __name__ == "__main__":
    main()
