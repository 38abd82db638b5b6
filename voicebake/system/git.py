"""What git knows. A project need not be in a repository, and git need not be installed."""

import subprocess
from pathlib import Path


def user_name(folder: Path) -> str | None:
    return _output(folder, "config", "user.name")


def may_track(path: Path) -> bool:
    """Whether the file is staged or committed. In a repository that git cannot be asked about, it may be."""
    if not any((folder / ".git").exists() for folder in path.resolve().parents):
        return False
    return _output(path.parent, "ls-files", "--", path.name) != ""


def changes_to(path: Path) -> str:
    """Every commit's patch to one file, or nothing where git cannot say."""
    return _output(path.parent, "log", "--patch", "--format=", "--no-color", "--", path.name) or ""


def _output(folder: Path, *arguments: str) -> str | None:
    try:
        run = subprocess.run(["git", *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return run.stdout.decode(errors="replace")
