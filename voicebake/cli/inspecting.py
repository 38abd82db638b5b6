"""`lint`, `status` and `show`."""

from typing import Annotated

from typer import Argument, Context, Exit, Option

from voicebake.cli import options
from voicebake.cli.options import Report
from voicebake.cli.output import deliver, say, say_json
from voicebake.domain import Severity, State
from voicebake.errors import GateError, listing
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
    check: Annotated[bool, Option("--check", help="Exit 1 if `package` would refuse.")] = False,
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
    from voicebake.cli.status_view import StatusReport
    from voicebake.engine.factory import EngineOptions
    from voicebake.workflows.release import Release, faults
    from voicebake.workflows.survey import made_differently, survey

    guard_report(opened.root, output, force=force)
    line_states = survey(opened, opened.catalogue.entries(zones or ()), for_a_release=check)
    undecided = sum(line_state.is_undecided for line_state in line_states)
    refusals = faults(opened, Release.among(line_states)) if check else []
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
    # Only a listing on the terminal may quote a secret. Whatever is for CI, or goes into a file, may not.
    is_local = report is Report.TEXT and not (output or check)
    status_report = StatusReport(line_states, refusals, None if is_local else opened.secrets, gates=check)
    deliver(
        status_report.lines(Report.JSON if as_json else report, opened.rulebook, opened.root, as_list=as_list), output
    )
    failures = [f"{counted(undecided, 'line')} without a decision; bake what is missing or stale, then review"]
    failures *= bool(undecided)
    if refusals:
        failures.append(f"`package` would refuse:\n{listing(list(map(str, refusals)), 1000)}")
    if check and failures:
        raise GateError("\n".join(failures))


def show(
    context: Context,
    key: Annotated[str, Argument(help="A line's id, a key, or the start of one.")],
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
