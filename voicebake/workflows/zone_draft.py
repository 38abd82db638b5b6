"""`init --from`: a zone for a game's own files, with the cast that they name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from voicebake import limits
from voicebake.domain import Line, Severity
from voicebake.errors import InputError, Problem, SourceError, suggest
from voicebake.language.spelling import NAME_WORD, folded, letters_of
from voicebake.language.text import counted
from voicebake.plan.secrets import Secrets
from voicebake.sources.scripts import files
from voicebake.sources.scripts.script import NOBODY, Script, no_speaker, read_script, script_bytes
from voicebake.sources.scripts.table import guess_columns
from voicebake.sources.zone_schema import SCRIPT_FIELDS
from voicebake.workflows.starter import BLANK_CULTURE

# Filled in by the game, as "{$player}" and "$unit.id" are, or a list of several.
_NO_ONE_PERSON = re.compile(r"[{}$%<>\[\]]|,\S")
# Wesnoth's words for whoever set off an event, and Ren'Py's for more from the last speaker and for a caption.
_ROLES = ("unit", "second_unit", "extend", "centered", "vcentered")


@dataclass(frozen=True)
class ZoneDraft:
    file: str
    text: str
    npcs: int
    lines: int
    warnings: list[str]


def draft_zone(root: Path, given: Sequence[Path], speaker: str | None, mappings: Sequence[str]) -> ZoneDraft:
    """Raises if a file cannot be read at all. Faults of single lines are left for `lint`."""
    chosen, problems = dict(map(_mapping, mappings)), list[Problem]()
    paths = list({path.resolve(): path for name in given for path in _files(name)}.values())
    items, scripts, spoken = list[object](), list[Script](), Counter[str]()
    for path in paths:
        is_table = path.suffix.lower() in files.TABLES
        columns = guess_columns(script_bytes(path, str(path)), str(path)) | chosen if is_table else {}
        scripts.append(script := read_script(path, str(path), columns, (), problems))
        own = {name: len(lines) for name, lines in script.by_speaker.items() if not script.as_narration(name)}
        nameless = own.pop(NOBODY, 0)
        stand_in = speaker if nameless and not own else None
        spoken.update({stand_in: nameless} if stand_in else own)
        name = files.name_from(root.resolve(), path.parent.resolve() / path.name)
        problems += _omissions(script, name, has_stand_in=bool(stand_in))
        details = {field: value for field, value in (("columns", columns), ("speaker", stand_in)) if value}
        items.append({"path": name, **details} if details else name)
    secrets = Secrets(_lines(scripts))
    problems = [secrets.discreet(problem) for problem in problems]
    if not all(script.is_whole for script in scripts):
        raise SourceError(problems)
    people = {name: count for name, count in spoken.items() if _is_a_person(name, speaker)}
    zone_id = _slug(paths[0].stem if len(paths) == 1 else "") or "game"
    npcs = _cast(people)
    zone = {
        "id": zone_id,
        "culture": BLANK_CULTURE,
        "scripts": items,
        "ignore_speakers": sorted(spoken.keys() - people),
    }
    text = "".join(_yaml(name, value) for name, value in (zone | {"npcs": npcs}).items())
    return ZoneDraft(f"{zone_id}.yaml", text, len(npcs), sum(people.values()), [*map(str, problems)])


def _mapping(typed: str) -> tuple[str, str]:
    field, _, column = (part.strip() for part in typed.partition("="))
    if field not in SCRIPT_FIELDS or not column:
        raise InputError(
            f"--column takes FIELD=NAME, such as text=English, not '{typed}'; {suggest(field, SCRIPT_FIELDS)}"
        )
    return field, column


def _files(given: Path) -> list[Path]:
    """Not every shell expands a glob."""
    if paths := files.PathPattern(Path(), str(given)).files():
        return paths
    raise InputError(f"no script is at {given}; name files that end in {', '.join(files.EXTENSIONS)}")


def _lines(scripts: Sequence[Script]) -> Iterator[Line]:
    for script in scripts:
        for lines in (*script.by_speaker.values(), script.never_voiced):
            yield from (line.unvoiced() for line in lines)


def _omissions(script: Script, path: str, *, has_stand_in: bool) -> Iterator[Problem]:
    """What the zone will not voice, or will not be able to ship by id."""
    if not has_stand_in and (warning := no_speaker(script, path)):
        yield warning
    places = [line.occurrence for lines in script.by_speaker.values() for line in lines if not line.occurrence.id]
    if places:
        message = (
            f"no id, which `package --format` needs: {counted(len(places), 'line')}, of which this is the first; "
            "add #line: tags to a Yarn file, and ids to a table"
        )
        yield Problem(min(place.position for place in places), "no-id", message, Severity.WARNING)


def _is_a_person(speaker: str, stand_in: str | None) -> bool:
    if speaker != stand_in and (speaker in _ROLES or speaker.lower() == "narrator"):
        return False
    return bool(_slug(speaker)) and len(speaker) <= limits.NAME_CHARACTERS and not _NO_ONE_PERSON.search(speaker)


def _cast(lines_by_speaker: Mapping[str, int]) -> list[dict[str, str]]:
    """Those who say most come first. Of one speaker's spellings, the one most like a name is taken."""
    spellings = defaultdict(list)
    for speaker in lines_by_speaker:
        spellings[letters_of(speaker)].append(speaker)
    groups = sorted(spellings.values(), key=lambda group: -sum(lines_by_speaker[speaker] for speaker in group))
    names = (max(group, key=lambda s: (not (s.islower() or s.isupper()), lines_by_speaker[s])) for group in groups)
    return [{"id": _slug(name), "name": " ".join(name.replace("_", " ").split())} for name in names]


def _slug(name: str) -> str:
    return "-".join(NAME_WORD.findall(re.sub("['’]", "", folded(name))))[: limits.NAME_CHARACTERS]


def _yaml(field: str, value: object) -> str:
    """A list has an item on each line, so that one is easy to take out."""
    if not isinstance(value, list) or not value:
        return f"{field}: {_inline(value)}\n"
    return f"{field}:\n" + "".join(f"  - {_inline(item)}\n" for item in value)


def _inline(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=1e9)[1:-2]
