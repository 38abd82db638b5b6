"""`plan`, `status` and `package` on generated projects in which every line is baked and approved."""

import shutil
import sys
from pathlib import Path

from benchmarks.harness import measure, sample_project, voicebake
from voicebake.cache.freshness import Freshness
from voicebake.checks.judge import Judge
from voicebake.domain import Candidate, Signals
from voicebake.review.decisions import Reviewer
from voicebake.review.line_state import LineState
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Outcome
from voicebake.workflows.project import Project

_NPCS, _LINES = 50, 20


def write_zones(root: Path, lines: int) -> None:
    shutil.rmtree(root / "zones")
    (root / "zones").mkdir()
    for zone in range(lines // (_NPCS * _LINES)):
        text = [f"id: yard-{zone}", "culture: van-maanens-star", "npcs:"]
        for npc in range(_NPCS):
            text += [f"  - id: hand-{npc}", f"    name: Hand{zone}x{npc}", "    dialogue:"]
            for line in range(_LINES):
                number = (zone * _NPCS + npc) * _LINES + line
                text += [f"      - text: I think crate {number} is not in the store.", "        access: peer"]
        (root / "zones" / f"yard-{zone}.yaml").write_text("\n".join(text))


def fill(root: Path, *, approve: bool) -> None:
    """Stand-in text, in a scratch project: what is measured is the bookkeeping."""
    project = Project(root)
    freshness, reviewer, records = Freshness(project), Reviewer("benchmark", Judge(project.rulebook, None)), []
    with project.store(create=True) as store, store.transaction():
        for entry in project.all_entries:
            candidate = Candidate(entry.line.text.replace("is not", "isn't"), 1, Signals(entailment=(1, 1)), ())
            outcome = Outcome(Task(entry), project.renderer.render(entry), (candidate,))
            stored = freshness.record(outcome, "stand-in", 0)
            store.save(stored, outcome.prompt.turns)
            records += [reviewer.approve(LineState(entry, stored))] * approve
    project.ledger.append(records)


def main() -> None:
    for lines in map(int, sys.argv[1:] or ["10000", "100000"]):
        with sample_project() as root:
            write_zones(root, lines)
            in_own_process(root)
            for command in (["plan"], ["status"], ["package", "-o", str(root / "scale.pack")]):
                run = voicebake(root, *command)
                print(f"{lines:>7} lines  {command[0]:<8} {run.seconds:6.1f} s {run.peak_mb:6.0f} MB", flush=True)


def in_own_process(root: Path) -> None:
    """A child inherits its parent's peak memory, so this process has to stay small."""
    measure("-c", f"import benchmarks.scale as s; s.fill(s.Path({str(root)!r}), approve=True)")


if __name__ == "__main__":
    main()
