"""What the app shows, as rich text. Users' text is never parsed as markup, and nothing is told by colour alone."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from voicebake.cli.output import duration
from voicebake.domain import Finding, Line, Severity, State, faults_in
from voicebake.guards.rulebook import Rulebook
from voicebake.language.text import printable
from voicebake.review.ledger.records import Decision, Record
from voicebake.review.line_state import LineState, Offer
from voicebake.review.marking import Run, mark
from voicebake.review.priority import priority
from voicebake.workflows.review_session import ReviewSession

KEYS = """\
a, Enter  approve the wording shown     r  reject: the fallback is served
1-9       show another wording          n  reject, with a note
e         edit, checked as you type     t  ask for another take at the next bake
s, →      skip                          u  undo the last decision
b, ←      go back                       p  approve a page of low-risk lines
o         riskiest first, or by NPC     f  next filter
/         search                        q  quit: every decision is already saved
↑, ↓      scroll a long line            c  add a note to this line's decision"""

_ROLE_STYLES = {"hedge": "bold underline yellow", "negation": "bold underline magenta", "term": "bold cyan", "": ""}
_REMOVED, _ADDED = "italic on #5a1e1e", "italic on #17482a"
_LONGEST_ID = 60


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def marked(runs: Iterable[Run], *, is_base: bool) -> Text:
    change = _REMOVED if is_base else _ADDED
    return Text.assemble(*((run.text, f"{_ROLE_STYLES[run.role]} {change * run.changed}".strip()) for run in runs))


def help_text() -> Text:
    legend = [
        (name, _ROLE_STYLES[role])
        for role, name in (("hedge", "hedge"), ("negation", "negation"), ("term", "protected term"))
    ]
    samples = Text("   ").join(Text(*sample) for sample in [*legend, ("removed", _REMOVED), ("added", _ADDED)])
    advice = "Read for what a player would deduce: the same facts, and the same certainty."
    return Text.assemble(KEYS, "\n\n", samples, "\n\n", advice)


def header(session: ReviewSession) -> Text:
    view = session.view
    progress = [session.title[:24], f"{session.total - session.undecided}/{session.total} decided"]
    if pace := session.pace:
        progress += [f"{pace:.0f} a minute", f"{duration(60 * session.undecided / pace)} left"]
    place = [f"line {min(session.place + 1, len(session.queue))} of {len(session.queue)}", view.filter]
    place += ["by NPC" if view.by_npc else "riskiest first", *[f"search: {view.search}"] * bool(view.search)]
    return Text.assemble(plain(" · ".join(progress), "bold"), "\n", plain(" · ".join(place)))


def findings_text(findings: Sequence[Finding]) -> Text:
    faults = [
        Text.assemble(
            (f"{f.severity}: ", "bold red" if f.severity is Severity.ERROR else "bold yellow"),
            plain(f"{f.message} ({f.rule})"),
        )
        for f in faults_in(tuple(findings))
    ]
    notes = [plain(f.message, "dim") for f in findings if f.severity is Severity.NOTE]
    return Text("\n").join([*(faults or [Text("nothing found", "green")]), *notes])


def speaker(line_state: LineState) -> str:
    entry = line_state.entry
    tier = entry.line.access if entry.line.kind == "dialogue" else "behavior"
    return ", ".join(filter(None, [entry.npc.name, tier, entry.tell, _short_id(entry.line)]))


def _short_id(line: Line) -> str:
    """An id from a PO file can be as long as the line."""
    first, *others = line.ids or [""]
    first = first if len(first) <= _LONGEST_ID else first[: _LONGEST_ID - 1] + "…"
    return f"{first} and {len(others)} more" if others else first


def _why(line_state: LineState, offer: Offer | None, choice: int) -> str:
    _, drift, reason = priority(line_state)
    if offer and choice:
        drift, reason = offer.drift, offer.drift_reason or offer.origin
    elif offer and offer.drift is None:
        drift = None
    return reason if drift is None else f"{reason} ({drift:.0%} chance of a changed meaning)"


def _grid() -> Table:
    grid = Table.grid(padding=(0, 1), expand=True)
    grid.add_column(style="dim", width=8, no_wrap=True)
    grid.add_column(ratio=1, overflow="fold")
    return grid


