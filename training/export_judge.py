"""Ships the last stage in build/judge/, with an ONNX graph that names a file for each weight.

python -m training.export_judge
"""

import io
import shutil

import onnx
import torch
from onnx import TensorProto, helper

from training.build_judge import STAGES, saved
from training.judge_network import Network
from voicebake.models import judge


class _Chances(torch.nn.Module):  # type: ignore[misc]
    """The network's outputs as probabilities."""

    def __init__(self, whole: Network) -> None:
        super().__init__()
        self.network, self._forward = whole.network, whole.forward

    def forward(self, embeddings: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, ...]:
        verdicts, tells, doubts, impressions = self._forward(embeddings, mask)
        return verdicts.softmax(-1)[:, 0], tells.sigmoid(), doubts.masked_fill(mask == 0, -1e4).softmax(-1), impressions


def _in_a_file(name: str, kind: int, shape: list[int]) -> TensorProto:
    tensor = TensorProto(name=name, data_type=kind, dims=shape, data_location=TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value=name)
    return tensor


def _without_weights(model: onnx.ModelProto) -> None:
    """Each matrix is multiplied as 8-bit blocks, which `entailment` writes as NAME and NAME.scales."""
    graph = model.graph
    shapes = {tensor.name: list(tensor.dims) for tensor in graph.initializer}
    matrices = {
        n.output[0]: n.input[0]
        for n in graph.node
        if n.op_type == "Transpose" and ".layer." in n.input[0] and n.input[0] in shapes
    }
    nodes = []
    for node in graph.node:
        if node.op_type == "MatMul" and (name := matrices.get(node.input[1])):
            rows, columns = shapes[name]
            sizes = {"N": rows, "K": columns, "bits": 8, "block_size": judge.BLOCK, "accuracy_level": 4}
            inputs = [node.input[0], name, f"{name}.scales"]
            nodes.append(helper.make_node("MatMulNBits", inputs, node.output, None, None, "com.microsoft", **sizes))
        elif node.output[0] not in matrices:
            nodes.append(node)
    tensors = []
    for name, shape in shapes.items():
        if name in matrices.values():
            blocks = [shape[0], shape[1] // judge.BLOCK]
            tensors.append(_in_a_file(name, TensorProto.UINT8, [*blocks, judge.BLOCK]))
            tensors.append(_in_a_file(f"{name}.scales", TensorProto.FLOAT, blocks))
        else:
            tensors.append(_in_a_file(name, TensorProto.FLOAT, shape))
    model.graph.CopyFrom(helper.make_graph(nodes, "judge", graph.input, graph.output, tensors))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    for node in model.graph.node:
        node.name = node.doc_string = ""


def main() -> None:
    whole = Network()
    exported, axes = io.BytesIO(), {0: "pairs", 1: "tokens"}
    torch.onnx.export(
        _Chances(whole).eval(),
        (torch.randn(2, 9, whole.network.config.hidden_size), torch.ones(2, 9, dtype=torch.int64)),
        exported,
        input_names=["embeddings", "mask"],
        output_names=["entailed", "tells", "doubts", "impressions"],
        dynamic_axes={
            "embeddings": axes,
            "mask": axes,
            "entailed": {0: "pairs"},
            "tells": {0: "pairs"},
            "doubts": axes,
            "impressions": {0: "pairs"},
        },
        do_constant_folding=False,
        dynamo=False,
    )
    model = onnx.load_from_string(exported.getvalue())
    _without_weights(model)
    judge.SHIPPED_JUDGE.graph.write_bytes(model.SerializeToString())
    shutil.copy(saved(max(STAGES)), judge.SHIPPED_JUDGE.lora)


if __name__ == "__main__":
    main()
