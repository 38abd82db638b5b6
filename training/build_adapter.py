"""Builds the shipped adapter in stages: python -m training.build_adapter [STAGE...]."""

import shutil
import sys
import time
from pathlib import Path
from typing import NamedTuple

from training import corpus
from training.lessons import good_takes, written_pairs
from voicebake.models import adapters
from voicebake.models.fetch import fetch_weights
from voicebake.models.presets import resolve_model
from voicebake.system.cpu import available_threads
from voicebake.tuning.lessons import conversations
from voicebake.tuning.trainer import Trainer

BUILD = corpus.BUILD / "adapter"


class Stage(NamedTuple):
    rate: float
    share: range  # of the written pairs, in hundredths


# Each stage also learns the good takes of the round of its number, which the adapter before it wrote.
# The rest of the pairs are for later stages, and for rounds, which need bases that the adapter has not seen.
STAGES = {1: Stage(6e-4, range(30)), 2: Stage(2e-4, range(30, 32))}


def main(stages: list[int]) -> None:
    project = corpus.project()
    model = resolve_model(project.config.model)
    assert model.preset

    def saved(number: int) -> Path:
        return BUILD / f"{model.name}-{number}.gguf"

    start = None
    if stages[0] > 1:
        start = saved(stages[0] - 1) if saved(stages[0] - 1).exists() else adapters.shipped_path(model)
    trainer = Trainer(fetch_weights(model.preset, print), start, available_threads())
    for number in stages:
        rate, share = STAGES[number]
        steps = conversations(written_pairs(share) + good_takes(number), project.renderer, 0)
        began, checkpoint = time.monotonic(), saved(number).with_suffix(".checkpoint")
        for step, loss in enumerate(trainer.train(steps, rate, checkpoint), 1):
            if loss is not None:
                print(f"{step}/{len(steps)} loss {loss:.3f} {time.monotonic() - began:.0f} s", flush=True)
        trainer.save(saved(number))
        checkpoint.unlink()
    shutil.copy(saved(stages[-1]), adapters.shipped_path(model))


if __name__ == "__main__":
    main([int(argument) for argument in sys.argv[1:]] or list(STAGES))
