"""Reading a generated script of each format, and `status` on the CSV, which also keys and routes every line."""

import csv
import gc
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import openpyxl

from benchmarks.harness import sample_project, voicebake
from voicebake.sources.scripts.script import read_script

Rows = Sequence[tuple[str, str, str]]

_NPCS = 200
_HEADER = ("id", "speaker", "text")


def write_csv(path: Path, rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([_HEADER, *rows])


def write_xlsx(path: Path, rows: Rows) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in (_HEADER, *rows):
        sheet.append(row)
    book.save(path)


def write_po(path: Path, rows: Rows) -> None:
    path.write_text(
        "".join(f'#. speaker: {who}\nmsgid "{name}"\nmsgstr "{text}"\n\n' for name, who, text in rows), "utf-8"
    )


def write_yarn(path: Path, rows: Rows) -> None:
    path.write_text(
        "title: A\n---\n" + "".join(f"{who}: {text} #{name}\n" for name, who, text in rows) + "===\n", "utf-8"
    )


WRITERS: dict[str, Callable[[Path, Rows], None]] = {
    "csv": write_csv,
    "xlsx": write_xlsx,
    "po": write_po,
    "yarn": write_yarn,
}


def write_zone(root: Path) -> None:
    for sample in (root / "zones").iterdir():
        sample.unlink()
    npcs = "".join(f"  - {{id: hand-{n}, name: Hand{n}}}\n" for n in range(_NPCS))
    (root / "zones/yard.yaml").write_text(f"id: yard\nculture: van-maanens-star\nscripts: [lines.csv]\nnpcs:\n{npcs}")


def seconds_to_read(path: Path) -> float:
    started = time.process_time()
    read_script(path, path.name, {}, (), [])
    return time.process_time() - started


def main() -> None:
    gc.set_threshold(100_000, 20, 20)  # as the command line does
    with sample_project() as root:
        for lines in map(int, sys.argv[1:] or ["10000", "100000"]):
            rows = [(f"line:{n}", f"Hand{n % _NPCS}", f"I think crate {n} is not in the café.") for n in range(lines)]
            for ending, write in WRITERS.items():
                write(path := root / f"lines.{ending}", rows)
                print(f"{lines:>7} lines  read {ending:<5} {seconds_to_read(path):6.1f} CPU s", flush=True)
            write_zone(root)
            print(f"{lines:>7} lines  status     {voicebake(root, 'status').cpu_seconds:6.1f} CPU s", flush=True)


if __name__ == "__main__":
    main()
