"""Writes a model's takes for a blind reading, to build/round.tsv. It must not have been trained on these bases.

python -m training.practise FROM TO [--model PRESET] [--free CULTURE...]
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


def free_bases(share: range, cultures: Sequence[str]) -> list[Entry]:
    """From the judge's written pairs, without those that it is tested on."""
    entries = {
        label.entry.line.text: label.entry for label in labelled() if label.group == "free" and label.split != "test"
    }
    return [e for base, e in entries.items() if e.npc.culture in cultures and draw(base) % 100 in share and not e.tell]


def main(entries: Sequence[Entry], options: EngineOptions) -> None:
    project = corpus.project()
    config, cultures = project.config, project.sources.cultures
    # A culture without examples has no prompt like a bake's.
    entries = sorted((entry for entry in entries if cultures[entry.npc.culture].examples), key=prefix_order)
    tasks = [Task(replace(entry, key=digest(corpus.row_of(entry)))) for entry in entries]
    model, rows = options.resolve(config.model, project.root, config.profile), list[dict[str, object]]()
    recipe = replace(project.recipe, generation=config.generation.model_copy(update={"attempts": 1}))
    with closing(open_engine(model, options, print, project.cache_path.with_name("prefixes"))) as engine:
        voicer = Voicer(engine, Guards(project.rulebook), recipe.strategy(model.identity))
        for done, outcome in enumerate(voicer.run(tasks), 1):
            print(f"{done}/{len(tasks)}", flush=True)
            entry = outcome.task.entry
            for take in outcome.candidates:
                if take.passed and take.strategy != BASE:
                    is_accounted = project.rulebook.compare(entry.subject, take.text).is_accounted
                    marks = {"surprise": f"{take.signals.surprise:.3f}", "accounted": int(is_accounted)}
                    rows.append({**corpus.row_of(entry), "take": take.text, **marks})
    corpus.write_rows(corpus.BUILD / "round.tsv", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("share", nargs=2, type=int, help="of the bases, in hundredths")
    parser.add_argument("--model")
    parser.add_argument("--free", nargs="+", help="take these cultures' bases from the judge's free pairs")
    given = parser.parse_args()
    share = range(*given.share)
    bases = free_bases(share, given.free) if given.free else [lesson.entry for lesson in written_pairs(share)]
    main(bases, EngineOptions(given.model, available_threads()))
