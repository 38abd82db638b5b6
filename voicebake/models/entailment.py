"""The entailment model: a six-layer RoBERTa, converted once from its safetensors and run on CTranslate2."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from voicebake.errors import MachineError
from voicebake.models.hub import DownloadError, Notify, download, locked_scratch_folder
from voicebake.models.presets import model_folder

REPOSITORY = "cross-encoder/nli-MiniLM2-L6-H768"
REVISION = "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"
LICENCE = "Apache-2.0"
GIGABYTES = 0.33
_LAYERS, _HEADS, _ENTAILED = 6, 12, 1
_LONGEST = 512
# RoBERTa's positions start after its padding index.
_FIRST_POSITION = 2


def entailment_folder() -> Path:
    return model_folder() / f"nli-minilm2-{REVISION[:12]}-int8"


def ensure_entailment(notify: Notify) -> Path:
    target = entailment_folder()
    if not target.exists():
        with locked_scratch_folder(target, notify) as folder:
            if not target.exists():
                notify(f"Downloading the entailment model {REPOSITORY} ({GIGABYTES} GB, {LICENCE})")
                try:
                    for file in ("tokenizer.json", "model.safetensors"):
                        download(REPOSITORY, file, REVISION, folder)
                except DownloadError as error:
                    raise MachineError(
                        f"{error}, or set entailment = false under [checks] in voicebake.toml"
                    ) from error
                _convert(folder, folder / "converted").rename(target)
    return target


class EntailmentModel:
    """Loads on first use, so that a run with nothing to judge never pays for it."""

    def __init__(self, threads: int, notify: Notify) -> None:
        self._threads, self._notify = threads, notify
        self._encoder: Any = None

    def _load(self) -> None:
        folder = ensure_entailment(self._notify)

        import ctranslate2
        import numpy as np
        from tokenizers import Tokenizer

        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            self._head = np.load(folder / "head.npy")
            self._encoder = ctranslate2.Encoder(str(folder), intra_threads=self._threads)
        # The tokenizer raises a bare Exception.
        except Exception as error:
            raise MachineError(f"{folder} is damaged ({error}); delete it and run the command again") from error

    def both_ways(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[float, float]]:
        """For each pair, the probabilities that the first text implies the second, and the second the first."""
        if not pairs:
            return []
        if not self._encoder:
            self._load()

        import numpy as np

        inputs = [
            self._tokenizer.encode(ordered, encode_special_tokens=True).ids[:_LONGEST]
            for pair in pairs
            for ordered in (pair, pair[::-1])
        ]
        pooled = np.array(self._encoder.forward_batch(inputs).pooler_output)
        logits = pooled @ self._head[:, :-1].T + self._head[:, -1]
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        entailed = (odds[:, _ENTAILED] / odds.sum(axis=1)).tolist()
        return [(round(a, 3), round(b, 3)) for a, b in zip(entailed[::2], entailed[1::2], strict=True)]


def _convert(source: Path, target: Path) -> Path:
    import numpy as np
    from ctranslate2 import specs
    from safetensors.numpy import load_file

    weights = load_file(source / "model.safetensors")

    def linear(spec: Any, *names: str) -> None:
        spec.weight, spec.bias = (
            np.concatenate([weights[f"{n}.{part}"] for n in names]) for part in ("weight", "bias")
        )

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = specs.TransformerEncoderSpec(
        _LAYERS, _HEADS, pre_norm=False, activation=specs.Activation.GELU, layernorm_embedding=True
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["roberta.embeddings.word_embeddings.weight"]
    # There is one token type, so its embedding can ride on the positions.
    encoder.position_encodings.encodings = (
        weights["roberta.embeddings.position_embeddings.weight"][_FIRST_POSITION:]
        + weights["roberta.embeddings.token_type_embeddings.weight"]
    )
    norm(encoder.layernorm_embedding, "roberta.embeddings")
    for index, layer in enumerate(encoder.layer):
        name = f"roberta.encoder.layer.{index}"
        linear(layer.self_attention.linear[0], *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{name}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{name}.attention.output")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output")
    model = specs.TransformerEncoderModelSpec(encoder, pooling_layer=True)
    linear(model.pooler_dense, "classifier.dense")
    # Token ids are passed in, so the vocabulary only has to be the right size.
    model.register_vocabulary([str(index) for index in range(len(encoder.embeddings[0].weight))])
    model.config.layer_norm_epsilon = 1e-5
    model.validate()
    model.optimize("int8")

    target.mkdir(exist_ok=True)
    model.save(str(target))
    np.save(
        target / "head.npy", np.column_stack([weights[f"classifier.out_proj.{part}"] for part in ("weight", "bias")])
    )
    shutil.copy(source / "tokenizer.json", target)
    return target
