"""Yarn's string table, and the table of tags that its compiler writes beside it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from voicebake import limits
from voicebake.domain import YarnFrame
from voicebake.sources.scripts import yarn
from voicebake.sources.scripts.lines import Labels, WrittenLine
from voicebake.sources.scripts.tabs import read_tabs
from voicebake.system.files import read_bytes

_TAGS_IN_A_COMMENT = re.compile(r"Line metadata:(.*)")
_TAG_COLUMNS = ("tags", "metadata")
# Its header, with any byte-order mark, quotes and delimiter.
_TAG_TABLE = re.compile(rb"\W*id\W+(?:file\W+)?node\W+linenumber\W+(?:tags|metadata)[^\w\r\n]*(?:[\r\n]|\Z)")


def as_yarn(written: WrittenLine) -> WrittenLine:
    """The row keeps its speaker in the text. Unity's export keeps its tags in a comment."""
    speaker, prefix, speech = yarn.split_speaker(written.text.lstrip())
    tags = [tags for _, value in written.labels for tags in _TAGS_IN_A_COMMENT.findall(value)]
    return written._replace(
        occurrence=written.occurrence._replace(yarn=YarnFrame(prefix)),
        text=speech,
        labels=[*written.labels, *_labels(tags)],
        speaker=speaker,
    )


def is_tag_table(data: bytes) -> bool:
    return bool(_TAG_TABLE.match(data[:400].replace(b"\0", b"").lower()))


def tags_beside(path: Path, file: str) -> dict[str, list[tuple[str, str]]]:
    """By line id. The compiler lets the table have any name, so without a namesake every one in the folder counts."""
    siblings = sorted(other for other in path.parent.iterdir() if other.suffix.lower() == ".csv" and other.is_file())
    namesake = f"{path.stem.lower().removesuffix('-lines')}-metadata"
    found: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for other in [other for other in siblings if other.stem.lower() == namesake] or filter(_holds_tags, siblings):
        name = Path(file).with_name(other.name).as_posix()
        for tab in read_tabs(read_bytes(other, name, limits.SCRIPT_BYTES), name, lambda names: "id" in names)[0]:
            names = [cell.strip().lower() for cell in tab.header]
            first = next((at for at, name in enumerate(names) if name in _TAG_COLUMNS), 1)
            # Some versions of the compiler give each tag a cell of its own.
            for cells in (cells for _, cells in tab.rows if cells):
                found[cells[0].strip()] += _labels(cells[first:])
    return found


def _holds_tags(path: Path) -> bool:
    with path.open("rb") as file:
        return is_tag_table(file.read(400))


def _labels(cells: Sequence[str]) -> Labels:
    return yarn.labels_of([tag.lstrip("#") for cell in cells for tag in cell.split()])
