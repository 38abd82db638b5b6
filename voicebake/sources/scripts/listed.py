"""What a project's zones list as scripts, found without reading any of those."""

from collections.abc import Iterator
from pathlib import Path

from voicebake.errors import VoicebakeError
from voicebake.sources.documents import read_tree, source_files
from voicebake.sources.scripts.files import PathPattern, is_script
from voicebake.system.files import read_text


def script_patterns(root: Path) -> Iterator[PathPattern | None]:
    """None for a zone that cannot be read, and so may list anything."""
    for path in filter(Path.is_file, source_files(root, "zones", [])):
        try:
            text = read_text(path)
            listed = read_tree(text, path.name, []).child("scripts") if "scripts" in text else None
        except VoicebakeError:
            yield None
            continue
        if listed:
            for item in listed.unwrapped().value if listed.unwrapped().shape in ("list", "tuple") else [listed]:
                yield from (PathPattern(root, node.value) for node in item.find(["path"]).texts() if node.value)


def is_listed_script(root: Path, target: Path) -> bool:
    """Or would be once written, under any name that links give it."""
    names = (target.parent.resolve() / target.name, target.resolve())
    exists = target.is_file()
    if not (exists or any(map(is_script, names))):
        return False
    for pattern in script_patterns(root):
        if pattern is None:
            if exists and any(map(is_script, names)):
                return True
        elif any(map(pattern.would_match, names)) or (exists and any(map(target.samefile, pattern.files()))):
            return True
    return False
