"""What a writer waits for: one edited line, the thread cap, and a bake beside a busy core."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.harness import Measured, sample_project, voicebake

_EDITS = (
    "You need a pass for that door.",
    "You will need a keycard for that door.",
    "You need a keycard for this gate.",
)
_BAKE = ("zone", "sova-transit", "--npc", "torvek", "--json")


def edit_and_bake(project: Path, text: str, *, cold: bool) -> float:
    """The edit is the first line of dialogue that the selection lacks, so --limit 1 bakes just that."""
    zone = project / "zones" / "sova-transit.ron"
    original = zone.read_text()
    zone.write_text(original.replace("You need a keycard for that door.", text))
    (project / "cache" / "voicebake.db").unlink(missing_ok=True)
    if cold:
        shutil.rmtree(project / "cache", ignore_errors=True)
    seconds = voicebake(project, *_BAKE, "--only", "dialogue", "--limit", "1").seconds
    zone.write_text(original)
    return seconds


def report(name: str, run: Measured) -> None:
    lines = json.loads(run.output)["generated"]
    load = run.cpu_seconds / run.seconds
    print(f"{name}: {lines} lines in {run.seconds:.1f} s, CPU time {load:.2f} x wall, {run.peak_mb:.0f} MB", flush=True)


def main() -> None:
    with sample_project() as project:
        voicebake(project, "models", "pull")
        pairs = [[edit_and_bake(project, text, cold=cold) for cold in (True, False)] for text in _EDITS]
        cold, warm = map(median, zip(*pairs, strict=True))
        print(f"one edited line: {warm:.1f} s, against {cold:.1f} s with a cold prefix ({warm / cold:.2f})", flush=True)

        def bake(threads: int) -> Measured:
            (project / "cache" / "voicebake.db").unlink()
            return voicebake(project, *_BAKE, "--only", "dialogue", "--limit", "6", "--threads", str(threads))

        report("--threads 1", bake(1))
        report("--threads 2", bake(2))
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as hog:
            try:
                report("--threads 2 beside a busy process", bake(2))
            finally:
                hog.kill()


if __name__ == "__main__":
    main()
