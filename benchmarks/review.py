"""`lint` of a generated project, and `import` of a sheet that approves every line of it."""

import argparse
import csv
import shutil
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.harness import measure, voicebake
from benchmarks.scale import in_own_process, write_zones
from voicebake.cli.output import table

_ROUNDS = 3


def prepare(root: Path, lines: int, python: str | None) -> Path:
    """Writes the project, and returns the sheet."""
    measure("-m", "voicebake", "init", root, python=python)
    write_zones(root, lines)
    # Each commit fills its own cache, since another's rows would be stale.
    in_own_process(root, approve=False, python=python)
    voicebake(root, "export", "-o", sheet := root / "sheet.csv", python=python)
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"decision": "approve"} for row in csv.DictReader(file)]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return sheet


def seconds(lines: int, python: str | None) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        sheet, linted, imported = prepare(root, lines, python), [], []
        for _ in range(_ROUNDS):
            linted.append(voicebake(root, "lint", python=python).seconds)
            imported.append(voicebake(root, "import", sheet, "--by", "benchmark", python=python).seconds)
            shutil.rmtree(root / "reviews")
        return median(linted), median(imported)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", nargs="?", type=int, default=20_000)
    parser.add_argument("--beside", metavar="PYTHON", help="also time the voicebake installed for this")
    options = parser.parse_args()
    timed = {"this checkout": seconds(options.lines, None)}
    if options.beside:
        timed["the other commit"] = seconds(options.lines, options.beside)
    rows = [(name, *(f"{figure:.1f} s" for figure in figures)) for name, figures in timed.items()]
    print("\n".join(table([(f"{options.lines} lines", "lint", "import"), *rows])))


if __name__ == "__main__":
    main()
