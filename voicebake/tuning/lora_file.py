"""LoRA matrices under their Hugging Face names, to and from the GGUF that llama.cpp loads."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray

Matrices = dict[str, NDArray[np.float32]]  # by names such as model.layers.3.mlp.up_proj.lora_A.weight


class Lora(NamedTuple):
    matrices: Matrices
    alpha: float


class Dimensions:
    """llama.cpp's names and row order for one network."""

    def __init__(self, layers: int, heads: Mapping[str, int]) -> None:
        self._names, self._heads = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers), heads

    def name(self, name: str) -> str:
        module, side, _ = name.rsplit(".", 2)
        return f"{self._names.get_name(module)}.weight.{side.lower()}"

    def rows(self, name: str, count: int) -> NDArray[np.intp]:
        """Queries and keys have their rotary halves interleaved, as in the model's own weights."""
        module, side, _ = name.rsplit(".", 3)[1:]
        heads = self._heads.get(module) if side == "lora_B" else None
        return np.arange(count).reshape(heads, 2, -1).swapaxes(1, 2).ravel() if heads else np.arange(count)


def write_lora(path: Path, lora: Lora, layout: Dimensions) -> None:
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_type("adapter")
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, lora.alpha)
    for name, matrix in lora.matrices.items():
        writer.add_tensor(layout.name(name), matrix[layout.rows(name, len(matrix))].astype(np.float16))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def read_lora(path: Path, names: list[str], layout: Dimensions) -> Matrices:
    stored = {tensor.name: tensor.data for tensor in gguf.GGUFReader(path).tensors}
    matrices = {name: stored[layout.name(name)].astype(np.float32) for name in names}
    return {name: matrix[np.argsort(layout.rows(name, len(matrix)))] for name, matrix in matrices.items()}
