"""`init`: writes a new project."""

import json
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from voicebake.errors import InputError
from voicebake.review.ledger.folder import GIT_ATTRIBUTES
from voicebake.sources.config import CONFIG_NAME
from voicebake.sources.culture_schema import Culture, Setting
from voicebake.sources.zone_schema import ZoneSpec
from voicebake.system.files import write_atomically
from voicebake.system.package import starter_folder
from voicebake.workflows.snapshot import GIT_IGNORE

BLANK_CULTURE = "locals"
SCHEMAS: dict[str, type[BaseModel]] = {"zone": ZoneSpec, "culture": Culture, "setting": Setting}
_SCHEMA_FILES = {
    "zone": ["zones/**/*.yaml", "zones/**/*.yml"],
    "culture": ["cultures/*.yaml", "!cultures/setting.yaml"],
    "setting": ["cultures/setting.yaml"],
}


def json_schema(kind: str) -> str:
    return json.dumps(SCHEMAS[kind].model_json_schema(), indent=2) + "\n"


def init_project(target: Path, zones: Mapping[str, str] | None = None, *, blank: bool = False) -> list[str]:
    """Returns the files written. It writes nothing if any of the project's own files is already there.

    `zones` are files by name. With those, or with `blank`, the project gets nothing of the sample's world.
    """
    source = starter_folder()
    world = source / "blank" if blank or zones else source
    files = {f"zones/{name}": text for name, text in (zones or {}).items()} or _files_in(world, "zones")
    files |= _files_in(source, "prompts") | _files_in(world, "cultures")
    for name, text in files.items():
        if (path := Path(name)).suffix == ".yaml":
            kind = "setting" if name == "cultures/setting.yaml" else path.parts[0].removesuffix("s")
            files[name] = f"# yaml-language-server: $schema=../schemas/{kind}.json\n{text}"
    files |= {f"schemas/{kind}.json": json_schema(kind) for kind in SCHEMAS}
    # Last, since it is what makes the folder a project.
    files[CONFIG_NAME] = (source / CONFIG_NAME).read_text(encoding="utf-8")
    if target.is_file():
        raise InputError(f"{target} is a file; name a folder")
    if taken := [name for name in reversed(files) if (target / name).exists()]:
        raise InputError(f"{target / taken[0]} already exists and nothing was written; choose another folder")
    editor_settings = {"yaml.schemas": {f"./schemas/{kind}.json": globs for kind, globs in _SCHEMA_FILES.items()}}
    optional = {
        "reviews/.gitattributes": GIT_ATTRIBUTES,
        ".gitignore": GIT_IGNORE,
        ".vscode/settings.json": json.dumps(editor_settings, indent=2) + "\n",
    }
    files = {name: text for name, text in optional.items() if not (target / name).exists()} | files
    for name, text in files.items():
        write_atomically(target / name, text)
    return list(files)


def _files_in(root: Path, folder: str) -> dict[str, str]:
    paths = sorted(filter(Path.is_file, (root / folder).rglob("*")))
    return {path.relative_to(root).as_posix(): path.read_text(encoding="utf-8") for path in paths}
