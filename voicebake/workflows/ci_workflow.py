"""`init --ci github`: a workflow that runs in the user's own repository."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from jinja2 import Environment, StrictUndefined

from voicebake.errors import InputError
from voicebake.sources.scripts.files import name_from
from voicebake.sources.scripts.listed import script_patterns
from voicebake.system.files import write_atomically

_TEMPLATE = Path(__file__).with_name("github.yml.jinja")
_WHEEL = re.compile(r"voicebake-[^-/]+(?:-[^-/]+){3,4}\.whl")
_MOVING_REFS = ("main", "master", "HEAD", "develop", "trunk")


class Workflow:
    """The workflow for one project. Making it checks what the user gave, and writes nothing."""

    def __init__(self, project: Path, source: str) -> None:
        self._project = project.resolve()
        # GitHub reads workflows only at the top of a repository.
        folders = (self._project, *self._project.parents)
        self._top = next((folder for folder in folders if (folder / ".git").exists()), self._project)
        self._path = self._top / ".github" / "workflows" / "voices.yml"
        if self._path.exists():
            raise InputError(f"{self._path} already exists and nothing was written; move it away to get a new one")
        source = re.sub(r"^voicebake\s*@\s*", "", source.strip())
        self._wheel_to_copy: Path | None = None
        is_a_url = "://" in source or re.match(r"[\w.-]+@[\w.-]+:", source)
        self._source = _pinned_url(source) if is_a_url else self._wheel(Path(source))
        self._folder = name_from(self._top, self._project)
        if "${{" in (text := self._source + self._folder) or not text.isprintable():
            raise InputError("GitHub would not read this URL or folder as text; use one without ${{ or line breaks")

    def write(self, notify: Callable[[str], None]) -> list[Path]:
        """Returns the files to commit. Call it once the project exists."""
        patterns = list(filter(None, script_patterns(self._project)))
        for path in (path for pattern in patterns for path in pattern.files()):
            if not path.resolve().is_relative_to(self._top):
                notify(f"warning: {path.resolve()} is outside {self._top}, so the workflow will not find it")
        text = render_workflow(self._source, self._folder, has_scripts=bool(patterns))
        if self._wheel_to_copy:
            write_atomically(self._top / self._source, self._wheel_to_copy.read_bytes())
        write_atomically(self._path, text)
        return [self._path] if "://" in self._source else [self._path, self._top / self._source]

    def _wheel(self, path: Path) -> str:
        """The wheel's path from the top of the repository, into which it is copied if need be."""
        if not (_WHEEL.fullmatch(path.name) and path.is_file()):
            raise InputError(
                f"--install-from {path} is neither a URL nor a voicebake wheel on this disk; "
                "`pip wheel --no-deps .` in voicebake's repository builds one, which must keep its name"
            )
        if path.resolve().is_relative_to(self._top):
            return f"./{name_from(self._top, path.resolve())}"
        self._wheel_to_copy = path
        return f"./.github/{path.name}"


def render_workflow(source: str, folder: str, *, has_scripts: bool) -> str:
    """The workflow's text. `source` is what pip installs, and "." gives that of voicebake's own repository."""
    environment = Environment(
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    environment.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
    template = environment.from_string(_TEMPLATE.read_text(encoding="utf-8"))
    cache = (Path(folder) / "cache" / "voicebake.db").as_posix()
    return template.render(source=source, project=folder, cache=cache, has_scripts=has_scripts, is_own=source == ".")


def _pinned_url(source: str) -> str:
    if "://" not in source:
        source = "ssh://" + source.replace(":", "/", 1)
    try:
        url = urlsplit(source)
    except ValueError as error:
        raise InputError(f"--install-from is not a URL ({error}); check it") from None
    if url.password or (url.username and url.scheme.endswith(("http", "https"))):
        raise InputError("the URL holds a password or token, which would be committed; name a wheel instead")
    if _WHEEL.fullmatch(unquote(url.path).rpartition("/")[2]):
        return source
    ref = url.path.partition("@")[2]
    if not ref or ref in _MOVING_REFS:
        raise InputError(
            f"{source} is not pinned, so each run could install another voicebake; end it with @TAG or @COMMIT"
        )
    return source if source.startswith("git+") else f"git+{source}"
