"""Trains a LoRA adapter with torch. It builds both the shipped adapter and a project's own."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import peft
import torch
import transformers
from torch.nn.functional import cross_entropy, softplus

from voicebake.system.files import replacing
from voicebake.tuning import eight_bit
from voicebake.tuning.lessons import Conversation
from voicebake.tuning.lora_file import Dimensions, Lora, read_lora, write_lora
from voicebake.tuning.packing import Packer

_RANK, _ALPHA = 16, 48
# The lower layers are left alone, which spares them the backward pass in training and the adapter in a bake.
_TUNED_SHARE = 0.6
_MODULES = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
_WARM_UP_STEPS = 5
_SECONDS_BETWEEN_CHECKPOINTS = 60
# How sharply a worse take is pushed under the voiced line, and how much that counts beside learning the line itself.
_SHARPNESS, _PREFERENCE_WEIGHT = 2.5, 1.0


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def has_bfloat16(device: torch.device) -> bool:
    """Whether the device computes in bfloat16. Emulated, it is several times slower than float32."""
    if device.type == "cpu":
        return any("bf16" in name and present for name, present in torch.cpu.get_capabilities().items())
    return device.type != "cuda" or bool(torch.cuda.is_bf16_supported(including_emulation=False))


class Trainer:
    def __init__(self, weights: Path, start_from: Path | None, threads: int) -> None:
        torch.set_num_threads(threads)
        torch.manual_seed(0)
        transformers.logging.disable_progress_bar()
        self.device = best_device()
        is_eight_bit = self.device.type == "cpu" and eight_bit.is_fastest()
        self._is_half = has_bfloat16(self.device)
        dtype = torch.bfloat16 if self._is_half and not is_eight_bit else torch.float32
        network = transformers.AutoModelForCausalLM.from_pretrained(weights, dtype=dtype)
        config, layers = network.config, network.config.num_hidden_layers
        self._layout = Dimensions(layers, {"q_proj": config.num_attention_heads, "k_proj": config.num_key_value_heads})
        tuned = list(range(layers - round(layers * _TUNED_SHARE), layers))
        shape = peft.LoraConfig(r=_RANK, lora_alpha=_ALPHA, target_modules=_MODULES, layers_to_transform=tuned)
        self._network = peft.get_peft_model(network, shape).to(self.device).get_base_model()
        self._matrices = {
            name.replace(".default", ""): matrix
            for name, matrix in self._network.named_parameters()
            if matrix.requires_grad
        }
        if is_eight_bit:
            for index, block in enumerate(self._network.model.layers):
                for layer in block.modules():
                    if isinstance(layer, torch.nn.Linear) and not layer.weight.requires_grad:
                        eight_bit.quantize(layer, passes_gradients=index in tuned)
        self._packer = Packer(weights)
        if start_from:
            for name, matrix in read_lora(start_from, list(self._matrices), self._layout).items():
                self._matrices[name].data.copy_(torch.from_numpy(matrix))

    def train(self, steps: Sequence[Conversation], rate: float, checkpoint: Path) -> Iterator[float | None]:
        """Yields each step's loss, or None for a step that the checkpoint already holds."""
        optimizer, done = torch.optim.AdamW(self._matrices.values(), weight_decay=0), 0
        if checkpoint.exists():
            done, matrices, state = torch.load(checkpoint, self.device)
            optimizer.load_state_dict(state)
            for name, matrix in matrices.items():
                self._matrices[name].data.copy_(matrix)
        yield from [None] * done
        saved = time.monotonic()
        for step, conversation in list(enumerate(steps))[done:]:
            optimizer.param_groups[0]["lr"] = rate * min((step + 1) / _WARM_UP_STEPS, 1 - step / len(steps))
            loss = _loss(self._surprises(conversation))
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self._matrices.values(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            if step == 0 or time.monotonic() - saved > _SECONDS_BETWEEN_CHECKPOINTS:
                with replacing(checkpoint) as draft:
                    torch.save((step + 1, self._matrices, optimizer.state_dict()), draft)
                saved = time.monotonic()
            yield loss.item()

    def surprise(self, conversations: Sequence[Conversation]) -> float:
        """The mean negative log-probability of the voiced lines' tokens."""
        with torch.no_grad():
            lines = [voiced for conversation in conversations for voiced, *_ in self._surprises(conversation)]
        return float(torch.cat(lines).mean())

    def save(self, path: Path) -> None:
        matrices = {name: matrix.detach().float().cpu().numpy() for name, matrix in self._matrices.items()}
        with replacing(path) as draft:
            write_lora(draft, Lora(matrices, _ALPHA), self._layout)

    def _surprises(self, conversation: Conversation) -> list[list[torch.Tensor]]:
        """For each exchange, the negative log-probabilities of the voiced line's tokens, then of each worse take's."""
        packed = self._packer.pack(conversation)
        answers = [answer for of_an_exchange in packed.answers for answer in of_an_exchange]
        places, wanted = ([item for part in parts for item in part] for parts in zip(*answers, strict=True))
        tokens, positions, visible = (torch.tensor(part, device=self.device)[None] for part in packed[:3])
        # Without branches the mask is the causal one, for which attention has a faster kernel.
        mask = visible[None] if len(answers) > len(packed.answers) else None
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self._is_half):
            states = self._network.model(tokens, mask, positions, use_cache=False).last_hidden_state
            logits = self._network.lm_head(states[0, places])
        surprises = cross_entropy(logits.float(), torch.tensor(wanted, device=self.device), reduction="none")
        by_answer = iter(surprises.split([len(answer.tokens) for answer in answers]))
        return [[next(by_answer) for _ in of_an_exchange] for of_an_exchange in packed.answers]


def _loss(surprises: Sequence[Sequence[torch.Tensor]]) -> torch.Tensor:
    """The surprise at the voiced lines, and a penalty for each worse take that is no more surprising than its line.

    The penalty is SimPO's. Unlike DPO's, it needs no pass through the model as it was before training.
    """
    gaps = [voiced.mean() - take.mean() for voiced, *worse in surprises for take in worse]
    penalty = sum(softplus(_SHARPNESS * gap) for gap in gaps) / len(surprises)
    return torch.cat([voiced for voiced, *_ in surprises]).mean() + _PREFERENCE_WEIGHT * penalty
