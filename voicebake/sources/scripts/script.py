"""One script of any format, read into lines by speaker."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from voicebake import limits
from voicebake.domain import Kind, Line, Occurrence, Position, Severity, YarnFrame
from voicebake.errors import InputError, Problem, SourceError
from voicebake.language.text import canonical, counted
from voicebake.sources.duplicates import Duplicates
from voicebake.sources.scripts import files
from voicebake.sources.scripts.labels import LabelReader
from voicebake.sources.scripts.lines import WrittenLine, refuse_too_many
from voicebake.sources.scripts.table import read_table
from voicebake.sources.scripts.yarn import read_yarn
from voicebake.sources.scripts.yarn_table import is_tag_table
from voicebake.sources.zone_schema import LineSpec
from voicebake.system.files import SheetInUse, decode, read_bytes

NOBODY = ""
# Yarn takes whatever stands before a colon for a speaker, also in "The sign says: keep out".
_SENTENCE = re.compile(r"(?:\S+ ){2,}[a-z]\S*|(?:\S+ ){5,}\S+|.*[!?,…] .*")


class ScriptLine(NamedTuple):
    order: int
    occurrence: Occurrence
    text: str
    fields: LineSpec
    held_as_secret: bool = False
    is_key: bool = False
    written: WrittenLine | None = None  # kept only on request, since it doubles a script's memory

    def unvoiced(self) -> Line:
        """With what still matters of a line that no NPC has: its id, and whether it is a secret."""
        line_id, position = self.occurrence[:2]
        text, trust = canonical(self.text), self.fields.trust
        return Line(Kind.DIALOGUE, text, position, line_id, trust=trust, held_as_secret=self.held_as_secret)


@dataclass
class Script:
    file: str
    by_speaker: dict[str, list[ScriptLine]] = field(default_factory=lambda: defaultdict(list))
    never_voiced: list[ScriptLine] = field(default_factory=list)
    implied_speakers: set[str] = field(default_factory=set)  # a zone's own `speaker` takes their lines
    is_whole: bool = True  # false if a fault stopped the reading

    def speaker_of(self, written: str, stand_in: str | None) -> str:
        """Who says the lines under `written`, given the speaker that a zone names for the file."""
        return stand_in if stand_in and (not written or written in self.implied_speakers) else written

    def as_narration(self, speaker: str) -> ScriptLine | None:
        """The speaker's only line, whole, if the speaker looks like the start of a sentence."""
        line = self.by_speaker[speaker][0]
        if len(self.by_speaker[speaker]) > 1 or not (frame := line.occurrence.yarn) or not _SENTENCE.fullmatch(speaker):
            return None
        occurrence = line.occurrence._replace(yarn=YarnFrame("", frame.expressions))
        return line._replace(occurrence=occurrence, text=frame.prefix + line.text)


def read_script(
    path: Path,
    file: str,
    columns: Mapping[str, str],
    ignore_fields: Collection[str],
    problems: list[Problem],
    *,
    keep_written: bool = False,
) -> Script:
    """Faults are added to `problems`, and the result is what could be read."""
    script, labels, ids = Script(file), LabelReader(columns, ignore_fields, problems), Duplicates(problems)
    unservable: dict[str, list[Position]] = defaultdict(list)
    faults = len(problems)
    try:
        data = script_bytes(path, file)
        if is_tag_table(data):
            return script  # it is read with its string table
        for order, written in enumerate(_written_lines(data, path, file, columns, problems)):
            line_id, position = written.occurrence[:2]
            refuse_too_many(order + 1, file)
            fields, named, implied, held_as_secret = labels.read(written)
            named = [written.speaker] if written.speaker else named
            speakers = {*map(canonical, filter(None, named or implied[:1]))}
            if not named:
                script.implied_speakers |= speakers
            # A word of the menus that a catalogue repeats is no concern of ours.
            if line_id and (speakers or not written.occurrence.gettext):
                ids.note(line_id, position, f"the line id '{line_id}'")
            if not fields or not written.text.strip():
                continue
            kept = written if keep_written else None
            line = ScriptLine(order, written.occurrence, written.text, fields, held_as_secret, written.is_key, kept)
            if written.is_speech and len(speakers) <= 1:
                script.by_speaker[min(speakers, default=NOBODY)].append(line)
                continue
            script.never_voiced.append(line)
            if speakers and written.occurrence.gettext:
                unservable["several speakers" if written.is_speech else "plural forms"].append(position)
    except SourceError as error:
        problems += error.problems
        script.is_whole = False
    problems += labels.held_lines()
    # A Yarn file may well hold only declarations.
    if len(problems) == faults and not (script.by_speaker or script.never_voiced or file.lower().endswith(files.YARN)):
        message = "this script has no lines; export it again, or check which column holds the text"
        problems.append(Problem(Position(file), "no-lines", message, Severity.WARNING))
    for reason, places in unservable.items():
        message = f"left as written for having {reason}: {counted(len(places), 'line')}, of which this is the first"
        problems.append(Problem(places[0], "not-voiced", message, Severity.WARNING))
    return script


def no_speaker(script: Script, path: str) -> Problem | None:
    """A warning that counts the lines which name nobody. In a Yarn file with speakers, those are narration."""
    lines = script.by_speaker.get(NOBODY)
    if not lines or (lines[0].occurrence.yarn and len(script.by_speaker) > 1):
        return None
    total = sum(map(len, script.by_speaker.values())) + len(script.never_voiced)
    message = (
        f"no speaker is named, so not voiced: {counted(len(lines), 'line')} of {total}, of which this is the first; "
        f"give them one in the zone, as in {{path: {path}, speaker: NAME}}, and make NAME an NPC to have them voiced, "
        "or list it under ignore_speakers to leave them"
    )
    return Problem(lines[0].occurrence.position, "no-speaker", message, Severity.WARNING)


def script_bytes(path: Path, file: str) -> bytes:
    if not files.is_script(path):
        message = f"this kind of file is not read as a script; save it as one of {', '.join(files.EXTENSIONS)}"
        raise SourceError.at(Position(file), "unreadable", message)
    try:
        return read_bytes(path, file, limits.SCRIPT_BYTES)
    except SourceError:
        raise
    except (InputError, SheetInUse) as error:
        raise SourceError.at(Position(file), "unreadable", str(error).removeprefix(f"{file}: ")) from error


def _written_lines(
    data: bytes, path: Path, file: str, columns: Mapping[str, str], problems: list[Problem]
) -> Iterator[WrittenLine]:
    suffix = path.suffix.lower()
    if suffix in files.TABLES:
        return read_table(data, path, file, columns, problems)
    if suffix in files.YARN:
        return read_yarn(decode(data, file), file)

    from voicebake.sources.scripts.po import read_po

    return read_po(decode(data, file), file, problems)
