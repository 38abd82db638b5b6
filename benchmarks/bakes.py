"""Whole commands beside another commit's: a cold bake of an unseen zone, one edited line, and `try`."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.harness import Measured, measure, voicebake
from voicebake.cli.output import notify, table

_ZONE = Path(__file__).with_name("market.yaml")
_EDITS = (
    "You need a pass for that door.",
    "The ferry does not leave until the cargo has been weighed.",
    "I think the night crew moved the ladder.",
)


class Baker(NamedTuple):
    name: str
    model: str
    python: str | None = None


class Timings(NamedTuple):
    cold: Measured
    edited: float
    tried: float


def _edits(zone: Path) -> Iterator[str]:
    """Replaces the zone's first line of dialogue with each edit in turn."""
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
        run("models", "pull", baker.model, "entailment")
        flags = ("--model", baker.model)
        cold = run("bake", *flags)
        edited = median(run("bake", *flags).seconds for _ in _edits(zone))
        tried = median(run("try", text, "--culture", "van-maanens-star", *flags).seconds for text in _EDITS)
        return Timings(cold, edited, tried)


def compare(beside: Path, model: str) -> dict[str, float]:
    """How many times as fast this checkout is as the voicebake that is installed for the Python `beside`."""
    timings, rows = [], [("", "cold bake", "peak MB", "edited line", "try")]
    for baker in (Baker(f"{model}, the other commit", model, str(beside)), Baker(model, model), Baker("fast", "fast")):
        notify(f"baking with {baker.name}")
        timings.append(time_commands(baker))
        cold, edited, tried = timings[-1]
        rows.append((baker.name, f"{cold.seconds:.1f}", f"{cold.peak_mb:.0f}", f"{edited:.1f}", f"{tried:.1f}"))
    print("\n".join(table(rows)), flush=True)
    other, own, fast = timings
    return {
        "bake_vs_ref": other.cold.seconds / own.cold.seconds,
        "fast_vs_ref": other.cold.seconds / fast.cold.seconds,
        "edit_vs_ref": other.edited / own.edited,
        "try_vs_ref": other.tried / own.tried,
    }
