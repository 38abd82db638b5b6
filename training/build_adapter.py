"""Builds a shipped adapter in stages: python -m training.build_adapter [--model PRESET] [STAGE...]."""

import argparse
import shutil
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
    rounds: tuple[int, ...]  # whose good takes it also learns


# The default model's other pairs are for later stages, and for rounds, which need bases that it has not seen.
STAGES = {
    "smollm2-1.7b": {1: Stage(6e-4, range(30), (1,)), 2: Stage(2e-4, range(30, 32), (2,))},
    "smollm2-360m": {1: Stage(8e-4, range(42), (1, 2))},
}


def main(preset: str, stages: list[int]) -> None:
    project, model = corpus.project(), resolve_model(preset)
    assert model.preset

    def saved(number: int) -> Path:
        return BUILD / f"{model.name}-{number}.gguf"

    start = None
    if stages[0] > 1:
        start = saved(stages[0] - 1) if saved(stages[0] - 1).exists() else adapters.shipped_path(model)
    trainer = Trainer(fetch_weights(model.preset, print), start, available_threads())
    for number in stages:
        rate, share, rounds = STAGES[preset][number]
        lessons = written_pairs(share) + [take for round_number in rounds for take in good_takes(round_number)]
        steps = conversations(lessons, project.recipe.renderer, 0)
        began, checkpoint = time.monotonic(), saved(number).with_suffix(".checkpoint")
        for step, loss in enumerate(trainer.train(steps, rate, checkpoint), 1):
            if loss is not None:
                print(f"{step}/{len(steps)} loss {loss:.3f} {time.monotonic() - began:.0f} s", flush=True)
        trainer.save(saved(number))
        checkpoint.unlink()
    shutil.copy(saved(stages[-1]), adapters.shipped_path(model))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=STAGES, default=next(iter(STAGES)))
    parser.add_argument("stages", nargs="*", type=int)
    options = parser.parse_args()
    main(options.model, options.stages or list(STAGES[options.model]))
