"""Reads the training data."""

import csv
from pathlib import Path

from voicebake.domain import Access, Affect, Entry, Kind, Line, Markers, Npc, Position, Tell, Zone
from voicebake.errors import Problem
from voicebake.sources.culture_schema import Culture
from voicebake.sources.documents import read_document
from voicebake.workflows.project import Project

FOLDER = Path(__file__).parent
_NOWHERE = Position("training")


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def project() -> Project:
    """The sample project, with the cultures that exist only to be trained on."""
    sample = Project(FOLDER.parent, with_zones=False)
    problems: list[Problem] = []
    for path in sorted((FOLDER / "cultures").glob("*.yaml")):
        document = read_document(FOLDER, path, Culture, (), problems)
        assert document, problems
        sample.sources.cultures[document.record.id] = document.record
    return sample


def entry_of(row: dict[str, str]) -> Entry:
    traits = tuple(trait.strip() for trait in row.get("traits", "").split(",") if trait.strip())
    markers = Markers(row.get("register", ""), (), "")
    npc = Npc("npc", "Npc", row["culture"], markers, _NOWHERE, traits=traits, mood=row.get("mood") or None)
    access, affect = Access(row["access"].strip("-") or Access.PUBLIC), Affect(row.get("affect") or Affect.NEUTRAL)
    line = Line(Kind(row["kind"]), row["base"], _NOWHERE, access=access, affect=affect)
    return Entry("", Zone("training", _NOWHERE), npc, line, Tell(row["tell"]) if row.get("tell") else None)
