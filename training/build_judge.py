"""Trains the judge's LoRA: python -m training.build_judge [rounds].

It learns the written pairs and the prototype's takes, and then our own rounds. `rounds` does only that, on top of the
shipped LoRA.
"""

import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import peft
import torch
import transformers
from huggingface_hub import snapshot_download
from safetensors.torch import load_file, save_file

from training import corpus
from training.judge_data import labelled
from voicebake.checks.premises import premises
from voicebake.models import entailment
from voicebake.tuning.trainer import best_device, has_bfloat16

_BATCH, _RANK, _SCALE = 8, 8, 2
_TUNED = r".*layer\.([3-9]|1[01])\..*(query_proj|value_proj|dense)"
_RATE, _RATE_FOR_ROUNDS = 5e-4, 1.5e-4

Example = tuple[str, str, bool]


def publishers_model() -> tuple[transformers.PreTrainedModel, transformers.PreTrainedTokenizerBase]:
    files = ["config.json", "tokenizer*.json", "model.safetensors"]
    folder = snapshot_download(entailment.REPOSITORY, revision=entailment.REVISION, allow_patterns=files)
    network = transformers.AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
    return network.eval(), transformers.AutoTokenizer.from_pretrained(folder)


def training_examples(*, of_rounds: bool) -> list[Example]:
    rulebook = corpus.project().rulebook
    pairs = [pair for pair in labelled() if pair.split == "train" and pair.is_of_a_round == of_rounds]
    return [(*premises(rulebook.compare(pair.entry.subject, pair.text)), pair.faithful) for pair in pairs]


def train(
    model: peft.PeftModel,
    tokenizer: transformers.PreTrainedTokenizerBase,
    examples: Sequence[Example],
    rate: float,
) -> None:
    # Pairs of one length share a batch, so that little of it is padding.
    shuffler = random.Random(0)
    ordered = sorted(examples, key=lambda example: len(example[0] + example[1]) + shuffler.uniform(0, 15))
    starts = range(0, len(ordered), _BATCH)
    batches = [ordered[start : start + _BATCH] for start in shuffler.sample(starts, len(starts))]
    matrices = [matrix for matrix in model.parameters() if matrix.requires_grad]
    optimizer, began = torch.optim.AdamW(matrices), time.monotonic()
    for step, batch in enumerate(batches):
        optimizer.param_groups[0]["lr"] = rate * min((step + 1) / 10, 1 - step / len(batches))
        bases, takes, labels = map(list, zip(*batch, strict=True))
        tokens = tokenizer(bases + takes, takes + bases, padding=True, return_tensors="pt").to(model.device)
        with torch.autocast(model.device.type, torch.bfloat16, enabled=has_bfloat16(model.device)):
            logits = model(**tokens).logits
        faithful = logits.float().log_softmax(-1)[:, 0].reshape(2, -1).sum(0)
        unfaithful = torch.log(-torch.expm1(faithful.clamp(max=-1e-4)))
        loss = -torch.where(torch.tensor(labels, device=model.device), faithful, unfaithful).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(matrices, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if step % 50 == 0:
            print(f"{step + 1}/{len(batches)} loss {loss.item():.3f} {time.monotonic() - began:.0f} s", flush=True)


def save_lora(model: peft.PeftModel, path: Path) -> None:
    """Each weight gains B @ A, so the scale is folded into B."""
    matrices = {
        name.removeprefix("base_model.model.").removesuffix(".weight"): (matrix * (_SCALE if "_B" in name else 1))
        .half()
        .cpu()
        for name, matrix in peft.get_peft_model_state_dict(model).items()
    }
    save_file(matrices, path)


def load_lora(model: peft.PeftModel, path: Path) -> None:
    matrices = {
        f"base_model.model.{name}.weight": matrix.float() / (_SCALE if "_B" in name else 1)
        for name, matrix in load_file(path).items()
    }
    peft.set_peft_model_state_dict(model, matrices)


def main(*, only_rounds: bool) -> None:
    torch.manual_seed(0)
    network, tokenizer = publishers_model()
    model = peft.PeftModel(network, peft.LoraConfig(r=_RANK, lora_alpha=_RANK * _SCALE, target_modules=_TUNED))
    model.to(best_device())
    if only_rounds:
        load_lora(model, entailment.LORA)
    else:
        train(model, tokenizer, training_examples(of_rounds=False), _RATE)
    train(model, tokenizer, training_examples(of_rounds=True), _RATE_FOR_ROUNDS)
    save_lora(model, entailment.LORA)


if __name__ == "__main__":
    main(only_rounds=sys.argv[1:] == ["rounds"])
