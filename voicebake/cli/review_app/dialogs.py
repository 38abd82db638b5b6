"""The screens that open over the queue."""

from collections.abc import Sequence
from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widgets import Input, Static, TextArea

from voicebake.cli.review_app import views
from voicebake.domain import errors_in
from voicebake.guards.rulebook import Rulebook
from voicebake.review.line_state import LineState
from voicebake.review.marking import mark
from voicebake.review.signoff.decisions import Reviewer


class Ask(ModalScreen[str | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, question: str, value: str = "") -> None:
        super().__init__()
        self._question, self._value = question, value

    def compose(self) -> ComposeResult:
        yield Static(views.plain(f"{self._question} (Enter confirms, Esc cancels)"), classes="question")
        yield Input(self._value, select_on_focus=bool(self._value))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value.strip())


class Help(Screen[None]):
    def compose(self) -> ComposeResult:
        yield Static(views.help_text())
        yield Static("Any key goes back", classes="keys")

    def on_key(self) -> None:
        self.dismiss()


class Edit(Screen[tuple[str, bool]]):
    """Gives the text, and whether to approve it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave(False)", priority=True),
        Binding("enter", "leave(True)", priority=True),
    ]
    AUTO_FOCUS = "TextArea"

    def __init__(self, reviewer: Reviewer, line_state: LineState, text: str) -> None:
        super().__init__()
        self._reviewer, self._line_state, self._text = reviewer, line_state, text

    def compose(self) -> ComposeResult:
        yield Static(id="base")
        yield TextArea(self._text, soft_wrap=True, highlight_cursor_line=False)
        with VerticalScroll():
            yield Static(id="findings")
        yield Static(id="advice", classes="keys")

    def on_mount(self) -> None:
        area = self.query_one(TextArea)
        area.move_cursor(area.document.end)
        self.on_text_area_changed()

    def on_text_area_changed(self) -> None:
        line_state, text = self._line_state, self.query_one(TextArea).text
        findings = self._reviewer.findings(line_state, self._reviewer.offer_for(line_state, text))
        base = views.marked(mark(self._reviewer.rulebook, line_state.entry.subject, text).base, is_base=True)
        self.query_one("#base", Static).update(
            Text.assemble(views.plain(views.speaker(line_state), "bold"), "\n", base)
        )
        self.query_one("#findings", Static).update(views.findings_text(findings))
        enter = "asks for a reason to override" if errors_in(findings) else "approves this text"
        self.query_one("#advice", Static).update(f"Enter {enter}  Esc keeps it for later")

    def action_leave(self, approves: bool) -> None:
        self.dismiss((self.query_one(TextArea).text, approves))


class Page(Screen[list[LineState]]):
    """Holds only the lines that fit whole, so that nothing unseen can be approved."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a,enter", "approve"),
        Binding("space", "toggle_line"),
        Binding("down,j", "select(1)"),
        Binding("up,k", "select(-1)"),
        Binding("escape,q,p", "dismiss"),
    ]

    def __init__(self, rulebook: Rulebook, candidates: Sequence[LineState], held_back: set[str]) -> None:
        """The keys of unticked lines are added to `held_back`."""
        super().__init__()
        self._rulebook, self._candidates = rulebook, candidates
        self._held_back = held_back
        self._selected = 0
        self.shown: list[LineState] = []

    def compose(self) -> ComposeResult:
        yield Static(id="page")
        yield Static(id="advice", classes="keys")

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        console, (width, height) = self.app.console, self.size
        rows, room = [], height - 1
        for index, line_state in enumerate(self._candidates[:height]):
            row = views.page_row(
                self._rulebook,
                line_state,
                ticked=line_state.entry.key not in self._held_back,
                selected=index == self._selected,
            )
            room -= len(console.render_lines(row, console.options.update_width(width)))
            if room < 0:
                break
            rows.append(row)
        self.shown = list(self._candidates[: len(rows)])
        self.query_one("#page", Static).update(Group(*rows))
        advice = f"a approves these {len(self._ticked())}  ↑↓ move  Space leaves one out  Esc goes back"
        self.query_one("#advice", Static).update(advice)

    def _ticked(self) -> list[LineState]:
        return [line_state for line_state in self.shown if line_state.entry.key not in self._held_back]

    def action_select(self, step: int) -> None:
        self._selected = max(0, min(self._selected + step, len(self.shown) - 1))
        self._draw()

    def action_toggle_line(self) -> None:
        self._held_back ^= {self._candidates[self._selected].entry.key}
        self._draw()

    def action_approve(self) -> None:
        self.dismiss(self._ticked())
