"""Reads and writes the training data."""

import csv
import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from voicebake.domain import Access, Affect, Entry, Kind, Line, Markers, Npc, NpcExample, Position, Tell, Trust, Zone
from voicebake.errors import Problem
from voicebake.sources.culture_schema import Culture
from voicebake.sources.documents import read_document
from voicebake.workflows.project import Project
from voicebake.workflows.starter import init_project

FOLDER = Path(__file__).parent
BUILD = FOLDER.parent / "build"
_NOWHERE = Position("training")


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def write_rows(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    lines = [rows[0].keys(), *(map(str, row.values()) for row in rows)]
    path.write_text("".join("\t".join(cells) + "\n" for cells in lines), encoding="utf-8")


def scratch_project(root: Path, zones: Iterable[Path], cultures: Iterable[Path] = ()) -> Project:
    """As `init` writes it today, with these zones in place of the samples. A cache that is there is kept."""
    for folder in ("prompts", "cultures", "zones", "schemas"):
        shutil.rmtree(root / folder, ignore_errors=True)
    (root / "voicebake.toml").unlink(missing_ok=True)
    init_project(root)
    for sample in (root / "zones").iterdir():
        sample.unlink()
    for folder, files in (("zones", zones), ("cultures", cultures)):
        for file in files:
            shutil.copy(file, root / folder)
    return Project(root)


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
    markers = Markers(row.get("register", ""), tuple(filter(None, row.get("fillers", "").split("/"))), "")
    npc = Npc("npc", "Npc", row["culture"], markers, _NOWHERE, traits=traits, mood=row.get("mood") or None)
    samples = (NpcExample(row["sample"]),) if row.get("sample") else ()
    npc = replace(npc, voice=row.get("voice_note") or None, examples=samples)
    access, affect = Access(row["access"].strip("-") or Access.PUBLIC), Affect(row.get("affect") or Affect.NEUTRAL)
    trust = Trust(row.get("trust") or Trust.SURFACE)
    line = Line(Kind(row["kind"]), row["base"], _NOWHERE, access=access, trust=trust, affect=affect)
    line = replace(line, direction=row.get("direction") or None, max_length=int(row.get("max_length") or 0) or None)
    return Entry("", Zone("training", _NOWHERE), npc, line, Tell(row["tell"]) if row.get("tell") else None)


def row_of(entry: Entry) -> dict[str, str]:
    npc, line = entry.npc, entry.line
    speaker = {"register": npc.markers.speech_register, "traits": ", ".join(npc.traits), "mood": npc.mood or ""}
    about = {"culture": npc.culture, "kind": line.kind, "access": line.access, "trust": line.trust}
    speaker["fillers"] = "/".join(npc.markers.filler_words)
    speaker |= {"voice_note": npc.voice or "", "sample": npc.examples[0].voiced if npc.examples else ""}
    asked = {"direction": line.direction or "", "max_length": str(line.max_length or "")}
    return about | speaker | {"tell": entry.tell or "", "affect": line.affect} | asked | {"base": line.text}
