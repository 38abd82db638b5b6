"""reviews/: a file for each sitting or command. A commit only adds files, so git can revert, drop or pick it."""

import re
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicebake.domain import Position, Severity
from voicebake.errors import Problem, SourceError, listing
from voicebake.language.text import canonical, counted
from voicebake.review.ledger.file import LedgerFile, read_ledger_file, record_line, set_tear_aside
from voicebake.review.ledger.records import Decision, History, Record
from voicebake.system import git
from voicebake.system.clock import now
from voicebake.system.files import remove_abandoned_drafts, write_atomically

GIT_ATTRIBUTES = "*.jsonl text eol=lf\n"
_SITTING = r"\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z-[a-z0-9_]+-[0-9a-f]{8}"


@dataclass(frozen=True)
class Reading:
    histories: dict[str, History]
    warnings: list[Problem]
    # Records that do not count, and that may have taken back an approval which stands. Nothing ships past these.
    doubts: list[Problem]


class Ledger:
    """One object is one sitting."""

    def __init__(self, root: Path) -> None:
        self._folder = root / "reviews"
        self._sitting: tuple[Path, bytes] | None = None
        self._torn: list[LedgerFile] = []

    def read(self, zones: Collection[str]) -> Reading:
        """Records of any zone are read, so that a renamed zone's decisions can still be offered again."""
        paths = sorted(path for path in self._folder.glob("*.jsonl") if not path.name.startswith((".", "~", "#")))
        own, renamed, copies = _sorted_by_name(list(map(read_ledger_file, paths)), zones)
        problems = [problem for file in (*own, *renamed) for problem in file.problems]
        if errors := [problem for problem in problems if problem.severity is Severity.ERROR]:
            raise SourceError(errors[:20])
        by_key: dict[str, dict[Record, None]] = defaultdict(dict)
        for file in (*own, *renamed):
            for record in file.records:
                by_key[record.key][record] = None
        histories = {key: History(list(records)) for key, records in by_key.items()}
        self._torn = [file for file in (*own, *renamed) if file.tear]
        problems += _stray_warnings(renamed, copies, histories)
        return Reading(histories, problems, [*_doubts_of_tears(self._torn, histories), *_doubts_of(copies, histories)])

    def append(self, records: Sequence[Record]) -> None:
        """One file is replaced whole, so a crash leaves all of the records or none."""
        if not records:
            return
        path, data = self._open_sitting() or (self._folder / _new_name(records[0].by), b"")
        data += "".join(map(record_line, records)).encode()
        remove_abandoned_drafts(self._folder, rf"{_SITTING}\.jsonl")
        write_atomically(path, data)
        self._sitting = path, data
        for file in [file for file in self._torn if file.tear and any(map(file.tear.may_be_about, records))]:
            self._torn.remove(file)
            if file.path.exists():
                set_tear_aside(file.path)

    def _open_sitting(self) -> tuple[Path, bytes] | None:
        """A sitting's file grows only until git or a person has touched it."""
        if not self._sitting:
            return None
        path, data = self._sitting
        return self._sitting if path.is_file() and path.read_bytes() == data and not git.may_track(path) else None


def _new_name(person: str) -> str:
    name = "_".join(re.findall("[a-z0-9]+", person.lower()))[:24] or "reviewer"
    return f"{now('milliseconds').replace(':', '')}-{name}-{secrets.token_hex(4)}.jsonl"


def _sorted_by_name(
    files: Sequence[LedgerFile], zones: Collection[str]
) -> tuple[list[LedgerFile], list[LedgerFile], list[LedgerFile]]:
    """Those named for a sitting or a zone, those with a name of their own, and those that are copies of either."""
    own, renamed, copies = list[LedgerFile](), list[LedgerFile](), list[LedgerFile]()
    zone_names = {zone.casefold() for zone in zones}
    for file in files:
        stem, its_zones = canonical(file.path.stem).casefold(), {record.zone.casefold() for record in file.records}
        if re.fullmatch(_SITTING, file.path.stem) or stem in zone_names or stem in its_zones:
            own.append(file)
        elif re.search(_SITTING, file.path.stem) or any(zone in stem for zone in its_zones or zone_names):
            copies.append(file)
        else:
            renamed.append(file)
    known = {record.id for file in own for record in file.records} if renamed else set()
    repeats = {file.path for file in renamed if any(record.id in known for record in file.records)}
    copies += [file for file in renamed if file.path in repeats]
    return own, [file for file in renamed if file.path not in repeats], copies


def _stray_warnings(
    renamed: Sequence[LedgerFile], copies: Sequence[LedgerFile], histories: dict[str, History]
) -> Iterator[Problem]:
    if renamed:
        message = "voicebake did not name this file, but its decisions count; delete it if it is an old copy"
        others = [file.name for file in renamed[1:]]
        message += f". The same goes for:\n{listing(others, 5)}" if others else ""
        yield Problem(Position(renamed[0].name), "ledger", message, Severity.WARNING)
    for file in copies:
        message = "this looks like a copy of a ledger file, so it does not count; delete it"
        if only_here := _uncounted(file, histories):
            message += (
                f". It holds {counted(len(only_here), 'decision')} that no other file does; "
                "to keep one, make it again, or move its line into a ledger file"
            )
        yield Problem(Position(file.name), "ledger", message, Severity.WARNING)


def _uncounted(copy: LedgerFile, histories: dict[str, History]) -> list[Record]:
    return [r for r in copy.records if r.key not in histories or r not in histories[r.key].records]


def _approval(history: History | None) -> Record | None:
    verdict = history.verdict if history else None
    return verdict if verdict and verdict.decision is Decision.APPROVE else None


def _doubts_of_tears(torn: Sequence[LedgerFile], histories: dict[str, History]) -> Iterator[Problem]:
    for file in torn:
        if file.tear and any(map(file.tear.may_be_about, filter(None, map(_approval, histories.values())))):
            message = (
                "this record is cut short, and may have taken back an approval; "
                "restore the file from git, make the decision again, or delete the line"
            )
            yield Problem(file.tear.position, "ledger", message)


def _doubts_of(copies: Sequence[LedgerFile], histories: dict[str, History]) -> Iterator[Problem]:
    for file in copies:
        for record in _uncounted(file, histories):
            if (approval := _approval(histories.get(record.key))) and approval.id in record.supersedes:
                message = (
                    f"only this copy says that {record.by} took back the approval of {record.key[:8]}; "
                    "make that decision again if it should stand, then delete the copy"
                )
                yield Problem(Position(file.name), "ledger", message)
