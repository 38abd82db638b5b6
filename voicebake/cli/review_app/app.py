"""The queue screen, and what each key does."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from voicebake.cli.review_app import dialogs, views
from voicebake.domain import Severity, errors_in
from voicebake.errors import VoicebakeError, explain_os_error
from voicebake.language.text import counted
from voicebake.review.line_state import LineState, Offer
from voicebake.workflows.review_session import ReviewSession

_SECONDS_BETWEEN_LOOKS = 3
_SECONDS_OF_A_DOUBLE_PRESS = 0.4
_KEYS = "a approve  r reject  e edit  t retake  s skip  u undo  p page  ? help  q quit"


class QueueScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a,enter", "approve"),
        Binding("r", "reject"),
        Binding("n", "reject_with_note"),
        Binding("c", "note"),
        Binding("t", "retake"),
        Binding("e", "edit"),
        Binding("s,space,right", "move(1)", priority=True),
        Binding("b,left", "move(-1)", priority=True),
        Binding("u", "undo"),
        Binding("p", "page"),
        Binding("o", "order"),
        Binding("f", "filter"),
        Binding("slash", "search"),
        Binding("question_mark,h", "help"),
        Binding("q", "quit"),
        *(Binding(str(number), f"choose({number - 1})") for number in range(1, 10)),
    ]

    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session, self._choice = session, 0
        self._page_left_at = -_SECONDS_OF_A_DOUBLE_PRESS

    def compose(self) -> ComposeResult:
        yield Static(id="header")
        with VerticalScroll():
            yield Static(id="line")
        yield Static(id="message")
        yield Static(_KEYS, classes="keys")

    def on_mount(self) -> None:
        self._draw()
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._look_for_new_lines)

    def _draw(self, message: str = "", choice: int = 0) -> None:
        session, self._choice = self._session, choice
        view = views.line_view(session, session.current, choice) if session.current else views.end_view(session)
        self.query_one("#header", Static).update(views.header(session))
        self.query_one("#line", Static).update(view)
        self.query_one("#message", Static).update(views.plain(message))
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _look_for_new_lines(self) -> None:
        was_at_end = self._session.current is None
        with suppress(VoicebakeError, OSError):
            if self.is_current and (number := self._session.take_in_new_lines()):
                self.query_one("#header", Static).update(views.header(self._session))
                if was_at_end:
                    self._draw(f"{counted(number, 'line')} arrived from the bake.")

    @contextmanager
    def _saving(self, done: str) -> Iterator[None]:
        try:
            yield
        except (VoicebakeError, OSError) as error:
            self._draw(f"Not saved: {explain_os_error(error) if isinstance(error, OSError) else error}", self._choice)
        else:
            self._draw(done)

    def _shown(self) -> Offer | None:
        offers = self._session.current.offers if self._session.current else []
        return offers[self._choice] if offers else None

    def _ask(self, question: str, then: Callable[[str], None], value: str = "") -> None:
        self.app.push_screen(dialogs.Ask(question, value), lambda answer: None if answer is None else then(answer))

    def _approve(self, line_state: LineState, offer: Offer, reason: str | None = None) -> None:
        reviewer = self._session.reviewer
        try:
            offer = reviewer.examined(line_state, offer)
        except VoicebakeError as error:
            self._draw(f"Not saved: {error}", self._choice)
            return
        if offer.text and not reason and (errors := errors_in(reviewer.findings(line_state, offer))):
            if reviewer.unwaivable(line_state, offer):
                self._edit(line_state, offer.text)
                return

            def answered(answer: str | None) -> None:
                if answer:
                    self._approve(line_state, offer, answer)
                elif offer.origin == "edited":
                    self._edit(line_state, offer.text)

            listed = "; ".join(error.message for error in errors)
            self.app.push_screen(dialogs.Ask(f"Error: {listed}. Why approve it anyway?"), answered)
            return
        warnings = [f.message for f in offer.findings or () if offer.is_edit and f.severity is Severity.WARNING]
        with self._saving(" · ".join([*(f"Warning: {message}" for message in warnings), f"Approved: {offer.text}"])):
            self._session.decide([reviewer.approve(line_state, offer, override=reason)])

    def _reject(self, note: str | None = None, *, retake: bool = False) -> None:
        if line_state := self._session.current:
            with self._saving("The next bake makes another take." if retake else "Rejected: the fallback is served."):
                self._session.decide(
                    [self._session.reviewer.reject(line_state, self._shown(), note=note, retake=retake)]
                )

    def _edit(self, line_state: LineState, text: str) -> None:
        def edited(result: tuple[str, bool] | None) -> None:
            typed, approves = result or (text, False)
            offer = self._session.reviewer.offer_for(line_state, typed)
            self._session.drafts.pop(line_state.entry.key, None)
            if offer.origin == "edited" and offer.text not in ("", line_state.entry.line.text):
                self._session.drafts[line_state.entry.key] = typed
            if approves:
                self._approve(line_state, offer)
            else:
                self._draw(choice=self._choice)

        self.app.push_screen(dialogs.Edit(self._session.reviewer, line_state, text), edited)

    def action_approve(self) -> None:
        if time.monotonic() - self._page_left_at < _SECONDS_OF_A_DOUBLE_PRESS:
            return
        if (line_state := self._session.current) and (offer := self._shown()):
            self._approve(line_state, offer)

    def action_reject(self) -> None:
        self._reject()

    def action_reject_with_note(self) -> None:
        if line_state := self._session.current:
            self._ask("Why is it rejected?", self._reject, self._session.notes.get(line_state.entry.key, ""))

    def action_note(self) -> None:
        if not (line_state := self._session.current):
            return

        def noted(note: str) -> None:
            if line_state.verdict:
                with self._saving("The note is saved." if note else ""):
                    self._session.add_note(line_state, note)
            else:
                self._session.add_note(line_state, note)
                self._draw("The note is saved when you decide this line." if note else "", self._choice)

        self._ask("A note on this line", noted, self._session.notes.get(line_state.entry.key, ""))

    def action_retake(self) -> None:
        self._reject(retake=True)

    def action_edit(self) -> None:
        if line_state := self._session.current:
            text = offer.text if (offer := self._shown()) else line_state.entry.line.text
            self._edit(line_state, self._session.drafts.get(line_state.entry.key, text))

    def action_choose(self, choice: int) -> None:
        if self._session.current and choice < len(self._session.current.offers):
            self._draw(f"Showing wording {choice + 1}; a approves it.", choice)

    def action_move(self, step: int) -> None:
        self._session.move(step)
        self._draw()

    def action_undo(self) -> None:
        if self._choice:
            self._draw("Showing wording 1 again.")
            return
        with self._saving("Undone." if self._session.made else "Nothing to undo."):
            self._session.undo()

    def action_page(self) -> None:
        def chosen(line_states: list[LineState] | None) -> None:
            self._page_left_at = time.monotonic()
            if line_states:
                with self._saving(f"Approved {counted(len(line_states), 'line')}; p shows the next page."):
                    self._session.decide([self._session.reviewer.approve(line_state) for line_state in line_states])

        if candidates := self._session.low_risk():
            page = dialogs.Page(self._session.reviewer.rulebook, candidates, self._session.held_back)
            self.app.push_screen(page, chosen)
        else:
            self._draw("No low-risk lines are left in this queue.", self._choice)

    def action_order(self) -> None:
        self._session.set_view(replace(self._session.view, by_npc=not self._session.view.by_npc))
        self._draw()

    def action_filter(self) -> None:
        self._session.next_filter()
        self._draw()

    def action_search(self) -> None:
        def search(words: str) -> None:
            self._session.set_view(replace(self._session.view, search=words))
            self._draw()

        self._ask("Words, an NPC, a tier, a tell or a key; empty shows all", search, self._session.view.search)

    def action_quit(self) -> None:
        if number := self._session.unfinished:
            question = f"A note or an edit on {counted(number, 'line')} has no decision, and will be lost. Quit anyway?"
            self._ask(question, lambda _: self.app.exit())
        else:
            self.app.exit()

    def action_help(self) -> None:
        self.app.push_screen(dialogs.Help())


class ReviewApp(App[None]):
    TITLE = "voicebake review"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit")]
    CSS = """
    #header { height: 2; background: $panel; margin-bottom: 1; }
    #message { max-height: 3; text-style: italic; }
    #findings, #base { padding: 0 1; }
    VerticalScroll { height: 1fr; scrollbar-size-vertical: 1; }
    TextArea { height: 7; }
    Page { overflow: hidden; }
    Ask { align-vertical: bottom; }
    .question { background: $panel; }
    .keys { height: 1; background: $panel; }
    Help .keys, Page .keys { dock: bottom; }
    """

    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session = session

    def on_mount(self) -> None:
        self.push_screen(QueueScreen(self._session))