def line_view(session: ReviewSession, line_state: LineState, choice: int) -> Table:
    entry, line, rulebook, offers = (
        line_state.entry,
        line_state.entry.line,
        session.reviewer.rulebook,
        line_state.offers,
    )
    offer = offers[choice] if offers else None
    marks, grid = mark(rulebook, entry.subject, offer.text if offer else ""), _grid()
    about = ", ".join(filter(None, [entry.npc.role, entry.npc.mood, rulebook.cultures[entry.npc.culture].name]))
    grid.add_row("Speaker", Text.assemble(plain(entry.npc.name, "bold"), plain(f" ({about})")))
    tier = f"{line.access} ({rulebook.setting.access[line.access].feel}), trust {line.trust}"
    grid.add_row(
        *(
            ("To", plain(tier + ", high affect" * (line.affect == "high")))
            if line.kind == "dialogue"
            else ("Kind", "behavior")
        )
    )
    if entry.tell:
        grid.add_row(
            "Tell", Text.assemble((entry.tell.value, "bold"), plain(f": {rulebook.setting.tells[entry.tell]}"))
        )
    if line.id:
        grid.add_row("Id", plain(_short_id(line)))
    grid.add_row("Why here", plain(_why(line_state, offer, choice)))
    grid.add_row()
    grid.add_row("Base", marked(marks.base, is_base=True))
    grid.add_row(
        "Voiced",
        marked(marks.voiced, is_base=False) if offer else Text("none: e writes one, r keeps the base", "italic"),
    )
    grid.add_row()
    if offer:
        changes = [f"{old} → {new}" if old and new else f"+{new}" if new else f"−{old}" for old, new in marks.changes]
        grid.add_row("Changes", Text(" | ".join(changes) or "none: it only copies the base"))
        grid.add_row("Checks", findings_text(session.reviewer.findings(line_state, offer)))
    for label, text in _context(session, line_state, choice):
        grid.add_row(label, text)
    return grid


def _context(session: ReviewSession, line_state: LineState, choice: int) -> Iterable[tuple[str, Text]]:
    if line_state.state is State.FAILED and not line_state.in_conflict:
        yield "State", Text("failed: no attempt passed. Edit it, or reject it to keep the base", "bold")
    elif line_state.in_conflict:
        yield "Conflict", Text("competing decisions; yours settles them", "bold red")
    if note := session.notes.get(line_state.entry.key):
        yield "Note", plain(note)
    if draft := session.drafts.get(line_state.entry.key):
        yield "Draft", plain(f"{draft} (e goes on with it)")
    for record in line_state.history.heads:
        yield "Decided", plain(_decision(record))
        if record.override:
            yield "Override", plain("; ".join([record.override, *(f"waives {w}" for w in record.waived or ())]))
        if record.warned:
            yield "Warned", plain("; ".join(warning.message for warning in record.warned))
    if (earlier := line_state.earlier) and line_state.is_undecided:
        if not line_state.is_offered_again:
            yield "Old base", plain(earlier.base)
        yield "Before", plain(_decision(earlier))
    for number, offer in enumerate(line_state.offers[:9], 1):
        if number != choice + 1:
            remark = " (fails)" if any(f.severity is Severity.ERROR for f in offer.findings or ()) else ""
            remark += f" ({offer.origin})" * offer.origin.startswith("approved")
            yield f"Or {number}", plain(offer.text + remark, "dim" if "fails" in remark else "")
    for relative in session.relatives(line_state):
        text = f"{relative.entry.tell or 'neutral'}: {relative.voiced or '-'} [{relative.state}]"
        yield "Variant", plain(text, "dim")


def _decision(record: Record) -> str:
    verb = {Decision.APPROVE: "approved", Decision.REJECT: "rejected"}.get(record.decision, "retake asked")
    return f"{verb} by {record.signer}: {record.voiced or '-'}" + (f" ({record.note})" if record.note else "")


def end_view(session: ReviewSession) -> Text:
    left = len(session.view.arrange(session.queue))
    if left and session.view.filter != "decided":
        return Text(f"That was the end of the queue. s returns to the {left} that you skipped.")
    if session.view.search or session.view.filter != "undecided":
        return Text("No more lines match. f changes the filter, and / the search.")
    if session.undecided:
        return Text(f"Nothing to review now. {session.undecided} lines wait for a bake, and appear here as it runs.")
    return Text("Every line is decided. Commit reviews/, then run: voicebake package -o voices.pack")


def page_row(rulebook: Rulebook, line_state: LineState, *, ticked: bool, selected: bool) -> Table:
    marks = mark(rulebook, line_state.entry.subject, line_state.voiced or "")
    grid = Table.grid(padding=(0, 1), expand=True)
    grid.add_column(width=4)
    grid.add_column(ratio=1, overflow="fold")
    box = Text(f"{'>' if selected else ' '}[{'x' if ticked else ' '}]", "bold" * selected)
    grid.add_row(box, Text.assemble(plain(f"{speaker(line_state)}: ", "dim"), marked(marks.base, is_base=True)))
    reason = plain(f" ({priority(line_state).reason})", "dim")
    grid.add_row(Text("   →"), marked(marks.voiced, is_base=False) + reason)
    return grid
