"""`lint`, `status` and `show`."""

from typing import Annotated

from typer import Argument, Context, Exit, Option

from voicebake.cli import options
from voicebake.cli.options import Report
from voicebake.cli.output import deliver, say, say_json
from voicebake.domain import Severity, State
from voicebake.errors import GateError
from voicebake.language.text import counted


def lint(
    context: Context,
    strict: Annotated[bool, Option("--strict", help="Exit 1 on warnings too.")] = False,
    report: options.ReportFormat = Report.TEXT,
    output: options.ReportFile = None,
    force: options.Replace = False,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Report every problem in the sources. Exits 1 on an error."""
    opened = options.open_project(context, project)

    from voicebake.cli.lint_view import lint_report
    from voicebake.cli.report_files import guard_report
    from voicebake.workflows import lint as workflow

    guard_report(opened.root, output, force=force)
    problems = workflow.lint(opened)
    report = Report.JSON if as_json else report
    deliver(lint_report(problems, opened.root, workflow.secrets_of(opened), report, strict=strict), output)
    if any(strict or problem.severity is Severity.ERROR for problem in problems):
        raise Exit(GateError.exit_code)


def status(
    context: Context,
    zones: options.Zones = None,
    lines: Annotated[bool, Option("--lines", help="List each line with its key.")] = False,
    state: Annotated[list[State] | None, Option("--state", help="List only lines in this state.")] = None,
    outdated: Annotated[
        bool, Option("--outdated", help="List approved lines that today's prompt or model did not write.")
    ] = False,
    unjudged: Annotated[
        bool, Option("--unjudged", help="List approved lines that today's judge has not read.")
    ] = False,
    check: Annotated[bool, Option("--check", help="Exit 1 if a line is missing, stale or undecided.")] = False,
    report: options.ReportFormat = Report.TEXT,
    output: options.ReportFile = None,
    force: options.Replace = False,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Say where each line stands.

    \b
    voicebake status sova-transit --state failed
    voicebake status --check --format junit -o status.xml
    """
    opened = options.open_project(context, project)

    from voicebake.cli.report_files import guard_report
    from voicebake.cli.status_view import status_report
    from voicebake.engine.factory import EngineOptions
    from voicebake.workflows.survey import made_differently, survey

    guard_report(opened.root, output, force=force)
    line_states = survey(opened, opened.catalogue.entries(zones or ()), for_a_release=check)
    undecided = sum(line_state.is_undecided for line_state in line_states)
    if outdated:
        line_states = made_differently(
            opened.recipe,
            line_states,
            EngineOptions().identity(opened.config.model, opened.root, opened.config.profile),
        )
    line_states = [line_state for line_state in line_states if not state or line_state.state in state]
    if unjudged:
        line_states = [line_state for line_state in line_states if line_state.is_unjudged(opened.rulebook)]
    as_list = lines or outdated or unjudged or bool(state)
    deliver(
        status_report(
            line_states, opened.rulebook, opened.root, Report.JSON if as_json else report, as_list=as_list, gates=check
        ),
        output,
    )
    if check and undecided:
        raise GateError(f"{counted(undecided, 'line')} without a decision; bake what is missing or stale, then review")


def show(
    context: Context,
    key: Annotated[str, Argument(help="A key, or the start of one.")],
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Show one line: its source, prompt, attempts, findings and history."""
    opened = options.open_project(context, project)

    from voicebake.cli.entry_view import entry_json, entry_text
    from voicebake.workflows.survey import prompt_of, survey

    (line_state,) = survey(opened, [opened.catalogue.entry(key)])
    prompt = prompt_of(opened.recipe, opened.cache_path, line_state)
    if as_json:
        say_json(entry_json(line_state, prompt))
    else:
        say("\n".join(entry_text(line_state, prompt)))
