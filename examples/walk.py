"""A player walks through two unbaked zones. Arguments go to `voicebake prevoice`.

python examples/walk.py --pack voices.pack --cache player.db
"""

import json
import subprocess
import sys
import time
from itertools import count
from typing import Any, Self

ZONES = {
    "far-dock": [
        (
            {"id": "ansa", "name": "Ansa"},
            {"text": "The lift is not working, so you will have to wait.", "access": "peer"},
        ),
        ({"id": "ansa", "name": "Ansa"}, {"kind": "behavior", "text": "carries a coil of cable to the winch"}),
        ({"id": "ansa", "name": "Ansa"}, {"text": "I keep the spare key under the winch.", "trust": "secret"}),
    ],
    "pump-row": [
        ({"id": "odo", "name": "Odo"}, {"text": "I think the second pump was replaced last week.", "tell": "guarded"}),
        ({"id": "odo", "name": "Odo"}, {"text": "I do not know who has the gauge.", "access": "insider"}),
    ],
}


class Prevoice:
    def __init__(self, arguments: list[str]) -> None:
        command = [sys.executable, "-m", "voicebake", "prevoice", *arguments]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.events: list[dict[str, Any]] = []
        self._ids = count(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()

    def ask(self, op: str, **fields: object) -> dict[str, Any]:
        """Replies come in the order of the requests. Events, which have no id, come between them."""
        print(json.dumps({"id": next(self._ids), "op": op, **fields}), file=self.process.stdin, flush=True)
        while "id" not in (message := self._read()):
            self.events.append(message)
        return message

    def _read(self) -> dict[str, Any]:
        assert self.process.stdout
        return dict(json.loads(self.process.stdout.readline() or sys.exit("prevoice has ended")))


def in_zone(zone: str) -> dict[str, object]:
    return {"seed": 9, "culture": "van-maanens-star", "zone": zone}


def listen(server: Prevoice, zone: str, moment: str) -> None:
    print(f"{zone}, {moment}:")
    for npc, line in ZONES[zone]:
        reply = server.ask("get", **in_zone(zone), npc=npc, line=line)
        print(f"  {npc['name']} [{reply['source']}] {reply['text']}", flush=True)


def travel(server: Prevoice, zone: str) -> None:
    """A game would carry on meanwhile. This waits, to show the difference."""
    server.ask("prioritize", zone=zone, priority=10)
    while (status := server.ask("status"))["in_flight"] or zone in status["zones"]:
        time.sleep(0.2)


def main() -> None:
    with Prevoice(sys.argv[1:]) as server:
        for distance, (zone, lines) in enumerate(ZONES.items()):
            spoken = [{"npc": npc, "line": line} for npc, line in lines]
            server.ask("enqueue", **in_zone(zone), priority=-distance, lines=spoken)
        listen(server, "far-dock", "too early")
        for zone in ZONES:
            travel(server, zone)
            server.ask("pause")
            listen(server, zone, "on arrival")
            server.ask("resume")


if __name__ == "__main__":
    main()
