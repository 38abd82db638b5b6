"""One timed run of one contender, in a process of its own. The clock starts once the model has loaded."""

import json
import pickle
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import httpx
from llama_cpp import Llama

from benchmarks.workload import Item, in_prefix_order
from voicebake.engine.backend import Backend
from voicebake.engine.factory import BAKE_CAPACITY
from voicebake.engine.interface import Usage
from voicebake.engine.local import LocalEngine
from voicebake.engine.sampler import MIN_P, TOP_K
from voicebake.engine.slots import common_length


@dataclass(frozen=True)
class Job:
    work: list[Item]
    model: Path
    adapter: Path
    threads: int
    server: Path
    server_flags: str


@dataclass
class Tally(Usage):
    seconds: float = 0.0


@contextmanager
def _timed() -> Iterator[Tally]:
    tally, started = Tally(), time.perf_counter()
    yield tally
    tally.seconds = time.perf_counter() - started


def run_engine(job: Job) -> Tally:
    size = BAKE_CAPACITY
    backend = Backend(job.model, threads=job.threads, cells=size.cells, slots=size.slots, step_tokens=size.step_tokens)
    backend.apply_adapter(job.adapter)
    with closing(LocalEngine(backend)) as engine, _timed() as tally:
        engine.usage = tally
        for item in in_prefix_order(job.work):
            engine.submit(item.request)
        finished = 0
        while finished < len(job.work):
            finished += len(engine.step())
    return tally


def run_loop(job: Job) -> Tally:
    threads: dict[str, Any] = {"n_threads": job.threads, "n_threads_batch": job.threads}
    llama = Llama(str(job.model), n_ctx=2048, lora_path=str(job.adapter), verbose=False, **threads)
    with closing(llama), _timed() as tally:
        for item in job.work:
            for sampling in item.request.samplings:
                reused = common_length(llama.input_ids[: llama.n_tokens].tolist(), item.prompt[:-1])
                reply: Any = llama.create_completion(
                    item.prompt, max_tokens=item.request.max_tokens, temperature=sampling.temperature,
                    seed=sampling.seed,
                    top_k=TOP_K, top_p=1, min_p=MIN_P,
                )  # fmt: skip
                tally.reused += reused
                tally.generated += reply["usage"]["completion_tokens"]
                tally.evaluated += len(item.prompt) - reused + reply["usage"]["completion_tokens"]
    return tally


@contextmanager
def llama_server(server: Path, model: Path, threads: int, flags: str, *extra: str) -> Iterator[httpx.Client]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    flags = f"-t {threads} -tb {threads} -ngl 0 --host 127.0.0.1 --port {port} {flags}"
    command = [str(server), "-m", str(model), *flags.split(), *extra]
    with (
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=900, trust_env=False) as client,
    ):
        try:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    if client.get("/health").is_success:
                        break
                time.sleep(0.2)
            else:
                sys.exit(f"llama-server did not start: {' '.join(command)}")
            yield client
        finally:
            process.terminate()


def run_server(job: Job) -> Tally:
    """It gets every advantage: tokenized prompts in prefix order, and one request for all of a line's takes."""
    with llama_server(job.server, job.model, job.threads, job.server_flags, "--lora", str(job.adapter)) as client:

        def complete(item: Item) -> list[dict[str, Any]]:
            samplings = item.request.samplings
            body = {
                "prompt": item.prompt,
                "n_cmpl": len(samplings),
                "n_predict": item.request.max_tokens,
                "cache_prompt": True,
            }
            body |= {
                "temperature": samplings[0].temperature,
                "seed": samplings[0].seed,
                "top_k": TOP_K,
                "top_p": 1,
                "min_p": MIN_P,
            }
            reply = client.post("/completion", json=body).raise_for_status().json()
            return reply if isinstance(reply, list) else [reply]

        clients = max(client.get("/props").json()["total_slots"] // len(job.work[0].request.samplings), 1)
        work = in_prefix_order(job.work)
        with _timed() as tally, ThreadPoolExecutor(clients) as pool:
            for item, replies in zip(work, pool.map(complete, work), strict=True):
                read, written = replies[0]["timings"]["prompt_n"], sum(reply["tokens_predicted"] for reply in replies)
                tally.reused += len(item.prompt) - read
                tally.generated += written - len(replies)
                tally.evaluated += read + written - len(replies)
    return tally


CONTENDERS = {"voicebake": run_engine, "loop": run_loop, "server": run_server}

if __name__ == "__main__":
    print(json.dumps(asdict(CONTENDERS[sys.argv[1]](Job(*pickle.loads(Path(sys.argv[2]).read_bytes()))))))
