"""Hands the scripts' lines to the NPCs who say them."""

import difflib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from voicebake.domain import Kind, Line, Position, ScriptFile, Severity
from voicebake.errors import Problem
from voicebake.language.spelling import letters_of
from voicebake.language.text import counted
from voicebake.sources.cast import build_line
from voicebake.sources.documents import Document
from voicebake.sources.fields import Text, edges_of
from voicebake.sources.scripts import files
from voicebake.sources.scripts.script import NOBODY, Script, ScriptLine, no_speaker, read_script
from voicebake.sources.zone_schema import NpcSpec, ZoneSpec

_MOST_SUGGESTIONS = 100
_TEXT = TypeAdapter[str](Text)


class Scripts:
    """All of a project's. Zones may share one, so a speaker is unknown only when none of them knows it."""

    def __init__(self, root: Path, ignore_fields: Collection[str], problems: list[Problem]) -> None:
        self._root, self._ignore_fields, self._problems = root, ignore_fields, problems
        self._scripts: dict[tuple[Path, tuple[tuple[str, str], ...]], Script] = {}
        self._voiced: set[tuple[str, str]] = set()  # file and speaker
        self._ignored: set[tuple[str, str]] = set()
        self._stand_ins: dict[str, str] = {}  # by file: the speaker that a zone gives to lines without one
        self._cast_names: dict[str, set[str]] = defaultdict(set)  # by file
        self._shared_names: set[str] = set()
        self._keys: dict[str, set[Position]] = defaultdict(set)  # by file: NPCs' lines that are only keys
        self._without_id: dict[str, set[Position]] = defaultdict(set)
        self._files_with_ids: set[str] = set()

    def files_of(self, document: Document[ZoneSpec]) -> tuple[ScriptFile, ...]:
        """The zone's scripts, each once. An item that names a file outright wins over a glob."""
        found: dict[Path, ScriptFile] = {}
        for index, item in enumerate(document.record.scripts):
            pattern, columns = files.PathPattern(self._root, item.path), tuple(sorted(item.columns.items()))
            if not (paths := pattern.files()):
                message = f"no script is at '{item.path}'; a path starts from the folder of voicebake.toml"
                self._problems.append(Problem(document.position("scripts", index), "unreadable", message))
            for path in paths:
                if pattern.names_one_file or path.resolve() not in found:
                    found[path.resolve()] = ScriptFile(path, files.name_from(self._root, path), columns, item.speaker)
        return tuple(found.values())

    def lines_by_npc(self, zone: ZoneSpec, listed: Sequence[ScriptFile]) -> dict[str, list[Line]]:
        roll, ignored = _Roll(zone.cast), {*map(letters_of, zone.ignore_speakers)}
        lines: dict[str, list[Line]] = defaultdict(list)
        for item in listed:
            script = self._read(item)
            self._cast_names[script.file].update(npc.name for npc in zone.npcs)
            if item.speaker:
                self._stand_ins[script.file] = item.speaker
            said: list[tuple[ScriptLine, NpcSpec]] = []
            for written, own in script.by_speaker.items():
                speaker = script.speaker_of(written, item.speaker)
                if written and roll.called(written) not in ([], roll.called(speaker)):
                    self._warn_of_overruled(written, speaker, own)
                if not roll.called(speaker) and (narration := script.as_narration(written)):
                    speaker, own = item.speaker or NOBODY, [narration]
                if letters_of(speaker) in ignored:
                    self._ignored.add((script.file, written))
                elif len(npcs := roll.called(speaker)) == 1:
                    self._voiced.add((script.file, written))
                    said += ((line, npcs[0]) for line in own)
                elif npcs:
                    self._shared_names.add(speaker)
            for line, npc in sorted(said, key=lambda pair: pair[0].order):
                lines[npc.id] += self._dialogue(line, npc)
        return lines

    def leftovers(self) -> list[Line]:
        """The lines that no NPC got. Call it after the last zone: it warns of any that may be meant for one."""
        left: list[ScriptLine] = []
        unknown: dict[str, list[ScriptLine]] = defaultdict(list)
        for script in self._scripts.values():
            left += script.never_voiced
            for written, lines in script.by_speaker.items():
                if (script.file, written) in self._voiced:
                    continue
                narration = script.as_narration(written)
                left += [narration] if narration else lines
                if narration or (script.file, written) in self._ignored:
                    continue
                if speaker := script.speaker_of(written, self._stand_ins.get(script.file)):
                    unknown[speaker] += lines
                elif warning := no_speaker(script, script.file):
                    self._problems.append(warning)
        self._warn_of_unknown(unknown)
        self._warn_of_late_surprises()
        return [line.unvoiced() for line in left]

    def _read(self, item: ScriptFile) -> Script:
        if (key := (item.path.resolve(), item.columns)) not in self._scripts:
            columns = dict(item.columns)
            self._scripts[key] = read_script(item.path, item.name, columns, self._ignore_fields, self._problems)
        return self._scripts[key]

    def _dialogue(self, line: ScriptLine, npc: NpcSpec) -> Iterator[Line]:
        """Nothing for a faulty line. An id stays exactly as written, since the game asks by it."""
        line_id, position = line.occurrence[:2]
        checked = {}
        for name, typed in (("text", line.text), ("id", line_id or "-")):
            try:
                checked[name] = _TEXT.validate_python(typed)
            except ValidationError as error:
                fault = error.errors()[0]["msg"].removeprefix("Value error, ")
                self._problems.append(Problem(position, "schema", f"{name}: {fault}"))
                return
        edges = edges_of(line.text)
        built = replace(
            build_line(line.fields, Kind.DIALOGUE, npc, position),
            text=checked["text"],
            id=line_id,
            written_at=(line.occurrence._replace(edges=edges) if any(edges) else line.occurrence,),
            held_as_secret=line.held_as_secret,
            is_key=line.is_key,
        )
        if line.is_key:
            self._keys[position.file].add(position)
        if line_id:
            self._files_with_ids.add(position.file)
        elif not (built.is_secret or built.anchor):
            self._without_id[position.file].add(position)
        yield built

    def _warn_of_overruled(self, written: str, speaker: str, lines: Sequence[ScriptLine]) -> None:
        message = (
            f"{written[:80]} seems to say {counted(len(lines), 'line')}, of which this is the first, but the zone's "
            f"`speaker` gives them to {speaker}; name the label in the zone, as in columns: {{speaker: Character}}, "
            "or give each row its own speaker"
        )
        self._problems.append(Problem(lines[0].occurrence.position, "no-speaker", message, Severity.WARNING))

    def _warn_of_late_surprises(self) -> None:
        """Of lines that could be baked and signed off, and then not be shipped as meant."""
        for lines in self._keys.values():
            message = (
                f"served as written for having a key and no text: {counted(len(lines), 'line')}, of which this is "
                "the first; write the English text, and take off any fuzzy flag"
            )
            self._problems.append(Problem(min(lines), "no-text", message, Severity.WARNING))
        for file, lines in self._without_id.items():
            is_yarn = file.lower().endswith(files.YARN)
            if is_yarn or file in self._files_with_ids:
                advice = "add #line: tags, as `ysc tag` does" if is_yarn else "give each an id"
                message = (
                    f"no id, so `package --format` cannot ship them: {counted(len(lines), 'line')}, of which this is "
                    f"the first; {advice}"
                )
                self._problems.append(Problem(min(lines), "no-id", message, Severity.WARNING))

    def _warn_of_unknown(self, unknown: dict[str, list[ScriptLine]]) -> None:
        spellings = defaultdict(list)
        for speaker in unknown:
            spellings[letters_of(speaker)].append(speaker)
        for count, (speaker, *others) in enumerate(spellings.values()):
            position, lines = unknown[speaker][0].occurrence.position, sum(len(unknown[s]) for s in (speaker, *others))
            cast = sorted(self._cast_names[position.file]) if count < _MOST_SUGGESTIONS else []
            advice = "add an NPC with that id or name, or list it under the zone's ignore_speakers"
            if speaker in self._shared_names:
                advice = "several NPCs have that name, so give one of them exactly that as its id"
            elif near := difflib.get_close_matches(speaker[:80], cast, n=1, cutoff=0.7):
                advice = f"did you mean {near[0]}? If not, {advice}"
            message = f"unknown speaker '{speaker[:80]}' ({counted(lines, 'line')}, not voiced); {advice}"
            self._problems.append(Problem(position, "unknown-speaker", message, Severity.WARNING))


class _Roll:
    """A zone's NPCs, by what a script may call them."""

    def __init__(self, npcs: Sequence[NpcSpec]) -> None:
        self._by_spelling: dict[tuple[str, str], list[NpcSpec]] = defaultdict(list)
        for npc in npcs:
            loose = {("letters", letters_of(npc.id)), ("letters", letters_of(npc.name))}
            for key in (("id", npc.id), ("name", npc.name), *loose):
                self._by_spelling[key].append(npc)

    def called(self, speaker: str) -> list[NpcSpec]:
        keys = (("id", speaker), ("name", speaker), ("letters", letters_of(speaker)))
        return next((self._by_spelling[key] for key in keys if key in self._by_spelling), [])
