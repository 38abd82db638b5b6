"""Builds the shipped adapter in stages: python -m training.build_adapter [--model NAME] [STAGE...]."""

import argparse
import random
import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import torch

from training import corpus, rounds
from voicebake.keys import draw
from voicebake.models import adapters
from voicebake.models.fetch import fetch_weights
from voicebake.models.presets import Model, resolve_model
from voicebake.prompts.renderer import Renderer
from voicebake.system.cpu import available_threads
from voicebake.tuning.lessons import Lesson, conversations
from voicebake.tuning.trainer import Trainer
from voicebake.workflows.project import Project

BUILD = corpus.BUILD / "adapter"
_CONVERSATIONS_A_STEP, _CONTRASTS_A_STEP = 4, 8
# Direct preference optimisation, held to the better take's own likelihood so that both do not sink together.
_PREFERENCE_RATE, _PREFERENCE_SHARPNESS, _LIKELIHOOD_WEIGHT = 6e-5, 0.2, 0.5

Item = TypeVar("Item")


class Stage(NamedTuple):
    rate: float
    passes: int
    share: int  # of the written pairs, in hundredths. The rest is unseen, so the next round is practised on it.


# Each stage also learns from the round of its number, which the adapter before it wrote.
STAGES = {1: Stage(8e-4, 2, 70), 2: Stage(3e-4, 1, 86), 3: Stage(2e-4, 1, 100)}


def written_pairs(share: range) -> list[Lesson]:
    rows = [row for file in sorted((corpus.FOLDER / "voice").glob("*.tsv")) for row in corpus.rows(file)]
    return [Lesson(corpus.entry_of(row), row["voiced"]) for row in rows if draw(row["base"]) % 100 in share]


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _run(trainer: Trainer, steps: Sequence[Item], loss_of: Callable[[Item], torch.Tensor], rate: float) -> None:
    began, checkpoint = (
        time.monotonic(),
        BUILD / f"{trainer.network.config.hidden_size}-wide-{len(steps)}-steps.checkpoint",
    )
    for step, loss in enumerate(trainer.train(steps, loss_of, rate, checkpoint), 1):
        if loss is not None and step % 25 == 0:
            print(f"{step}/{len(steps)} loss {loss:.3f} {time.monotonic() - began:.0f} s", flush=True)
    checkpoint.unlink(missing_ok=True)


def imitate(trainer: Trainer, lessons: Sequence[Lesson], stage: Stage, renderer: Renderer) -> None:
    passes = [talk for number in range(stage.passes) for talk in conversations(lessons, renderer, number)]
    _run(trainer, _batches(passes, _CONVERSATIONS_A_STEP), trainer.loss, stage.rate)


def prefer(trainer: Trainer, contrasts: Sequence[rounds.Contrast]) -> None:
    def leads_and_loss(batch: Sequence[rounds.Contrast]) -> tuple[torch.Tensor, torch.Tensor]:
        """By how many nats each better take leads, and the loss on those takes."""
        losses = trainer.token_losses([side for contrast in batch for side in contrast], last_only=True)
        totals = torch.stack([loss.sum() for loss in losses])
        return totals[1::2] - totals[::2], torch.cat(losses[::2]).mean()

    def loss_of(step: tuple[Sequence[rounds.Contrast], torch.Tensor]) -> torch.Tensor:
        leads, loss = leads_and_loss(step[0])
        preference = torch.nn.functional.logsigmoid(_PREFERENCE_SHARPNESS * (leads - step[1])).mean()
        return _LIKELIHOOD_WEIGHT * loss - preference

    batches = _batches(random.Random(0).sample(contrasts, len(contrasts)), _CONTRASTS_A_STEP)
    with torch.no_grad():
        steps = [(batch, leads_and_loss(batch)[0]) for batch in batches]
    _run(trainer, steps, loss_of, _PREFERENCE_RATE)


def _model(name: str | None) -> Model:
    return resolve_model(name or Project(corpus.FOLDER.parent, with_zones=False).config.model)


def _saved(number: int, name: str | None) -> Path:
    return BUILD / f"{_model(name).name}-{number}.gguf"


def trainer_after(stage: int, name: str | None) -> Trainer:
    preset = _model(name).preset
    assert preset
    return Trainer(fetch_weights(preset, print), _saved(stage, name) if stage else None, available_threads())


def main(name: str | None, stages: list[int]) -> None:
    renderer = corpus.project().renderer
    for number in stages:
        stage, written = STAGES[number], written_pairs(range(STAGES[number].share))
        trainer = trainer_after(number - 1, name)
        imitate(trainer, written + rounds.good_takes(rounds.takes_by_line(number)), stage, renderer)
        # Round 1 is another adapter's, whose faults these stages do not share.
        if lines := [line for earlier in range(2, number + 1) for line in rounds.takes_by_line(earlier)]:
            prefer(trainer, list(rounds.contrasts(lines, written, renderer)))
        trainer.save(_saved(number, name))
        del trainer
    shutil.copy(_saved(stages[-1], name), adapters.shipped_path(_model(name)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("stages", type=int, nargs="*", default=list(STAGES))
    options = parser.parse_args()
    main(options.model, options.stages)
