"""The judge: DeBERTa-v3-base with our LoRA, on onnxruntime.

The package holds the graph, the LoRA and small heads that score tells, mark doubtful words and advise the critic.
The publisher's weights are filled in on first use.
"""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import xxhash

from voicebake.domain import Signals
from voicebake.errors import MachineError
from voicebake.models.hub import DownloadError, Notify, download, locked_scratch_folder
from voicebake.models.presets import model_folder
from voicebake.system.files import replacing

REPOSITORY = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
LICENCE = "MIT"
GIGABYTES = 0.37
BLOCK = 64  # weights that share one scale

_GRAPH = "judge.onnx"
_EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"
_PROVIDERS = ["CPUExecutionProvider"]
_LONGEST = 512
_TOKENS_AT_ONCE = 768
_SHARE_OF_THE_MOST_DOUBT = 0.4
_WORD = re.compile(r"\w+(?:'\w+)*")

_Outputs = tuple[float, float, list[float], list[float]]  # entailed, tell, doubts and impression


@dataclass(frozen=True)
class Weights:
    """The files that make one judge."""

    graph: Path
    lora: Path

    @cached_property
    def identity(self) -> str:
        """The judge's name and a hash of its files. Each score is stored with it, since cuts fit one judge."""
        own = xxhash.xxh3_64_hexdigest(self.lora.read_bytes() + self.graph.read_bytes())
        return f"deberta-v3-base@{REVISION[:12]}+{own[:12]}"

    @property
    def folder(self) -> Path:
        return model_folder() / self.identity.replace("@", "-")

    def ensure(self, notify: Notify) -> Path:
        """The judge's folder. On first use, this downloads the publisher's weights and fills them in."""
        target = self.folder
        if not target.exists():
            with locked_scratch_folder(target, notify) as folder:
                if not target.exists():
                    notify(f"Downloading the judge's model {REPOSITORY} ({GIGABYTES} GB, {LICENCE})")
                    try:
                        for file in ("tokenizer.json", "model.safetensors"):
                            download(REPOSITORY, file, REVISION, folder)
                    except DownloadError as error:
                        raise MachineError(
                            f"{error}, or set entailment = false under [checks] in voicebake.toml"
                        ) from error
                    _fill_in(self, folder, folder / "filled").rename(target)
        return target


SHIPPED_JUDGE = Weights(*(Path(__file__).with_name("weights") / name for name in (_GRAPH, "judge.lora.safetensors")))


class Judge:
    """Scores pairs of texts. It loads on first use, so that a run with nothing to read never pays for it."""

    def __init__(self, weights: Weights, threads: int, notify: Notify) -> None:
        self.identity, self._weights, self._threads, self._notify = weights.identity, weights, threads, notify
        self._session: Any = None

    def _load(self) -> None:
        folder = self._weights.ensure(self._notify)
        import numpy as np

        from voicebake.models.pieces import PieceTokenizer

        try:
            self._tokenizer = PieceTokenizer(folder / "tokenizer.json", _LONGEST)
            self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
            self._session = _open_session(folder, self._threads)
        # The tokenizer and onnxruntime raise a bare Exception.
        except Exception as error:
            raise MachineError(f"{folder} is damaged ({error}); delete it and run the command again") from error

    def read(self, pairs: Sequence[tuple[str, str]]) -> list[Signals]:
        """What the judge says of each base and take. It reads them in both orders."""
        if not pairs:
            return []
        if not self._session:
            self._load()
        inputs = self._tokenizer.encode([ordered for pair in pairs for ordered in (pair, pair[::-1])])
        waiting = sorted(range(len(inputs)), key=lambda index: -len(inputs[index].ids))
        outputs: dict[int, _Outputs] = {}
        while waiting:
            size = _TOKENS_AT_ONCE // len(inputs[waiting[0]].ids)
            batch, waiting = waiting[:size], waiting[size:]
            outputs.update(zip(batch, self._run([inputs[index].ids for index in batch]), strict=True))
        read = []
        for index, pair in enumerate(pairs):
            (forward, tell, doubts, odds), (backward, *_) = outputs[2 * index], outputs[2 * index + 1]
            missed, doubted = _phrases_at_fault(pair, inputs[2 * index].places, doubts)
            entailment = round(forward, 3), round(backward, 3)
            signals = Signals(entailment=entailment, tell=round(tell, 3), doubted=doubted, missed=missed)
            read.append(replace(signals, impression=(round(odds[0], 2), round(odds[1], 2))))
        return read

    def _run(self, longest_first: list[list[int]]) -> list[_Outputs]:
        import numpy as np

        tokens = np.array([row + [0] * (len(longest_first[0]) - len(row)) for row in longest_first])
        feed = {"embeddings": self._embeddings[tokens].astype(np.float32), "mask": (tokens != 0).astype(np.int64)}
        return list(zip(*(output.tolist() for output in self._session.run(None, feed)), strict=True))


