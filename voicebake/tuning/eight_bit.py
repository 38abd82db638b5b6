"""Frozen layers that multiply in 8-bit integers, which on most x86 CPUs is faster than any float."""

from typing import Any

import torch

# AVX2 adds two products in 16 bits, and full 8-bit weights could overflow that.
_LARGEST_WEIGHT = 63
_LARGEST_INPUT, _INPUT_ZERO = 127, 128
# A few features are far larger than the rest, and would leave those no precision.
_OUTLIERS = 32


class _Matrix:
    def __init__(self, weights: torch.Tensor) -> None:
        self._scales = weights.abs().amax(1).clamp(min=1e-12) / _LARGEST_WEIGHT
        whole = (weights / self._scales[:, None]).round().to(torch.int8).contiguous()
        self._packed = torch.ops.onednn.qlinear_prepack(whole, None)
        self._columns = whole.T.contiguous()
        self._zeros = torch.zeros(len(whole), dtype=torch.long)

    def times(self, inputs: torch.Tensor) -> torch.Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1]).float()
        sizes = rows.abs()
        outliers = sizes.sum(0).topk(_OUTLIERS).indices
        steps = sizes.index_fill_(1, outliers, 0).amax(1, keepdim=True).clamp(min=1e-30) / _LARGEST_INPUT
        whole = torch.div(rows, steps, out=sizes).index_fill_(1, outliers, 0).add_(_INPUT_ZERO + 0.5).to(torch.uint8)
        product = torch.ops.onednn.qlinear_pointwise(
            whole, 1.0, _INPUT_ZERO, self._packed, self._scales, self._zeros, None, 1.0, 0, rows.dtype, "none", [], ""
        )
        product.mul_(steps).addmm_(rows[:, outliers], self._columns[outliers] * self._scales)
        return product.reshape(*inputs.shape[:-1], -1)


class _Product(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, matrix: _Matrix, transposed: _Matrix) -> torch.Tensor:
        context.transposed = transposed
        return matrix.times(inputs)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return context.transposed.times(gradient), None, None


def is_fastest() -> bool:
    """AMX multiplies bfloat16 so quickly that converting would cost more than it saves."""
    capabilities = torch.cpu.get_capabilities()
    return bool(capabilities.get("avx2")) and not capabilities.get("amx_bf16")


def quantize(layer: torch.nn.Linear, *, passes_gradients: bool) -> None:
    """Converts the layer in place. It must be frozen and have no bias."""
    matrix, transposed = _Matrix(layer.weight), _Matrix(layer.weight.T) if passes_gradients else None
    layer.weight.data = torch.empty(0)
    layer.forward = lambda inputs: _Product.apply(inputs, matrix, transposed)
