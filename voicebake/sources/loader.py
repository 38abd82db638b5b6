"""Reads all of a project's sources, collecting every problem rather than stopping at the first."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from voicebake.domain import Line, Position, Severity, Zone
from voicebake.errors import Problem, suggest
from voicebake.sources.culture_schema import Culture, Setting
from voicebake.sources.documents import Document, read_document, source_files
from voicebake.sources.duplicates import Duplicates
from voicebake.sources.scripts.casting import Scripts
from voicebake.sources.zone_schema import ZoneSpec
from voicebake.sources.zones import ZoneBuilder


@dataclass
class Sources:
    setting: Setting | None = None
    setting_document: Document[Setting] | None = None
    cultures: dict[str, Culture] = field(default_factory=dict)
    culture_documents: list[Document[Culture]] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    unvoiced: list[Line] = field(default_factory=list)  # what scripts hold besides the NPCs' lines
    problems: list[Problem] = field(default_factory=list)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.ERROR]


def load_sources(root: Path, seed: int, ignore_fields: Collection[str] = (), *, with_zones: bool = True) -> Sources:
    sources = Sources()
    cultures_are_sound = _load_cultures(sources, root, ignore_fields)
    ids, scripts = Duplicates(sources.problems), Scripts(root, ignore_fields, sources.problems)
    for path in source_files(root, "zones", sources.problems) if with_zones else []:
        if document := read_document(root, path, ZoneSpec, ignore_fields, sources.problems, salvage=True):
            zone = ZoneBuilder(document, sources.cultures, seed, scripts, sources.problems).build()
            # Ids name the ledger files of release 0.1.0, and some file systems ignore case.
            ids.note(zone.id.casefold(), zone.position, f"the zone id '{zone.id}'")
            sources.zones.append(zone)
    sources.unvoiced = scripts.leftovers()
    sources.zones.sort(key=lambda zone: zone.id)
    sources.problems = [
        problem
        for problem in dict.fromkeys(sources.problems)
        if cultures_are_sound or problem.code != "unknown-culture"
    ]
    return sources


def _load_cultures(sources: Sources, root: Path, ignore_fields: Collection[str]) -> bool:
    """False if a culture's file cannot be read, which would make every use of it look unknown."""
    problems, sound, has_setting = sources.problems, True, False
    ids = Duplicates(problems)
    for path in source_files(root, "cultures", problems):
        if path.stem.lower() == "setting":
            has_setting = True
            ids.note(None, Position(path.relative_to(root).as_posix()), "the name 'setting'", "keep one file")
            if setting := read_document(root, path, Setting, ignore_fields, problems):
                sources.setting, sources.setting_document = setting.record, setting
        elif culture := read_document(root, path, Culture, ignore_fields, problems):
            ids.note(culture.record.id, culture.position("id"), f"the culture id '{culture.record.id}'")
            sources.cultures[culture.record.id] = culture.record
            sources.culture_documents.append(culture)
        else:
            sound = False
    if not has_setting:
        message = "the setting is missing; `voicebake init --blank DIR` writes one to start from"
        problems.append(Problem(Position("cultures/setting.yaml"), "unreadable", message))
    if sources.setting:
        for document in sources.culture_documents:
            problems += _unknown_tones(document, sources.setting.tones)
    return sound


def _unknown_tones(culture: Document[Culture], known: Collection[str]) -> Iterator[Problem]:
    for index, tone in enumerate(culture.record.allowed_tones):
        if tone not in known:
            message = f"unknown tone '{tone}'; {suggest(tone, known)}"
            yield Problem(culture.position("allowed_tones", index), "schema", message)
