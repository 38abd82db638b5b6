"""Bakes the measuring zones and writes their sheets: python -m training.measure.sheets [--beside FILE...] [FLAGS]."""

import argparse
import json
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from training import corpus
from voicebake.comparison.premises import without_beats
from voicebake.comparison.tells import FOLLOW_UP
from voicebake.domain import Candidate, Entry
from voicebake.evaluation.blind import read_texts, write_sheet
from voicebake.guards.guards import Case, Guards
from voicebake.review.line_state import LineState
from voicebake.voicing.ranking import best_first, candidate_of
from voicebake.voicing.recast import POLICY
from voicebake.workflows.project import Project
from voicebake.workflows.survey import survey

ROOT = corpus.BUILD / "measure"
_SOURCES = Path(__file__).parent
_QUIZZES = ("tells", "people")


def baked(project: Project) -> list[LineState]:
    return [line for line in survey(project, project.catalogue.all_entries) if line.stored]


def _bare(project: Project, line: LineState) -> str:
    """A question that the model wrote about the line is no stock beat, and stays."""
    pair = project.rulebook.compare(line.entry.subject, line.voiced or line.entry.line.text)
    text = without_beats(pair.candidate, but=[FOLLOW_UP])
    return text[:1].upper() + text[1:]


def _write_quiz(name: str, items: Sequence[tuple[dict[str, str], str]]) -> None:
    if items:
        shuffled = list(enumerate(random.sample(items, len(items))))
        corpus.write_rows(ROOT / f"{name}.tsv", [{"id": n, **item, "answer": ""} for n, (item, _) in shuffled])
        (ROOT / f"{name}.key.json").write_text(json.dumps({n: answer for n, (_, answer) in shuffled}))


def write_tells(project: Project, lines: Sequence[LineState]) -> None:
    neutral = {line.entry.line.text: _bare(project, line) for line in lines if not line.entry.tell}
    items = [
        ({"neutral": neutral[line.entry.line.text], "variant": _bare(project, line)}, str(line.entry.tell))
        for line in lines
        if line.entry.tell
    ]
    _write_quiz("tells", items)


def write_people(project: Project, lines: Sequence[LineState]) -> None:
    """The answer is which of the two texts the first speaker says."""
    by_base, items = defaultdict(list), []
    for line in lines:
        by_base[line.entry.line.text].append(line)
    for pair in by_base.values():
        rows = [corpus.row_of(line.entry) for line in pair]
        first, second = (f"{row['register']}; {row['traits']}; {row['mood']}" for row in rows)
        order = random.sample(pair, 2)
        texts = {label: _bare(project, line) for label, line in zip("ab", order, strict=True)}
        items.append(({"first": first, "second": second} | texts, "ab"[order[0] is not pair[0]]))
    _write_quiz("people", items)


def _at_run_time(project: Project, entry: Entry, takes: Sequence[Candidate]) -> str | None:
    """What run-time mode would serve, had it written the same takes."""
    policy = POLICY.unreviewed()
    rulings = Guards(project.rulebook).examine_all(
        [Case(entry.subject, t.text, t.signals, policy.standard) for t in takes]
    )
    best = best_first(candidate_of(ruling, 1, "", policy) for ruling in rulings)[0]
    return best.text if best.is_servable else None


def write_reading(project: Project, lines: Sequence[LineState], beside: Sequence[Path]) -> None:
    """Every take is read, chosen or not, so that the same labels measure the guards."""
    systems: dict[str, dict[str, str | None]] = defaultdict(dict)
    for line in lines:
        assert line.stored
        systems["chosen"][line.entry.key] = line.voiced
        systems["run time"][line.entry.key] = _at_run_time(project, line.entry, line.stored.candidates)
        for place, take in enumerate(line.stored.candidates):
            systems[f"take {place}"][line.entry.key] = take.text
    others = {path.stem: read_texts(path) for path in (*_SOURCES.glob("*.jsonl"), *beside)}
    write_sheet(ROOT / "reading.csv", [line.entry for line in lines], {**systems, **others}, project.rulebook.cultures)


def main(beside: Sequence[Path], bake_flags: Sequence[str]) -> None:
    project = corpus.scratch_project(ROOT, _SOURCES.glob("zones/*.yaml"), _SOURCES.glob("cultures/*.yaml"))
    subprocess.run([sys.executable, "-m", "voicebake", "bake", "--project", ROOT, *bake_flags], check=True)
    lines = baked(project)
    write_reading(project, [line for line in lines if line.entry.zone.id not in _QUIZZES], beside)
    write_tells(project, [line for line in lines if line.entry.zone.id == "tells"])
    write_people(project, [line for line in lines if line.entry.zone.id == "people"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Any other flag goes to `voicebake bake`.")
    parser.add_argument("--beside", nargs="*", type=Path, default=[], help="saved `status --json`, to read alongside")
    options, flags = parser.parse_known_args()
    main(options.beside, flags)
