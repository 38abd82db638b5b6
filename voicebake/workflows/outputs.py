"""An output may replace only a file of its own kind that holds no unsaved work."""

from collections.abc import Callable
from pathlib import Path

from voicebake.errors import InputError
from voicebake.sources.config import CONFIG_NAME
from voicebake.sources.documents import EXTENSIONS
from voicebake.sources.scripts.listed import is_listed_script
from voicebake.system.files import read_text

# Says why a file must stay, as the rest of a sentence about it. It may raise InputError for one that it cannot read.
Objection = Callable[[Path], str | None]

_READ_BY_THE_PROJECT = {
    "zones": EXTENSIONS,
    "cultures": EXTENSIONS,
    "prompts": (".jinja",),
    "reviews": (".jsonl", ".torn", ".gitattributes"),
}


def guard(root: Path, target: Path, objection: Objection, *, force: bool) -> None:
    """Raises unless `target` may be written. Call it before the work, so that none is wasted."""
    if target.is_dir():
        raise InputError(f"{target} is a folder; name a file")
    if _is_source_or_ledger(root, target):
        raise InputError(
            f"{target} is, or would be read as, one of the project's own files; give the output another name"
        )
    if target.exists() and not target.is_file():
        raise InputError(f"{target} is not a plain file; name one")
    if force or not target.exists() or not target.stat().st_size:
        return
    try:
        reason = objection(target)
    except InputError:
        reason = "is not a file of the kind that this command writes"
    if reason:
        raise InputError(f"{target} {reason}. Nothing was written: name another file, or replace it with --force")


def unless_text(kind: str, is_of_kind: Callable[[str], object]) -> Objection:
    """For a kind of text file that nobody works in."""
    return lambda path: None if is_of_kind(read_text(path, most=1 << 30)) else f"is not {kind}"


def _is_source_or_ledger(root: Path, target: Path) -> bool:
    """Of this project or any other, under any name that links give it. A zone's scripts are sources too."""
    projects = set()
    for path in (target.parent.resolve() / target.name, target.resolve()):
        if path.name.lower() == CONFIG_NAME:
            return True
        for project in {root, *(folder for folder in path.parents if (folder / CONFIG_NAME).is_file())}:
            for name, endings in _READ_BY_THE_PROJECT.items():
                if path.name.lower().endswith(endings) and _is_within(path, project / name):
                    return True
            projects.add(project)
    if any(is_listed_script(project, target) for project in projects):
        return True
    if not target.exists():
        return False
    own = [root / CONFIG_NAME]
    own += (
        p for name, ends in _READ_BY_THE_PROJECT.items() for p in (root / name).rglob("*") if p.suffix.lower() in ends
    )
    return any(path.exists() and path.samefile(target) for path in own)


def _is_within(path: Path, folder: Path) -> bool:
    # Not by name alone, since some file systems ignore case.
    return any(p == folder or (p.exists() and folder.exists() and p.samefile(folder)) for p in path.parents)