def _phrases_at_fault(
    pair: tuple[str, str], places: Sequence[tuple[int | None, int]], doubts: Sequence[float]
) -> list[tuple[str, ...]]:
    """For each text, the runs of words that have a token with nearly the most doubt."""
    placed = [(place, doubt) for place, doubt in zip(places, doubts, strict=False) if place[0] is not None]
    most = max((doubt for _, doubt in placed), default=0)
    marked = {place for place, doubt in placed if doubt >= most * _SHARE_OF_THE_MOST_DOUBT}
    return [_runs_over({index for side, index in marked if side == own}, text) for own, text in enumerate(pair)]


def _runs_over(characters: set[int], text: str) -> tuple[str, ...]:
    runs = groupby(_WORD.finditer(text), lambda word: not characters.isdisjoint(range(*word.span())))
    return tuple(text[run[0].start() : run[-1].end()] for run in (list(run) for is_over, run in runs if is_over))


def _open_session(folder: Path, threads: int) -> Any:
    """An onnxruntime session. Optimising the graph is slow, so the result is saved in the folder if possible."""
    import onnxruntime

    options, levels = onnxruntime.SessionOptions(), onnxruntime.GraphOptimizationLevel
    options.intra_op_num_threads, options.inter_op_num_threads, options.log_severity_level = threads, 1, 4
    # Threads that spin after a batch would take the cores from the generator.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    optimised = folder / f"judge.optimised-{onnxruntime.__version__}.onnx"
    is_kept = optimised.exists()
    # The level above this one fits the graph to one CPU, and CI carries the folder from machine to machine.
    options.graph_optimization_level = levels.ORT_DISABLE_ALL if is_kept else levels.ORT_ENABLE_EXTENDED
    if not is_kept:
        with suppress(OSError), replacing(optimised) as draft:
            draft.touch()
            options.optimized_model_filepath = str(draft)
            return onnxruntime.InferenceSession(folder / _GRAPH, options, _PROVIDERS)
        options.optimized_model_filepath = ""
    return onnxruntime.InferenceSession(optimised if is_kept else folder / _GRAPH, options, _PROVIDERS)


def _fill_in(own: Weights, source: Path, target: Path) -> Path:
    """Writes each weight to the file that the graph names for it."""
    import numpy as np
    from safetensors.numpy import load_file

    weights, lora = load_file(source / "model.safetensors"), load_file(own.lora)
    target.mkdir(exist_ok=True)
    np.save(target / "embeddings.npy", weights.pop(_EMBEDDINGS))
    head = {name: matrix for name, matrix in lora.items() if ".lora_" not in name}
    for name, stored in (weights | head).items():
        weight, module, path = stored.astype(np.float32), name.removesuffix(".weight"), target / f"network.{name}"
        if f"{module}.lora_A" in lora:
            weight += lora[f"{module}.lora_B"].astype(np.float32) @ lora[f"{module}.lora_A"].astype(np.float32)
        if ".layer." in name and weight.ndim == 2:
            blocks = weight.reshape(len(weight), -1, BLOCK)
            scales = np.abs(blocks).max(axis=2, keepdims=True) / 127
            scales.tofile(f"{path}.scales")
            weight = (np.rint(blocks / scales) + 128).astype(np.uint8)
        weight.tofile(path)
    for file in (own.graph, source / "tokenizer.json"):
        shutil.copy(file, target)
    return target
