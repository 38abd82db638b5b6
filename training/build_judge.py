"""Trains the judge's LoRA and heads into build/judge/: python -m training.build_judge [STAGE...]."""

import math
import random
import re
import sys
import time
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import peft
import torch
from safetensors.torch import load_file, save_file
from torch.nn.functional import binary_cross_entropy_with_logits

from training import corpus
from training.judge_data import Labelled, labelled, swapped_endings
from training.judge_network import Network
from voicebake.comparison.premises import premises
from voicebake.domain import Kind
from voicebake.guards.rulebook import Rulebook
from voicebake.keys import draw
from voicebake.language import dictionary, english
from voicebake.tuning.trainer import best_device, has_bfloat16

BUILD = corpus.BUILD / "judge"
_BATCH, _RANK, _SCALE = 16, 16, 2
_TUNED = r".*layer\.([2-9]|\d\d)\..*(query_proj|value_proj|dense)"
_WARM_UP_STEPS = 20
_TELL_WEIGHT, _DOUBT_WEIGHT, _NATURAL_WEIGHT, _BETTER_WEIGHT = 1.0, 0.3, 1.0, 0.5
_WORD = re.compile(r"\w+")


class Stage(NamedTuple):
    rate: float
    shares: dict[str, float]  # of each source or group of pairs. Over 1, they are learnt more than once
    tastes: dict[str, float] = {}  # likewise, of pairs that are read once, for the critic's heads alone


STAGES = {
    1: Stage(6e-4, {f"free-{n}": 1 for n in range(1, 6)} | {"faults": 1, "recasts": 1, "takes": 1, "round": 0.5}),
    2: Stage(4e-4, {f"free-{n}": 1 for n in range(6, 10)} | {"free": 0.15, "untuned-1": 1, "round": 0.5}),
    3: Stage(2e-4, {"untuned": 2, "takes": 1.5, "round": 1.5, "recasts": 1, "faults": 0.5, "free": 0.2}),
    4: Stage(5e-4, {"practice": 0.3, "free": 0.02}, {"practice": 0.7, "endings": 1, "takes": 0.5, "untuned": 0.5}),
    5: Stage(3e-4, {"practice": 0.8, "untuned": 0.6, "takes": 0.3, "recasts": 0.3, "free": 0.1}, {"practice": 0.4}),
}


class Example(NamedTuple):
    base: str
    take: str
    faithful: bool | None  # None where the pair is read in one order only
    is_a_tell: bool | None  # None for dialogue
    at_fault: tuple[set[int], set[int]]  # the characters of the base, and of the take
    impression: tuple[bool | None, bool | None]  # natural, and better. None is not known


def example_of(label: Labelled, rulebook: Rulebook, *, is_for_taste: bool) -> Example:
    subject = label.entry.subject
    base, take = premises(rulebook.compare(subject, label.text))
    mended = premises(rulebook.compare(subject, label.mended))[1] if label.mended else take
    # The rounds' readers gave no reason for a fault.
    is_a_tell = label.fault == "tell" if subject.kind is Kind.BEHAVIOR and (label.faithful or label.fault) else None
    is_sound = label.is_real and label.faithful and label.natural
    impression = label.natural if label.is_real or is_for_taste else None, label.is_good if is_sound else None
    if is_for_taste:
        return Example(base, take, None, None, (set(), set()), impression)
    return Example(base, take, label.faithful, is_a_tell, _at_fault(base, take, mended), impression)


def _at_fault(base: str, take: str, mended: str) -> tuple[set[int], set[int]]:
    """Where a written fault differs from its good take: the new words, and the base's words that went."""
    old, new = ([*_WORD.finditer(text.lower())] for text in (mended, take))
    spoken = [word[0] for word in new]
    changes = [c for c in SequenceMatcher(None, [w[0] for w in old], spoken).get_opcodes() if c[0] != "equal"]
    added = [word for *_, start, end in changes for word in new[start:end]]
    gone = {word[0] for _, start, end, *_ in changes for word in old[start:end]} - {*spoken} - english.ARTICLES
    roots = {root for word in gone for root in dictionary.roots(word)}
    lost = [word for word in _WORD.finditer(base.lower()) if roots & dictionary.roots(word[0])]
    in_base, in_take = ({index for word in words for index in range(*word.span())} for words in (lost, added))
    return in_base, in_take


