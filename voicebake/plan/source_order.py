"""Every line as it stands in the sources, whether or not an NPC says it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from voicebake.domain import Entry, Occurrence, ScriptFile, Zone
from voicebake.language.text import canonical
from voicebake.sources.scripts.lines import Labels, WrittenLine
from voicebake.sources.scripts.script import ScriptLine, read_script

# The entries of one line: the neutral one, and then its tell variants.
Variants = list[Entry]


class SourceLine(NamedTuple):
    zone: str
    occurrence: Occurrence
    speaker: str
    text: str
    direction: str | None
    variants: Sequence[Entry] = ()  # none for a line that no NPC says
    cells: Labels = ()  # the source's own columns, or its tags and comments


def in_source_order(
    zones: Sequence[Zone], all_entries: Sequence[Entry], ignore_fields: Collection[str]
) -> Iterator[SourceLine]:
    """Each zone's own file from top to bottom, and then its scripts. One that zones share comes once."""
    wanted = {zone.id for zone in zones}
    own: dict[str, list[SourceLine]] = defaultdict(list)
    by_place: dict[str, list[Variants]] = defaultdict(list)
    for variants in _by_line(all_entries):
        entry = variants[0]
        for place in entry.line.occurrences:
            if place.position.file == entry.zone.position.file:
                text, direction = entry.line.text, entry.line.direction
                own[entry.zone.id].append(SourceLine(entry.zone.id, place, entry.npc.name, text, direction, variants))
            else:
                by_place[str(place.position)].append(variants)
    seen = set()
    for zone in zones:
        yield from sorted(own[zone.id], key=lambda line: line.occurrence.position)
        for file in zone.scripts:
            if (key := (file.name, file.columns)) in seen:
                continue
            seen.add(key)
            for line, whole in _lines_of(file, zone.id, ignore_fields):
                # Another zone may read the same row through other columns.
                said = [v for v in by_place[str(line.occurrence.position)] if v[0].line.text in (line.text, whole.text)]
                if not said:
                    yield whole
                for variants in said:
                    if (entry := variants[0]).zone.id in wanted:
                        speaker, text = entry.npc.name, entry.line.text
                        yield line._replace(zone=entry.zone.id, speaker=speaker, text=text, variants=variants)


def _by_line(entries: Sequence[Entry]) -> list[Variants]:
    lines: list[Variants] = []
    for entry in entries:
        if entry.tell:
            lines[-1].append(entry)
        else:
            lines.append([entry])
    return lines


def _lines_of(file: ScriptFile, zone: str, ignore_fields: Collection[str]) -> Iterator[tuple[SourceLine, SourceLine]]:
    """Each line twice. The second is whole where Yarn takes the start of a sentence for a speaker."""
    script = read_script(file.path, file.name, dict(file.columns), ignore_fields, [], keep_written=True)

    def source_line(line: ScriptLine, speaker: str) -> SourceLine:
        text, direction = canonical(line.text), line.fields.direction
        return SourceLine(zone, line.occurrence, speaker, text, direction, cells=_cells(line.written))

    found = {}
    for line in script.never_voiced:
        found[line.order] = (unsaid := source_line(line, line.written.speaker if line.written else "")), unsaid
    for speaker, lines in script.by_speaker.items():
        narration = script.as_narration(speaker)
        for line in lines:
            split = source_line(line, script.speaker_of(speaker, file.speaker))
            found[line.order] = split, source_line(narration, file.speaker or "") if narration else split
    return (found[order] for order in sorted(found))


def _cells(line: WrittenLine | None) -> Labels:
    assert line
    if not line.row:
        comments = [remark for remark in line.remarks if remark[0] == "comment"]
        return [*((name, value or "x") for name, value in line.labels), *comments]
    cells = enumerate(zip_longest(*line.row, fillvalue=""), 1)
    return [(name.strip() or f"column {number}", cell) for number, (name, cell) in cells if (name + cell).strip()]
