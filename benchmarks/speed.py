"""voicebake against another commit, a loop over `Llama` and llama-server. The last line printed is JSON."""

import argparse
import json
import pickle
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import bakes
from benchmarks.harness import measure
from voicebake.cli.output import notify, table
from voicebake.engine.factory import ensure_model
from voicebake.models import adapters
from voicebake.models.presets import resolve_model
from voicebake.system import cpu

# The fastest settings found on two x86 cores. More slots evaluate shared prefixes again.
SERVER_FLAGS = "--parallel 1 --ctx-size 1024 --no-repack --flash-attn off"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", type=Path, required=True)
    parser.add_argument("--server-flags", default=SERVER_FLAGS)
    parser.add_argument("--beside", type=Path, metavar="PYTHON", help="also time commands beside this one's voicebake")
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=("voicebake", "loop", "server"), help="for trying settings")
    options = parser.parse_args()
    threads = cpu.claim(options.threads)

    from benchmarks import workload

    tuned = adapters.with_adapter(resolve_model(options.model), adapters.PROFILE, None)
    if not tuned.adapter:
        parser.error(f"{options.model} has no adapter")
    model, adapter = ensure_model(tuned, threads, notify), tuned.adapter.path
    work = workload.items(model)
    names = [options.only] if options.only else ["voicebake", "server", "loop"]
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in names}
    rates = []
    with tempfile.TemporaryDirectory() as folder:
        job = Path(folder, "job")
        job.write_bytes(pickle.dumps((work, model, adapter, threads, options.server.resolve(), options.server_flags)))
        for round_number in range(options.rounds):
            rates.append(workload.best_token_rate(model, adapter, threads, work[0].prompt))
            for name in names[:: -1 if round_number % 2 else 1]:
                run = measure("-m", "benchmarks.contenders", name, job)
                runs[name].append(json.loads(run.output) | {"peak_mb": run.peak_mb})
                notify(f"round {round_number + 1}, {name}: {runs[name][-1]['seconds']:.1f} s")

    typical = {name: {field: median(run[field] for run in runs[name]) for field in runs[name][0]} for name in names}
    counts = ("evaluated", "reused", "generated", "peak_mb")
    rows = [
        (name, f"{t['seconds']:.1f}", f"{len(work) / t['seconds']:.3f}", *(round(t[count]) for count in counts))
        for name, t in typical.items()
    ]
    print(f"{len(work)} lines, {options.model}, {threads} threads, median of {options.rounds} runs")
    print("\n".join(table([("", "seconds", "lines/s", *counts), *rows])))
    if options.only:
        return
    own, distinct = typical["voicebake"], workload.distinct_prompt_tokens(work)
    floor = (distinct + own["generated"]) / max(rates)
    print(f"floor: {distinct} prompt and {own['generated']:.0f} generated tokens at {max(rates):.1f}/s: {floor:.1f} s")
    ratios = {"vs_loop": typical["loop"]["seconds"], "vs_server": typical["server"]["seconds"], "of_floor": floor}
    ratios = {name: seconds / own["seconds"] for name, seconds in ratios.items()}
    if options.beside:
        kernel_rate = partial(workload.kernel_rate, model, adapter, threads)
        ratios |= bakes.compare(options.beside, options.model, options.rounds, kernel_rate)
    print(json.dumps({name: round(ratio, 2) for name, ratio in ratios.items()}))


if __name__ == "__main__":
    main()
