"""Whole commands beside the release's: a cold bake of an unseen zone, one edited line, and `try`."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.harness import Measured, measure, voicebake
from training import corpus
from voicebake.cli.output import notify, table

_ZONE = corpus.FOLDER / "measure" / "zones" / "market.yaml"
_EDITS = (
    "You need a pass for that door.",
    "The ferry does not leave until the cargo has been weighed.",
    "I think the night crew moved the ladder.",
)


class Baker(NamedTuple):
    name: str
    python: str | None = None
    model: str | None = None


class Timings(NamedTuple):
    cold: Measured
    edited: float
    tried: float | None


def _edits(zone: Path) -> Iterator[str]:
    """Each replaces the zone's first line of dialogue."""
    before, opening, rest = _ZONE.read_text("utf-8").partition('{text: "')
    for text in _EDITS:
        zone.write_text(before + opening + text + rest[rest.index('"') :], "utf-8")
        yield text


def time_commands(baker: Baker) -> Timings:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)

        def run(*arguments: str) -> Measured:
            return voicebake(root, *arguments, python=baker.python)

        measure("-m", "voicebake", "init", root, python=baker.python)
        shutil.rmtree(root / "zones")
        (root / "zones").mkdir()
        zone = Path(shutil.copy(_ZONE, root / "zones"))
        run("models", "pull")
        flags = ("--model", baker.model) if baker.model else ()
        if baker.model:
            run("models", "pull", baker.model)
        cold = run("bake", *flags)
        edited = median(run("bake", *flags).seconds for _ in _edits(zone))
        if baker.python:
            return Timings(cold, edited, None)
        tried = median(run("try", text, "--culture", "van-maanens-star", *flags).seconds for text in _EDITS)
        return Timings(cold, edited, tried)


def compare(release: Path, models: list[str]) -> dict[str, float]:
    """The ratios are those of the first model, and the cold bake's of the others."""
    bakers = [Baker("release 0.1.0", str(release)), *(Baker(model, model=model) for model in models)]
    timings, rows = [], [("", "cold bake", "peak MB", "edited line", "try")]
    for baker in bakers:
        notify(f"baking with {baker.name}")
        timings.append(time_commands(baker))
        cold, edited, tried = timings[-1]
        rows.append(
            (baker.name, f"{cold.seconds:.1f}", f"{cold.peak_mb:.0f}", f"{edited:.1f}", f"{tried:.1f}" if tried else "")
        )
    print("\n".join(table(rows)), flush=True)
    old, new = timings[:2]
    assert new.tried
    others = {
        f"{model}_vs_release": old.cold.seconds / other.cold.seconds
        for model, other in zip(models[1:], timings[2:], strict=True)
    }
    return others | {
        "vs_release": old.cold.seconds / new.cold.seconds,
        "edit_of_release": new.edited / old.edited,
        "try_of_release": new.tried / old.edited,
    }
