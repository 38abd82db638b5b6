"""The judge as a torch module, for training and for export."""

from typing import NamedTuple

import torch
import transformers
from huggingface_hub import snapshot_download

from voicebake.models import judge


class Outputs(NamedTuple):
    verdicts: torch.Tensor  # for each pair, the publisher's three logits. The first is that the second text follows
    tells: torch.Tensor  # for each pair, the logit that the second text reads as a tell and the first does not
    doubts: torch.Tensor  # for each token, the logit that it is at fault
    impressions: torch.Tensor  # for each pair, the logits that the second text is natural, and that it is the better


class Network(torch.nn.Module):  # type: ignore[misc]
    """The publisher's model with heads of ours. It takes embeddings, so that their table can stay on disk."""

    def __init__(self) -> None:
        super().__init__()
        files = ["config.json", "tokenizer*.json", "model.safetensors"]
        folder = snapshot_download(judge.REPOSITORY, revision=judge.REVISION, allow_patterns=files)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self.network = transformers.AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
        self.network.doubt = torch.nn.Linear(self.network.config.hidden_size, 2)
        self.network.impression = torch.nn.Linear(self.network.config.hidden_size, 2)
        self._all_distances = self.network.deberta.encoder.get_rel_embedding
        self.eval()

    def forward(self, embeddings: torch.Tensor, mask: torch.Tensor) -> Outputs:
        network = self.network
        self._keep_distances_up_to(torch.ones_like(mask[0]).sum())
        hidden = network.deberta(inputs_embeds=embeddings, attention_mask=mask).last_hidden_state
        heads = network.doubt(hidden)
        impressions = network.impression((hidden * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
        return Outputs(network.classifier(network.pooler(hidden)), heads[:, 0, 1], heads[..., 0], impressions)

    def _keep_distances_up_to(self, tokens: torch.Tensor) -> None:
        """Each layer projects the embeddings of 512 distances, which for a short pair would be half of its work."""
        encoder = self.network.deberta.encoder
        middle = encoder.position_buckets
        span = tokens.clamp(max=middle)
        encoder.get_rel_embedding = lambda: self._all_distances()[middle - span : middle + span]
        for layer in encoder.layer:
            layer.attention.self.pos_ebd_size = span
