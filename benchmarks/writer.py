"""What a bake leaves of a writer's machine: the thread cap, and a bake beside a busy core."""

import json
import subprocess
import sys

from benchmarks.harness import Measured, sample_project, voicebake

_BAKE = ("zone", "sova-transit", "--npc", "torvek", "--only", "dialogue", "--limit", "6", "--json")


def report(name: str, run: Measured) -> None:
    lines = json.loads(run.output)["generated"]
    load = run.cpu_seconds / run.seconds
    print(f"{name}: {lines} lines in {run.seconds:.1f} s, CPU time {load:.2f} x wall, {run.peak_mb:.0f} MB", flush=True)


def main() -> None:
    with sample_project() as project:
        voicebake(project, "models", "pull")
        voicebake(project, *_BAKE)  # saves the prefix

        def bake(threads: int) -> Measured:
            (project / "cache" / "voicebake.db").unlink()
            return voicebake(project, *_BAKE, "--threads", str(threads))

        report("--threads 1", bake(1))
        report("--threads 2", bake(2))
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as hog:
            try:
                report("--threads 2 beside a busy process", bake(2))
            finally:
                hog.kill()


if __name__ == "__main__":
    main()
