"""Finds source files and reads each into a validated record."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic

from voicebake.domain import Position, Severity
from voicebake.errors import Problem, SourceError
from voicebake.sources.secret_marks import TRUST_SECRET, says_secret
from voicebake.sources.tree import Node
from voicebake.sources.validation import Model, salvage_tree, validate_tree
from voicebake.sources.yaml_reader import read_yaml
from voicebake.system.files import decode_as_saved, plain, read_bytes

EXTENSIONS = (".ron", ".yaml", ".yml")
EDITOR_LEFTOVER = re.compile(r"^[.~#]|^__MACOSX$|[~#]$|\.(bak|orig|tmp|swp|swo|old|rej)(\.\w+)?$", re.IGNORECASE)
_COMMENT = re.compile(r"(?<![^\s,)\"])(?:#|//|/\*)(.*)")


@dataclass(frozen=True)
class Document(Generic[Model]):
    file: str
    root: Node
    record: Model
    lines_ending_in_cr: Collection[int] = ()  # of a RON file
    secret_comments: Mapping[int, str] = field(default_factory=dict)  # by number, the lines that have one

    def calls_secret(self, node: Node) -> bool:
        """Whether a comment on the node's lines, or alone just above them, calls it secret. A field may be below."""
        if not self.secret_comments:
            return False
        last = max([node.line, *(text.line + text.line_breaks for text in node.texts())])
        above, below = (self.secret_comments.get(line, "") for line in (node.line - 1, last + 1))
        return (
            any(line in self.secret_comments for line in range(node.line, last + 1))
            or bool(_COMMENT.match(above))
            or bool(_COMMENT.match(below) and TRUST_SECRET.search(below))
        )

    def lost_a_cr(self, node: Node) -> bool:
        return any(line in self.lines_ending_in_cr for line in range(node.line, node.line + node.line_breaks))

    def position(self, *path: str | int) -> Position:
        return self.position_of(self.root.find(path))

    def position_of(self, node: Node) -> Position:
        return Position(self.file, node.line, node.column)


def source_files(root: Path, folder: str, problems: list[Problem]) -> list[Path]:
    found = []
    for directory, subfolders, names in os.walk(root / folder):
        subfolders[:] = [name for name in subfolders if not EDITOR_LEFTOVER.search(name)]
        for path in (Path(directory, name) for name in names if not EDITOR_LEFTOVER.search(name)):
            if path.suffix.lower() in EXTENSIONS:
                found.append(path)
            elif Path(path.stem).suffix.lower() in EXTENSIONS:
                message = f"skipped because it ends in {path.suffix}; if it is a source, rename it to {path.stem}"
                position = Position(path.relative_to(root).as_posix())
                problems.append(Problem(position, "skipped", message, Severity.WARNING))
    return sorted(found)


def read_tree(text: str, file: str, problems: list[Problem]) -> Node:
    if file.lower().endswith(".ron"):
        from voicebake.sources.ron_reader import read_ron

        return read_ron(text, file)
    return read_yaml(text, file, problems)


def _secret_comments(text: str) -> dict[int, str]:
    lines = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if "secret" in line.lower())
    return {number: line for number, line in lines if (found := _COMMENT.search(line)) and says_secret(found[1])}


def read_document(
    root: Path,
    path: Path,
    model: type[Model],
    ignore_fields: Collection[str],
    problems: list[Problem],
    *,
    salvage: bool = False,
) -> Document[Model] | None:
    """Faults are added to `problems`, and then the result is None or, with `salvage`, the file's sound part."""
    file, tree, with_cr, marked = path.relative_to(root).as_posix(), None, set[int](), dict[int, str]()
    try:
        if not path.is_file():
            raise SourceError.at(Position(file), "unreadable", "this is a broken link or not a file; mend or remove it")
        text = plain(saved := decode_as_saved(read_bytes(path, file), file))
        tree = read_tree(text, file, problems)
        marked = _secret_comments(text)
        if path.suffix.lower() == ".ron":
            with_cr = {line for line, end in enumerate(re.findall("\r\n?|\n", saved), 1) if end != "\n"}
        return Document(file, tree, validate_tree(tree, model, file, text, ignore_fields), with_cr, marked)
    except SourceError as error:
        problems += error.problems
        sound = salvage_tree(tree, model, ignore_fields) if tree and salvage else None
        return Document(file, *sound, with_cr, marked) if sound else None
