"""Trains the judge's LoRA: python -m training.build_judge."""

import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import peft
import torch
import transformers
from huggingface_hub import snapshot_download
from safetensors.torch import save_file

from training import corpus
from training.judge_data import Labelled, labelled
from voicebake.checks.premises import premises
from voicebake.models import entailment
from voicebake.tuning.trainer import has_bfloat16

BUILD = corpus.BUILD / "judge"
_BATCH, _RANK, _SCALE = 8, 8, 2
_TUNED = r".*layer\.([3-9]|1[01])\..*(query_proj|value_proj|dense)"
_REPLAYED = 500

Example = tuple[str, str, bool]


def publishers_model() -> tuple[transformers.PreTrainedModel, transformers.PreTrainedTokenizerBase]:
    files = ["config.json", "tokenizer*.json", "model.safetensors"]
    folder = snapshot_download(entailment.REPOSITORY, revision=entailment.REVISION, allow_patterns=files)
    network = transformers.AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
    return network.eval(), transformers.AutoTokenizer.from_pretrained(folder)


def stages() -> list[tuple[list[Example], float]]:
    """First what was written or came from the prototype, then our own adapter's takes with some of that again."""
    rulebook, shuffler = corpus.project().rulebook, random.Random(0)

    def example(pair: Labelled) -> Example:
        return *premises(rulebook.compare(pair.entry.subject, pair.text)), pair.faithful

    pairs = [pair for pair in labelled() if pair.split == "train"]
    early = [example(pair) for pair in pairs if not pair.source.startswith("round")]
    real = [example(pair) for pair in pairs if pair.source == "takes"]
    own = [example(pair) for pair in pairs if pair.source.startswith("round")]
    return [(early, 5e-4), (own + real + shuffler.sample(early, _REPLAYED), 3e-4)]


def train(
    model: peft.PeftModel, tokenizer: transformers.PreTrainedTokenizerBase, examples: Sequence[Example], rate: float
) -> None:
    # Pairs of one length share a batch, so that little of it is padding.
    shuffler = random.Random(0)
    ordered = sorted(examples, key=lambda example: len(example[0] + example[1]) + shuffler.uniform(0, 15))
    batches = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    shuffler.shuffle(batches)
    matrices = [matrix for matrix in model.parameters() if matrix.requires_grad]
    optimizer, began = torch.optim.AdamW(matrices), time.monotonic()
    for step, batch in enumerate(batches):
        optimizer.param_groups[0]["lr"] = rate * min((step + 1) / 10, 1 - step / len(batches))
        bases, takes, labels = map(list, zip(*batch, strict=True))
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16(model.device)):
            logits = model(**tokenizer(bases + takes, takes + bases, padding=True, return_tensors="pt")).logits
        faithful = logits.float().log_softmax(-1)[:, 0].reshape(2, -1).sum(0)
        unfaithful = torch.log(-torch.expm1(faithful.clamp(max=-1e-4)))
        loss = -torch.where(torch.tensor(labels), faithful, unfaithful).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(matrices, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        print(f"{step + 1}/{len(batches)} loss {loss.item():.3f} {time.monotonic() - began:.0f} s", flush=True)


def save_lora(model: peft.PeftModel, path: Path) -> None:
    """Each weight gains B @ A, so the scale is folded into B."""
    matrices = {
        name.removeprefix("base_model.model.").removesuffix(".weight"): (
            matrix * (_SCALE if "_B" in name else 1)
        ).half()
        for name, matrix in peft.get_peft_model_state_dict(model).items()
    }
    save_file(matrices, path)


def main(first: int) -> None:
    torch.manual_seed(0)
    network, tokenizer = publishers_model()
    if first > 1:
        model = peft.PeftModel.from_pretrained(network, BUILD / str(first - 1), is_trainable=True)
    else:
        model = peft.PeftModel(network, peft.LoraConfig(r=_RANK, lora_alpha=_RANK * _SCALE, target_modules=_TUNED))
    for number, (examples, rate) in list(enumerate(stages(), 1))[first - 1 :]:
        train(model, tokenizer, examples, rate)
        model.save_pretrained(str(BUILD / str(number)))
        save_lora(model, entailment.LORA)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
