"""Builds a shipped adapter in stages: python -m training.build_adapter [--model PRESET] [--start FILE] [STAGE...]."""

import argparse
import random
import shutil
import time
from pathlib import Path
from typing import NamedTuple

from training import corpus
from training.lessons import with_worse_takes, written_pairs
from voicebake.models import adapters
from voicebake.models.fetch import fetch_weights
from voicebake.models.presets import resolve_model
from voicebake.prompts.renderer import Renderer
from voicebake.system.cpu import available_threads
from voicebake.tuning.lessons import Conversation, Lesson, conversations
from voicebake.tuning.trainer import Trainer

BUILD = corpus.BUILD / "adapter"
# Most projects forbid nothing, and the sample's prohibitions make a step longer.
_WITH_PROHIBITIONS = 0.2


class Stage(NamedTuple):
    rate: float
    share: range  # of the written pairs, in hundredths
    round: int | None = None  # whose labelled takes of those bases it also learns from


_SHARES = range(58), range(58, 80), range(80, 100)
STAGES = {
    preset: {n + 1: Stage(rate, _SHARES[n], n or None) for n, rate in enumerate(rates)}
    for preset, rates in {"smollm2-1.7b": (6e-4, 3.5e-4, 2.5e-4), "smollm2-360m": (8e-4, 5e-4, 3e-4)}.items()
}


def _steps(lessons: list[Lesson]) -> list[Conversation]:
    recipe = corpus.project().recipe
    rules = recipe.rulebook
    lawless = rules.setting.model_copy(update={"prohibitions": []})
    renderers = recipe.renderer, Renderer(recipe.all_templates, recipe.profile, lawless, rules.cultures, rules)
    chooser = random.Random(0)
    both = zip(*(conversations(lessons, renderer, 0) for renderer in renderers), strict=True)
    return [either[chooser.random() > _WITH_PROHIBITIONS] for either in both]


def main(preset: str, stages: list[int], start: Path | None) -> None:
    model = resolve_model(preset)
    assert model.preset

    def saved(number: int) -> Path:
        return BUILD / f"{model.name}-{number}.gguf"

    start = saved(stages[0] - 1) if stages[0] > 1 and not start else start
    trainer = Trainer(fetch_weights(model.preset, print), start, available_threads())
    BUILD.mkdir(parents=True, exist_ok=True)
    for number in stages:
        stage = STAGES[preset][number]
        lessons = written_pairs(stage.share)
        steps = _steps(list(with_worse_takes(lessons, stage.round)) if stage.round else lessons)
        began, checkpoint = time.monotonic(), saved(number).with_suffix(".checkpoint")
        for step, loss in enumerate(trainer.train(steps, stage.rate, checkpoint), 1):
            if loss is not None:
                print(f"{step}/{len(steps)} loss {loss:.3f} {time.monotonic() - began:.0f} s", flush=True)
        trainer.save(saved(number))
        checkpoint.unlink()
    shutil.copy(saved(stages[-1]), adapters.shipped_path(model))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=STAGES, default=next(iter(STAGES)))
    parser.add_argument("--start", type=Path, help="an adapter to go on from, in place of the stage before")
    parser.add_argument("stages", nargs="*", type=int)
    options = parser.parse_args()
    main(options.model, options.stages or list(STAGES[options.model]), options.start)
