"""A scratch project, driven through the command line."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from voicebake.cli.app import main
from voicebake.workflows.project import Project

REPOSITORY = Path(__file__).parents[2]
DATA = REPOSITORY / "tests" / "data"

LIFT = "The lift is slow today."
FREIGHT = "I think the freight was moved before the inspection."
CRATES = "carries two crates to the loading ramp"
CAFE = "The café in Bay 4 has no spare cups."
SECRET = "I hid the ledger behind the third panel."
VOICEABLE = 5

YARD = f"""\
id: yard
culture: van-maanens-star
npcs:
  - id: dessa
    name: Dessa
    secret_severity: major
    observable_behaviors: [{CRATES}]
    tell_behaviors:
      - {{behavior: checks surroundings repeatedly, semantic_core: scans for exits, trigger_type: stress}}
    dialogue:
      - text: {LIFT}
        id: lift
      - text: {FREIGHT}
        access: peer
        trust: real
        tell_states: [guarded]
      - text: {SECRET}
        trust: secret
      - text: The gate opens at six.
        anchor: true
      - text: Orrin owes me a shift.
  - id: orrin
    name: Orrin
    dialogue:
      - text: {CAFE}
      - text: You were kind after the accident.
        relationship_specific: true
"""


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


class Studio:
    def __init__(self, root, capsys, monkeypatch):
        self.root, self._capsys, self._monkeypatch = root, capsys, monkeypatch
        self.zone = root / "zones" / "yard.yaml"
        self.cache = root / "cache" / "voicebake.db"
        self.zone_ledger = root / "reviews" / "yard.jsonl"  # where release 0.1.0 wrote
        self.pack = root / "voices.pack"

    def at(self, root):
        return Studio(root, self._capsys, self._monkeypatch)

    def __call__(self, *arguments, code=0):
        """Runs a command in this process, and checks its exit code."""
        self._monkeypatch.chdir(self.root)
        self._monkeypatch.setattr(sys, "argv", ["voicebake", *map(str, arguments)])
        self._capsys.readouterr()
        try:
            main()
        except SystemExit as stop:
            run = Run(stop.code or 0, *self._capsys.readouterr())
        assert code is None or run.code == code, run
        return run

    def start(self, *arguments, module="tests.support.fake_engine", env=None, **options):
        """Runs a command in a process of its own."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = os.environ | {"PYTHONPATH": str(REPOSITORY)} | (env or {})
        command = [sys.executable, "-m", module, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.root, env=environment, text=True, **streams, **options)

    def finish(self, *arguments, **options):
        process = self.start(*arguments, **options)
        out, err = process.communicate(timeout=600)
        assert "Traceback" not in err, err
        return Run(process.returncode, out, err)

    def project(self):
        return Project(self.root)

    def edit(self, file, old, new):
        path = self.root / file
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def script(self, name, content, item=None, npcs=("Will", "Hope"), more=""):
        """Makes game/NAME the whole of the project's dialogue."""
        path = self.root / "game" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        cast = json.dumps([{"id": npc.lower(), "name": npc, "secret_severity": "major"} for npc in npcs])
        scripts = json.dumps([{"path": f"game/{name}", **(item or {})}])
        self.zone.write_text(f"id: yard\nculture: van-maanens-star\nscripts: {scripts}\nnpcs: {cast}\n{more}", "utf-8")
        return path

    def lines(self):
        return self("status", "--json").json

    def line(self, base, tell=None):
        return next(line for line in self.lines() if (line["base"], line["tell"]) == (base, tell))

    def key(self, base, tell=None):
        return self.line(base, tell)["key"]

    def bake(self, *arguments):
        return self("bake", "--json", *arguments).json[0]

    def approve_all(self):
        self("approve", *(line["key"] for line in self.lines() if line["state"] == "pending"), "--by", "Test")

    @property
    def ledgers(self):
        """Oldest first."""
        return sorted(self.root.glob("reviews/*.jsonl"), key=lambda path: (path != self.zone_ledger, path))

    @property
    def ledger(self):
        return self.ledgers[-1]

    def records(self):
        return [json.loads(line) for path in self.ledgers for line in path.read_text("utf-8").split("\n") if line]

    def git(self, *arguments):
        command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *arguments]
        return subprocess.run(command, cwd=self.root, check=True, capture_output=True, text=True).stdout.strip()

    def commit(self):
        if not (self.root / ".git").exists():
            self.git("init", "-b", "main")
        self.git("add", ".")
        self.git("commit", "-m", "Work")
        return self.git("rev-parse", "HEAD")

    def add_lines(self, number, zone="big"):
        text = f"id: {zone}\nculture: van-maanens-star\nnpcs:\n"
        for index in range(number):
            text += f"  - id: hand-{index}\n    name: Hand{index}\n    dialogue:\n" * (index % 10 == 0)
            text += f"      - The crate marked {index} is in the store.\n"
        (self.root / "zones" / f"{zone}.yaml").write_text(text)
