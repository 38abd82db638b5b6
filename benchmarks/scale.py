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
    """Fills a scratch project with stand-in text, since what is measured is the bookkeeping."""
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


def in_own_process(root: Path, *, approve: bool, python: str | None = None) -> None:
    """Fills the project from another process. A child inherits its parent's peak memory, so this one stays small."""
    # `install-ref` keeps the other commit's source, and so its own `fill`, in the venv.
    imports = "import sys; sys.path.append(sys.prefix + '/source'); import benchmarks.scale as s"
    measure("-c", f"{imports}; s.fill(s.Path({str(root)!r}), approve={approve})", python=python)


def compare(root: Path, lines: int, beside: str | None) -> None:
    def report(label: str, run: Measured, other: Measured | None = None) -> None:
        ratio = f" {other.seconds / run.seconds:5.1f}x the other commit's speed" if other else ""
        figures = f"{run.seconds:6.1f} s {run.cpu_seconds:6.1f} CPU s {run.peak_mb:6.0f} MB"
        print(f"{lines:>7} lines  {label:<32} {figures}{ratio}", flush=True)

    for command in ("plan", "status"):
        report(command, voicebake(root, command))
    shutil.rmtree(root / "cache")
    package, other = ("package", "-o", str(root / "scale.pack")), None
    if beside:
        report("package, the other commit", other := voicebake(root, *package, python=beside))
    report("package, fresh clone", voicebake(root, *package), other)
    # No line uses this term, but any change to the rules voids every clearance in the ledger.
    setting = root / "cultures" / "setting.yaml"
    rules = setting.read_text("utf-8")
    setting.write_text(rules.replace("\nblocked:\n", "\nblocked:\n  - {topic: new, terms: [zeppelin]}\n"), "utf-8")
    report("package, new rules, fresh clone", voicebake(root, *package), other)
    report("package, new rules, again", voicebake(root, *package), other)


def package_folder(python: str | None) -> Path:
    return Path(measure("-c", "import voicebake; print(*voicebake.__path__)", python=python).output.strip()).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", nargs="*", type=int, default=[10_000, 100_000])
    parser.add_argument("--beside", metavar="PYTHON", help="also time `package` of the voicebake installed for this")
    arguments = parser.parse_args()
    if arguments.beside and package_folder(arguments.beside) == package_folder(None):
        parser.error(f"{arguments.beside} runs this checkout; give a Python in which another commit is installed")
    for lines in arguments.lines:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            # An older commit cannot read a later one's settings.
            measure("-m", "voicebake", "init", root, python=arguments.beside)
            write_zones(root, lines)
            in_own_process(root, approve=True)
            compare(root, lines, arguments.beside)


if __name__ == "__main__":
    main()
