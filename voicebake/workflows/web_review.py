"""`review --web`: one sitting behind the review page. Each post is imported as a decisions file would be."""

import secrets
import threading
from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError

from voicebake.engine.factory import EngineOptions
from voicebake.errors import InputError
from voicebake.pages.loopback import LoopbackServer
from voicebake.pages.review_page import review_page
from voicebake.review.exchange.decisions_file import exact, parse_decisions
from voicebake.review.exchange.page_data import Json, PageData
from voicebake.review.exchange.unfinished import Unfinished
from voicebake.review.ledger.records import NO_HISTORY, Decision, Record
from voicebake.review.line_state import LineState
from voicebake.review.signoff.decisions import Reviewer
from voicebake.review.signoff.own_words import warnings_of
from voicebake.workflows.project import Project
from voicebake.workflows.retakes import Retakes
from voicebake.workflows.signoff import submit
from voicebake.workflows.survey import histories_of, survey

_KEYS = TypeAdapter(list[str])


class WebReview:
    def __init__(
        self, project: Project, zones: Sequence[str], reviewer: Reviewer, engine: EngineOptions, *, by_npc: bool = False
    ) -> None:
        self._project, self._reviewer, self._title = project, reviewer, ", ".join(zones) or "every hub"
        self._entries = {e.key: e for e in project.catalogue.entries(zones) if not e.passthrough}
        self._at_work = threading.Lock()
        self.retakes = Retakes(project, engine, reviewer.guards, self._at_work)
        self._data = PageData(project.rulebook, project.secrets, self._retake_of)
        self._settings = {"id": secrets.token_hex(8), "reviewer": reviewer.name, "byNpc": by_npc}
        self._steps: dict[str, list[Record]] = {}  # by an id that only the tab which made the step knows
        self._unfinished = Unfinished(project.cache_path.parent, reviewer.name)

    @property
    def made(self) -> list[Record]:
        return [record for step in self._steps.values() for record in step]

    @property
    def undecided(self) -> int:
        return sum(line_state.is_undecided for line_state in survey(self._project, list(self._entries.values())))

    def server(self, port: int) -> LoopbackServer:
        posts = {"decide": self._decide, "undo": self._undo, "keep": self._unfinished.keep, "takes": self._takes}
        return LoopbackServer(port, self._page, posts, self._at_work)

    def _page(self) -> str:
        """Read afresh, so that a reload brings what a bake or another reviewer has added."""
        data = self._data.whole(survey(self._project, list(self._entries.values())))
        data |= {"unfinished": self._unfinished.of(self._entries), "retakeObstacle": self.retakes.obstacle()}
        return review_page(self._title, self._settings | data, is_served=True)

    def _decide(self, body: bytes) -> Json:
        rows = parse_decisions(body, "the page").rows
        batch = submit(self._project, self._reviewer, rows, exact)
        recorded, step = [] if batch.refusals else batch.records, secrets.token_hex(8)
        if recorded:
            self._steps[step] = recorded
        for record in recorded:
            if record.decision is Decision.RETAKE and record.key in self._entries:
                self.retakes.start(self._entries[record.key], record)
        discreet = self._project.secrets.discreet
        return {
            "lines": self._lines([row.key for row in rows]),
            "step": step if recorded else None,
            "waived": [self._project.secrets.shown(w.message) for record in recorded for w in record.waivers or ()],
            "warned": [warning for record in recorded for warning in warnings_of(record, self._project.secrets)],
            "refusals": [discreet(problem).message for problem in batch.refusals],
            "warnings": [discreet(problem).message for problem in batch.warnings],
        }

    def _undo(self, body: bytes) -> Json:
        """Takes back the step that the body names. A later decision on its line stands."""
        step = body.decode(errors="replace").strip('"')
        records = self._steps.get(step, [])
        histories = histories_of(self._project)
        overtaken = {r.key for r in records if r not in histories.get(r.key, NO_HISTORY).heads}
        self._project.ledger.append([self._reviewer.undo(record) for record in records])
        self._steps.pop(step, None)
        lines = self._lines([record.key for record in records])
        return {"lines": [line | {"wasOvertaken": line["key"] in overtaken} for line in lines]}

    def _takes(self, body: bytes) -> Json:
        """Of the lines whose keys the body lists, those for which no take is being written any more."""
        try:
            keys = _KEYS.validate_json(body)
        except ValidationError as error:
            raise InputError("the page sent something that is not a list of keys; reload it") from error
        return {"finished": self._lines([key for key in keys if not self.retakes.is_busy_with(key)])}

    def _retake_of(self, line_state: LineState) -> Json:
        failure = self._project.secrets.shown(self.retakes.failure(line_state))
        return {"isWriting": self.retakes.is_writing(line_state), "retakeFailure": failure}

    def _lines(self, keys: Sequence[str]) -> list[Json]:
        entries = [self._entries[key] for key in keys if key in self._entries]
        return list(map(self._data.line, survey(self._project, entries))) if entries else []
