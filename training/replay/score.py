"""Bakes the replayed lines through --endpoint, on good takes and on faulty ones: python -m training.replay.score."""

import json
import shutil
import subprocess
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from training import corpus
from training.measure.sheets import baked
from training.replay.prompts import FOLDER, ROOT, scratch_project
from voicebake.evaluation.statistics import Share
from voicebake.review.line_state import LineState
from voicebake.voicing.free import POLICY


def replayed(name: str, takes: Mapping[str, Sequence[str]]) -> tuple[list[LineState], int]:
    """The lines, and the number of requests, of a bake against a server that gives each base its takes in turn."""
    asked = Counter[str]()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            base = body["messages"][-1]["content"].rpartition("Line: ")[2]
            text = takes[base][asked[base] % len(takes[base])]
            asked[base] += 1
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": text}}]}).encode())

        def log_message(self, *_: object) -> None:
            pass

    shutil.rmtree(ROOT / name, ignore_errors=True)
    project = scratch_project(name)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        flags = ("--endpoint", f"http://127.0.0.1:{server.server_port}/v1", "--model", "replay", "--json")
        subprocess.run([sys.executable, "-m", "voicebake", "bake", "--project", project.root, *flags], check=True)
        server.shutdown()
    return baked(project), asked.total()


def main() -> None:
    cut = POLICY.standard.cuts.doubted
    rows = [row for path in sorted(FOLDER.glob("takes/*.tsv")) for row in corpus.rows(path)]
    for name, columns in (("good", ("first", "second", "third")), ("faulty", ("faulty",))):
        takes = {row["base"]: [row[column] for column in columns] for row in rows}
        lines, requests = replayed(name, takes)
        chosen = defaultdict(list)
        for line in lines:
            for group in (line.entry.line.kind, f"{line.entry.line.kind} in {line.entry.npc.culture}"):
                chosen[group].append(line.voiced is not None and not line.unchanged)
            # A bake of nothing but faults soon turns wary, which a capable model's rare fault would not make it.
            takes_made = line.stored.candidates if line.stored else ()
            sure = (c.signals.faithfulness >= cut for c in takes_made if c.passed and not c.unchanged)
            chosen[f"{line.entry.line.kind}, at the cut for a capable model"].append(any(sure))
        print(f"With {name} takes, in {requests} requests, a take is chosen for:")
        for group, choices in sorted(chosen.items()):
            print(f"  {group}: {Share.true_in(choices)}")


if __name__ == "__main__":
    main()
