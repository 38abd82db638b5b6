"""`plan`, `status` and `package` on generated projects in which every line is baked and approved."""

import argparse
import shutil
import tempfile
from itertools import islice
from pathlib import Path

from benchmarks.harness import Measured, measure, voicebake
from benchmarks.scale_lines import voiced_lines
from voicebake.cache.freshness import Freshness
from voicebake.cache.store import Store
from voicebake.domain import Candidate, Signals
from voicebake.guards.guards import Guards
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.review.line_state import LineState
from voicebake.review.signoff.decisions import Reviewer
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Outcome
from voicebake.workflows.project import Project

_NPCS, _LINES = 50, 20


def write_zones(root: Path, lines: int) -> None:
    shutil.rmtree(root / "zones")
    (root / "zones").mkdir()
    pairs = voiced_lines()
    for zone in range(lines // (_NPCS * _LINES)):
        text = [f"id: yard-{zone}", "culture: van-maanens-star", "npcs:"]
        for npc in range(_NPCS):
            text += [f"  - id: hand-{npc}", f"    name: Hand{zone}x{npc}", "    dialogue:"]
            for base, _ in islice(pairs, _LINES):
                text += [f"      - text: {base}", "        access: peer"]
        # With no secret in the project, nothing would be searched for one.
        text += [f"      - text: The foreman of yard {zone} sells the spare parts.", "        trust: secret"]
        (root / "zones" / f"yard-{zone}.yaml").write_text("\n".join(text))


def fill(root: Path, *, approve: bool) -> None:
    """Stand-in text, in a scratch project: what is measured is the bookkeeping."""
    project = Project(root)
    freshness, reviewer, records = Freshness(project.recipe), Reviewer("benchmark", Guards(project.rulebook)), []
    entries = [entry for entry in project.catalogue.all_entries if not entry.passthrough]
    voicings = dict(islice(voiced_lines(), len(entries)))
    signals = Signals(entailment=(1.0, 1.0), judge=SHIPPED_JUDGE.identity)
    with Store(project.cache_path, create=True) as store, store.transaction():
        for entry in entries:
            candidate = Candidate(voicings[entry.line.text], 1, signals, ())
            outcome = Outcome(Task(entry), project.recipe.renderer.render(entry), (candidate,))
            stored = freshness.record(outcome, "stand-in", 0)
            store.save(stored, outcome.prompt.turns)
            records += [reviewer.approve(LineState(entry, stored))] * approve
    project.ledger.append(records)


def in_own_process(root: Path) -> None:
    """A child inherits its parent's peak memory, so this process has to stay small."""
    measure("-c", f"import benchmarks.scale as s; s.fill(s.Path({str(root)!r}), approve=True)")


def compare(root: Path, lines: int, release: str | None) -> None:
    def report(label: str, run: Measured, released: Measured | None = None) -> None:
        ratio = f" {released.seconds / run.seconds:5.1f}x the release's speed" if released else ""
        figures = f"{run.seconds:6.1f} s {run.cpu_seconds:6.1f} CPU s {run.peak_mb:6.0f} MB"
        print(f"{lines:>7} lines  {label:<32} {figures}{ratio}", flush=True)

    for command in ("plan", "status"):
        report(command, voicebake(root, command))
    shutil.rmtree(root / "cache")
    package, released = ("package", "-o", str(root / "scale.pack")), None
    if release:
        report("package, the release", released := voicebake(root, *package, python=release))
    report("package, fresh clone", voicebake(root, *package), released)
    # No line uses this term, but any change to the rules voids every clearance in the ledger.
    setting = root / "cultures" / "setting.yaml"
    rules = setting.read_text("utf-8")
    setting.write_text(rules.replace("\nblocked:\n", "\nblocked:\n  - {topic: new, terms: [zeppelin]}\n"), "utf-8")
    report("package, new rules, fresh clone", voicebake(root, *package), released)
    report("package, new rules, again", voicebake(root, *package), released)


def package_folder(python: str | None) -> Path:
    return Path(measure("-c", "import voicebake; print(*voicebake.__path__)", python=python).output.strip()).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", nargs="*", type=int, default=[10_000, 100_000])
    parser.add_argument("--release", metavar="PYTHON", help="also time `package` of the voicebake installed for this")
    arguments = parser.parse_args()
    if arguments.release and package_folder(arguments.release) == package_folder(None):
        parser.error(f"{arguments.release} runs this checkout; give a Python in which the release is installed")
    for lines in arguments.lines:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            # A release cannot read a later version's settings.
            measure("-m", "voicebake", "init", root, python=arguments.release)
            write_zones(root, lines)
            in_own_process(root)
            compare(root, lines, arguments.release)


if __name__ == "__main__":
    main()
