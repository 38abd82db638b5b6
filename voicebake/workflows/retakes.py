"""Writes new takes for the lines that a reviewer asks for, one after another, while the reviewer goes on."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from voicebake.cache.freshness import Freshness
from voicebake.cache.records import Stored, candidates_json
from voicebake.cache.store import Store
from voicebake.domain import UNGENERATED, Entry
from voicebake.engine import factory
from voicebake.engine.interface import Engine
from voicebake.errors import InputError, MachineError, VoicebakeError, explain_os_error
from voicebake.guards.guards import Guards
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.models.presets import Model
from voicebake.review.ledger.records import Record
from voicebake.review.line_state import LineState
from voicebake.voicing.voicer import Outcome, Voicer
from voicebake.workflows.bake import tally_for, task_for
from voicebake.workflows.leaks import refuse_secrets_in_prompts, retake_note
from voicebake.workflows.project import Project
from voicebake.workflows.survey import survey


class Retakes:
    """`at_work` is held by whoever reads or writes the project, and by every caller but that of `close`."""

    def __init__(
        self, project: Project, options: factory.EngineOptions, guards: Guards, at_work: threading.Lock
    ) -> None:
        self._project, self._options, self._guards, self._at_work = project, options, guards, at_work
        self._worker, self._is_closing = ThreadPoolExecutor(1), False
        self._loaded: tuple[Model, Engine] | None = None
        self._waiting: dict[str, str] = {}  # lines' keys, by the id of the record that asks
        self._failures: dict[str, str] = {}  # by those ids

    def obstacle(self) -> str | None:
        """Why no take can be written at once, if none can."""
        try:
            self._model()
        except VoicebakeError as error:
            return str(error)
        return None

    def start(self, entry: Entry, request: Record) -> None:
        if not self._is_closing and not self.obstacle():
            self._waiting[request.id] = entry.key
            self._worker.submit(self._answer, entry, request)

    def is_busy_with(self, key: str) -> bool:
        return key in self._waiting.values()

    def is_writing(self, line_state: LineState) -> bool:
        """Whether takes are on their way for a retake that still stands."""
        return any(head.id in self._waiting for head in line_state.history.heads)

    def failure(self, line_state: LineState) -> str:
        """Why the line's retake brought no take, or nothing."""
        return "".join(self._failures.get(head.id, "") for head in line_state.history.heads)

    def close(self) -> None:
        """What is not written yet stays in the ledger, for the next bake."""
        self._is_closing = True
        self._worker.shutdown(cancel_futures=True)
        self._unload()

    def _model(self) -> Model:
        """The model to write with. Raises where it, or the judge, would have to be downloaded."""
        project = self._project
        model = self._options.resolve(project.config.model, project.root, project.config.profile)
        if not self._options.endpoint and not model.path.is_file():
            raise InputError(f"the model {model.name} is not on this machine")
        if self._guards.has_judge and not SHIPPED_JUDGE.folder.exists():
            raise InputError("the judge's model is not on this machine")
        return model

    def _answer(self, entry: Entry, request: Record) -> None:
        failure = ""
        try:
            self._write(entry, request)
        except VoicebakeError as error:
            failure = str(error)
        except OSError as error:
            failure = explain_os_error(error)
        # The executor would hide a bug, and the page would wait for ever.
        except Exception:
            sys.excepthook(*sys.exc_info())
            failure = "voicebake failed, and its terminal says how"
        with self._at_work:
            del self._waiting[request.id]
            self._failures[request.id] = failure

    def _write(self, entry: Entry, request: Record) -> None:
        project = self._project
        with self._at_work:
            if not (line_state := self._still_asking(entry, request)):
                return
            refuse_secrets_in_prompts(project)
            if project.secrets.found_in_phrase(request.note or ""):
                raise InputError("the note holds a secret, which no model may read")
            model, task = self._model(), task_for(line_state, retake_note(line_state, project.secrets, project.warn))
            tally = tally_for(project, [line_state], {entry.key: line_state})
        voicer = Voicer(self._engine(model), self._guards, project.recipe.strategy(model.identity), tally)
        outcome = None
        try:
            voicer.add(task)
            while not outcome and not self._is_closing:
                outcome = next(voicer.step(), None)
        finally:
            # An engine that was left in the middle of a line would hand its result to the next.
            if not outcome:
                self._unload()
        with self._at_work:
            if outcome and (line_state := self._still_asking(entry, request)):
                self._save(line_state, outcome, model)

    def _still_asking(self, entry: Entry, request: Record) -> LineState | None:
        """The line as it is now, unless its retake was undone or another decision came after it."""
        (line_state,) = survey(self._project, [entry])
        return line_state if [head.id for head in line_state.history.heads] == [request.id] else None

    def _engine(self, model: Model) -> Engine:
        if not self._loaded or self._loaded[0] != model:
            self._unload()
            prefixes, notify = self._project.cache_path.with_name("prefixes"), self._project.notify
            self._loaded = model, factory.open_engine(model, self._options, notify, prefixes, factory.BRIEF_CAPACITY)
        return self._loaded[1]

    def _unload(self) -> None:
        if self._loaded:
            self._loaded[1].close()
            self._loaded = None

    def _save(self, line_state: LineState, outcome: Outcome, model: Model) -> None:
        if not any(candidate.text for candidate in outcome.candidates):
            # A server that has failed once is asked afresh the next time.
            if unserved := [f.message for c in outcome.candidates for f in c.findings if f.code == UNGENERATED]:
                self._unload()
                raise MachineError(unserved[0])
            raise InputError("the model wrote nothing new")
        earlier, retakes = line_state.stored, line_state.history.retakes
        stored, is_kept = Freshness(self._project.recipe).renewed(
            earlier, outcome, self._guards, model.identity, retakes
        )
        if earlier and line_state.is_current:
            stored = _with_earlier_takes(stored, earlier)
        with Store(self._project.cache_path, create=True) as store:
            store.save(stored, store.prompt(stored) if is_kept else outcome.prompt.turns)


def _with_earlier_takes(stored: Stored, earlier: Stored) -> Stored:
    """The row with every earlier take after its own. A bake keeps only the best of them."""
    texts = {candidate.text for candidate in stored.candidates}
    kept = [
        replace(candidate, earlier=candidate.earlier or (earlier.model, earlier.fingerprint))
        for candidate in earlier.candidates
        if candidate.text and candidate.text not in texts
    ]
    return replace(stored, candidates_json=candidates_json([*stored.candidates, *kept]))
