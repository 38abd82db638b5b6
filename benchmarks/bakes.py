"""Whole commands beside another commit's: a cold bake of two unseen zones, one edited line, and `try`."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.harness import Measured, measure, voicebake
from voicebake.cli.output import notify, table

_ZONE = Path(__file__).with_name("market.yaml")
_ZONES = (_ZONE, Path(__file__).parents[1] / "training" / "measure" / "zones" / "station.yaml")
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
    cold: float
    lines: float
    rows: float
    peak_mb: float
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
        zone, *_ = [Path(shutil.copy(source, root / "zones")) for source in _ZONES]
        run("models", "pull", baker.model, "entailment")
        flags = ("--model", baker.model)
        cold = run("bake", *flags, "--json")
        edited = median(run("bake", *flags).seconds for _ in _edits(zone))
        tried = median(run("try", text, "--culture", "van-maanens-star", *flags).seconds for text in _EDITS)
        summary = json.loads(cold.output)
        return Timings(cold.seconds, summary["generated"], summary["tokens"]["evaluated"], cold.peak_mb, edited, tried)


def compare(beside: Path, model: str, rounds: int, kernel_rate: Callable[[], float]) -> dict[str, float]:
    """How many times as fast this checkout is as the voicebake that is installed for the Python `beside`."""
    bakers = Baker(f"{model}, the other commit", model, str(beside)), Baker(model, model), Baker("fast", "fast")
    runs: dict[Baker, list[Timings]] = {baker: [] for baker in bakers}
    rates = [kernel_rate()]
    for baker in bakers * rounds:
        runs[baker].append(time_commands(baker))
        rates.append(kernel_rate())
        notify(f"{baker.name}: {runs[baker][-1].cold:.1f} s; the kernels: {rates[-1]:.0f} rows a second")
    other, own, fast = typical = [Timings(*map(median, zip(*runs[baker], strict=True))) for baker in bakers]
    rows = [(baker.name, *(f"{figure:.1f}" for figure in row)) for baker, row in zip(bakers, typical, strict=True)]
    print("\n".join(table([("", "cold bake", "lines", "rows", "peak MB", "edited line", "try"), *rows])))
    print(f"rows a second: {own.rows / own.cold:.1f} in the cold bake, {median(rates):.1f} in full steps", flush=True)
    return {
        "of_kernels": own.rows / own.cold / median(rates),
        "bake_vs_ref": other.cold / own.cold,
        "fast_vs_ref": other.cold / fast.cold,
        "edit_vs_ref": other.edited / own.edited,
        "try_vs_ref": other.tried / own.tried,
    }