def _loss(network: Network, batch: Sequence[Example], device: torch.device) -> torch.Tensor:
    judged = [row for row, example in enumerate(batch) if example.faithful is not None]
    pairs = [(e.base, e.take) for e in batch] + [(batch[row].take, batch[row].base) for row in judged]
    tokens = network.tokenizer(pairs, padding=True, return_tensors="pt")
    mask = tokens["attention_mask"].to(device)
    with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device)):
        outputs = network(network.network.get_input_embeddings()(tokens["input_ids"].to(device)), mask)
    entailed = outputs.verdicts.float().log_softmax(-1)[:, 0]
    faithful = entailed[judged] + entailed[len(batch) :]
    unfaithful = torch.log(-torch.expm1(faithful.clamp(max=-1e-4)))
    labels = torch.tensor([batch[row].faithful for row in judged], dtype=torch.bool, device=device)
    loss = -torch.where(labels, faithful, unfaithful).sum()
    doubts = outputs.doubts.float().masked_fill(mask == 0, -1e4).log_softmax(-1)
    for row, example in enumerate(batch):
        logits = outputs.tells[row], *outputs.impressions[row]
        answers, weights = (example.is_a_tell, *example.impression), (_TELL_WEIGHT, _NATURAL_WEIGHT, _BETTER_WEIGHT)
        for logit, answer, weight in zip(logits, answers, weights, strict=True):
            if answer is not None:
                label = torch.tensor(float(answer), device=device)
                loss += weight * binary_cross_entropy_with_logits(logit.float(), label)
        places = enumerate(zip(tokens[row].sequence_ids, tokens[row].offsets, strict=True))
        if wrong := [i for i, (side, (_, end)) in places if side is not None and end - 1 in example.at_fault[side]]:
            loss -= _DOUBT_WEIGHT * doubts[row, wrong].mean()
    return loss / len(batch)


def train(network: Network, examples: Sequence[Example], rate: float, device: torch.device) -> None:
    # Pairs of one length share a batch, so that little of it is padding.
    shuffler = random.Random(0)
    lengths = [len(network.tokenizer(e.base, e.take)["input_ids"]) + shuffler.uniform(0, 3) for e in examples]
    ordered = [examples[index] for index in sorted(range(len(examples)), key=lengths.__getitem__)]
    starts = range(0, len(ordered), _BATCH)
    batches = [ordered[start : start + _BATCH] for start in shuffler.sample(starts, len(starts))]
    matrices = [matrix for matrix in network.parameters() if matrix.requires_grad]
    optimizer, began, losses = torch.optim.AdamW(matrices), time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        optimizer.param_groups[0]["lr"] = rate * min(step / _WARM_UP_STEPS, 1 - (step - 1) / len(batches))
        loss = _loss(network, batch, device)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(matrices, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            print(
                f"{step}/{len(batches)} loss {sum(losses[-50:]) / 50:.3f} {time.monotonic() - began:.0f} s", flush=True
            )


def trainable(device: torch.device) -> Network:
    network = Network().requires_grad_(False)
    if has_bfloat16(device):
        for module in network.network.deberta.encoder.modules():
            if isinstance(module, torch.nn.Linear):
                module.bfloat16()
    config = peft.LoraConfig(r=_RANK, lora_alpha=_RANK * _SCALE, target_modules=_TUNED)
    peft.inject_adapter_in_model(config, network.network)
    for name, matrix in network.named_parameters():
        if "lora_" in name or "doubt" in name or "impression" in name:
            matrix.requires_grad_(True).data = matrix.data.float()
    return network.to(device)  # type: ignore[no-any-return]


def _learnt(network: Network) -> list[tuple[str, torch.Tensor, float]]:
    """Each trained matrix, with its name and its factor in the file. A weight gains B @ A, so B holds the scale."""
    matrices = ((name, matrix) for name, matrix in network.network.named_parameters() if matrix.requires_grad)
    return [(name.replace(".default.weight", ""), matrix, _SCALE if "_B" in name else 1) for name, matrix in matrices]


def saved(stage: int) -> Path:
    return BUILD / f"{stage}.safetensors"


def main(stages: Sequence[int]) -> None:
    torch.manual_seed(0)
    device, rulebook = best_device(), corpus.project().rulebook
    network = trainable(device)
    if stages[0] > 1:
        stored = load_file(saved(stages[0] - 1))
        for name, matrix, factor in _learnt(network):
            if name in stored:
                matrix.data.copy_(stored[name].float() / factor)
    BUILD.mkdir(parents=True, exist_ok=True)
    for number in stages:
        stage = STAGES[number]
        examples = []
        for label in (label for label in (*labelled(), *swapped_endings()) if label.split == "train"):
            for is_for_taste, shares in enumerate((stage.shares, stage.tastes)):
                share = shares.get(label.source, shares.get(label.group, 0))
                times = math.ceil(share - draw(label.entry.line.text, number + is_for_taste / 2) / 2**32)
                examples += [example_of(label, rulebook, is_for_taste=bool(is_for_taste)) for _ in range(times)]
        train(network, examples, stage.rate, device)
        save_file({name: (m.detach() * factor).half().cpu() for name, m, factor in _learnt(network)}, saved(number))


if __name__ == "__main__":
    main([int(number) for number in sys.argv[1:]] or list(STAGES))
