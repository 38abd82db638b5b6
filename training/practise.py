"""Writes a model's takes for a blind reading, to build/round.tsv. It must not have been trained on these bases.

python -m training.practise FROM TO CULTURE... [--model PRESET] [--judge-split SPLIT...]
"""

import argparse
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from training import corpus
from training.judge_data import labelled
from training.lessons import written_pairs
from voicebake.domain import Entry
from voicebake.engine.factory import EngineOptions, open_engine
from voicebake.guards.guards import Guards
from voicebake.keys import digest, draw
from voicebake.plan.order import prefix_order
from voicebake.system.cpu import available_threads
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import BASE, Voicer


def judges_bases(share: range, splits: Sequence[str]) -> list[Entry]:
    """From the judge's written pairs, which no adapter is trained on."""
    pairs = (label for label in labelled() if label.group == "free" and label.split in splits)
    entries = {label.entry.line.text: label.entry for label in pairs}
    return [entry for base, entry in entries.items() if draw(base) % 100 in share]


def main(entries: Sequence[Entry], options: EngineOptions) -> None:
    project = corpus.project()
    config = project.config
    tasks = [Task(replace(entry, key=digest(corpus.row_of(entry)))) for entry in sorted(entries, key=prefix_order)]
    model, rows = options.resolve(config.model, project.root, config.profile), list[dict[str, object]]()
    recipe = replace(project.recipe, generation=config.generation.model_copy(update={"attempts": 1, "candidates": 5}))
    with closing(open_engine(model, options, print, project.cache_path.with_name("prefixes"))) as engine:
        voicer = Voicer(engine, Guards(project.rulebook), recipe.strategy(model.identity))
        for done, outcome in enumerate(voicer.run(tasks), 1):
            print(f"{done}/{len(tasks)}", flush=True)
            row = corpus.row_of(outcome.task.entry)
            rows += [
                row | {"take": " ".join(take.text.split()), "surprise": f"{take.signals.surprise:.3f}"}
                for take in outcome.candidates
                if take.text and take.strategy != BASE
            ]
            corpus.write_rows(corpus.BUILD / "round.tsv", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("share", nargs=2, type=int, help="of the bases, in hundredths")
    parser.add_argument("cultures", nargs="+", help="each costs a long prompt, so name few")
    parser.add_argument("--model")
    parser.add_argument("--judge-split", nargs="+", help="take the bases from these splits of the judge's pairs")
    given = parser.parse_args()
    share = range(*given.share)
    bases = judges_bases(share, given.judge_split) if given.judge_split else [p.entry for p in written_pairs(share)]
    main([e for e in bases if e.npc.culture in given.cultures], EngineOptions(given.model, available_threads()))
