"""An engine with no model. Run as a module, it is the whole CLI on that engine."""

import os
import re
import time
from collections import deque

from voicebake.engine import factory
from voicebake.engine.interface import Completion, Result, Usage

OPENERS = ("Look", "Listen", "Right", "Well", "So")
TAGS = r"^(\[.*\]\n)?\[[^]]*\] (\(\w+\) )?"
SURPRISE = 0.05  # so sure of itself that the critic passes what it writes
VERBS = {"carries": "hauls", "counts": "tallies"}


def base_of(request):
    return base_in(request.turns[-1].content)


def base_in(turn):
    """After the tags of the recast profile, or the label of the others."""
    return re.sub(TAGS, "", turn, count=1) if turn[0] == "[" else turn.rpartition("Line: ")[2]


def voicing(base, seed):
    first, _, rest = base.partition(" ")
    if first.islower():
        return f"{VERBS.get(first, first)} {rest}"
    return f"{OPENERS[seed % len(OPENERS)]}, {re.sub('^(?!I )[A-Z]', lambda m: m[0].lower(), base)}"


class FakeEngine:
    def __init__(self):
        self.usage, self.requests, self.opened = Usage(), [], 0
        self.write = voicing
        self.sample = None  # given a base, a take and a token cap, it writes in place of `write`
        self.writes_ahead = False
        self._waiting = deque()

    def open(self, *_, **__):
        self.opened += 1
        return self

    @property
    def wants_work(self):
        return not self._waiting

    def submit(self, request, *, urgent=False):
        self.requests.append(request)
        self._waiting.append(request)

    def step(self):
        time.sleep(float(os.environ.get("FAKE_SECONDS", 0)))
        request = self._waiting.popleft()
        base = base_of(request)
        texts = [
            self.sample(base, take, request.max_tokens) if self.sample else self.write(base, take.seed)
            for take in request.samplings + request.ahead * self.writes_ahead
        ]
        completions = tuple(
            text if isinstance(text, Completion) else Completion(text, surprise=SURPRISE) for text in texts
        )
        return [Result(request.id, completions, 100)]

    def close(self):
        self._waiting.clear()


if __name__ == "__main__":
    from voicebake.cli.app import main

    factory.open_engine = FakeEngine().open
    main()
