"""Where the files that come with voicebake are."""

from pathlib import Path


def starter_folder() -> Path:
    """The sample project: inside the package when installed from a wheel, and else the top of the repository."""
    package = Path(__file__).parent.parent
    return package / "starter" if (package / "starter").is_dir() else package.parent
