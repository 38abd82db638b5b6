"""How long `get` takes while the model loads and while it generates, and how soon `pause` gives the CPU back."""

import sys
import time
from collections import defaultdict

import psutil

from benchmarks.harness import sample_project, voicebake
from examples.walk import Prevoice, in_zone

_SECONDS_GENERATING = 40


def main() -> None:
    with sample_project() as project:
        voicebake(project, "models", "pull", *sys.argv[1:])
        voicebake(project, "package", "-o", project / "pack", "--allow-incomplete")
        model = [f"--model={name}" for name in sys.argv[1:2]]
        with Prevoice(["--pack", str(project / "pack"), "--cache", str(project / "runtime.db"), *model]) as server:
            server.ask("status")
            waits: dict[str, list[float]] = defaultdict(list)
            phase, ends, number = "loading", float("inf"), 0
            while time.monotonic() < ends:
                number += 1
                line = {"text": f"I think crate {number % 500} is not in the store."}
                started = time.perf_counter()
                server.ask("get", **in_zone("far-dock"), npc={"id": "ansa", "name": "Ansa"}, line=line)
                waits[phase].append(1000 * (time.perf_counter() - started))
                status = server.ask("status") if phase == "loading" else {}
                if status.get("model") == "off":
                    sys.exit(status["reason"])
                if status.get("model") == "loaded":
                    phase, ends = "generating", time.monotonic() + _SECONDS_GENERATING
                time.sleep(0.01)
            for phase, times in waits.items():
                times.sort()
                middle, high = times[len(times) // 2], times[len(times) * 99 // 100]
                print(f"{len(times)} gets while {phase}: median {middle:.1f}, 99% {high:.1f}, most {times[-1]:.1f} ms")
            (worker,) = psutil.Process(server.process.pid).children()
            started = time.perf_counter()
            server.ask("pause")
            while worker.status() != psutil.STATUS_STOPPED:
                time.sleep(0.0005)
            print(f"pause: the model's process stopped within {1000 * (time.perf_counter() - started):.1f} ms")


if __name__ == "__main__":
    main()
