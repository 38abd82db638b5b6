import json
import shutil

import pytest

from tests.support.studio import CAFE, FREIGHT, LIFT, SECRET, VOICEABLE
from tests.test_release import sql
from voicebake.domain import Finding, Severity, Span
from voicebake.guards import clearance, rulebook
from voicebake.guards.rulebook import Rulebook
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.review.signoff import check_pool
from voicebake.system import cpu

CULTURE = "cultures/van-maanens-star.yaml"


def rewrite(studio, of=None, **fields):
    """Edits the records of one base text, or all of them, as a person might."""
    for path in studio.ledgers:
        records = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        edited = [record | fields if of in (None, record["base"]) else record for record in records]
        path.write_text("".join(json.dumps(record) + "\n" for record in edited), "utf-8")


def refusal(studio, *flags):
    error = studio("package", "-o", studio.root / "refused.pack", "--allow-incomplete", *flags, code=1).err
    assert not (studio.root / "refused.pack").exists()
    return error


@pytest.fixture
def lines_checked(monkeypatch):
    """Packages, and counts the lines on which the checks ran."""
    calls, search = [], Rulebook.search
    monkeypatch.setattr(Rulebook, "search", lambda *arguments: calls.append(1) or search(*arguments))

    def count(studio, *flags):
        calls.clear()
        studio("package", "-o", studio.pack, *flags)
        return len(calls)

    return count


@pytest.fixture(params=["in the ledger", "in the cache folder"])
def clear(request, lines_checked):
    """Leaves every approval with a clearance that holds."""

    def leave_cleared(studio):
        shutil.rmtree(studio.root / "cache")
        if request.param == "in the cache folder":
            rewrite(studio, clearance=None)
            assert lines_checked(studio) == VOICEABLE
        assert lines_checked(studio) == 0
        return studio

    return leave_cleared


@pytest.fixture
def cleared(approved, clear):
    approved("approve", approved.key(LIFT), "--by", "Test", "--text", "The hoist is slow today.")
    approved("approve", approved.key(CAFE), "--by", "Test", "--text", "No spare cups in the café in Bay 4.")
    return clear(approved)


def test_recheck_runs_every_check_and_gives_the_same_bytes(cleared, lines_checked):
    quick = cleared.pack.read_bytes()
    assert lines_checked(cleared, "--recheck") == VOICEABLE
    assert cleared.pack.read_bytes() == quick


@pytest.mark.parametrize("flags", [(), ("--format", "csv")])
def test_edited_text_is_caught_every_time(cleared, flags):
    rewrite(cleared, CAFE, voiced="No spare cups in the café in Bay 5.")
    assert "fails entity" in refusal(cleared, *flags)
    assert "fails entity" in refusal(cleared, *flags)


def test_text_and_clearance_copied_from_another_record_are_caught(cleared):
    other = [record for record in cleared.records() if record["base"] == LIFT][-1]
    rewrite(cleared, FREIGHT, voiced=other["voiced"], clearance=other["clearance"])
    assert "lost the hedge" in refusal(cleared)


def test_edited_scores_are_caught(cleared, lines_checked):
    cleared.edit("voicebake.toml", "entailment = false", "entailment = true")
    assert lines_checked(cleared) == VOICEABLE
    rewrite(cleared, CAFE, edited=False, entailment=[0.001, 0.001], judge=SHIPPED_JUDGE.identity)
    assert "the judge doubts" in refusal(cleared)


def test_a_deleted_override_is_caught(cleared):
    cleared("approve", cleared.key(CAFE), "--by", "Test", "--text", "No cups in Bay 5.", "--override", "moved")
    cleared("package", "-o", cleared.pack)
    rewrite(cleared, CAFE, override=None)
    assert "fails entity" in refusal(cleared)


@pytest.mark.parametrize(
    ("file", "old", "new", "finding"),
    [
        (CULTURE, "\nregisters:", "\nblocked: [{topic: no hoists, terms: [hoist]}]\nregisters:", "no hoists"),
        ("cultures/setting.yaml", "\nblocked:\n", "\nblocked:\n  - {topic: no hoists, terms: [hoist]}\n", "no hoists"),
        ("zones/yard.yaml", "npcs:", "glossary: [hoist]\nnpcs:", "adds the term 'hoist'"),
        ("zones/yard.yaml", SECRET, "No spare cups in the café.", "holds the secret"),
    ],
)
def test_changed_sources_are_caught(cleared, file, old, new, finding):
    cleared.edit(file, old, new)
    assert finding in refusal(cleared)


def test_a_changed_severity_is_caught(approved, clear):
    approved("approve", approved.key(FREIGHT), "--by", "Test", "--text", FREIGHT.replace("think", "reckon"))
    clear(approved).edit("voicebake.toml", '"epistemic.swap" = "warning"', '"epistemic.swap" = "error"')
    assert "became 'I reckon'" in refusal(approved)


def test_a_changed_cast_is_caught(studio, clear):
    studio.edit("zones/yard.yaml", LIFT, "Hope is late today.\n        relationship_specific: false")
    studio.bake()
    studio.approve_all()
    studio("approve", studio.key("Hope is late today."), "--by", "Test", "--text", "Late today.")
    clear(studio).edit("zones/yard.yaml", "  - id: orrin", "  - {id: hope, name: Hope}\n  - id: orrin")
    assert "lost the name 'Hope'" in refusal(studio)


def test_a_new_version_of_the_checks_is_caught(cleared, monkeypatch):
    finding = Finding("form.kind", Severity.ERROR, "breaks a new rule", Span("candidate", 0, 1))
    monkeypatch.setattr(rulebook, "FINDERS", (lambda _: [finding],))
    monkeypatch.setattr(rulebook, "CHECKS_VERSION", rulebook.CHECKS_VERSION + 1)
    assert refusal(cleared).count("breaks a new rule") == VOICEABLE


@pytest.mark.parametrize(("change", "checked"), [((b"\n", b"\r\n"), 0), ((b" = 0.", b" = 1."), VOICEABLE)])
def test_changed_code_of_the_checks_voids_clearances(cleared, lines_checked, monkeypatch, tmp_path, change, checked):
    copy = shutil.copytree(clearance._PACKAGE, tmp_path / "code", ignore=shutil.ignore_patterns("weights"))
    thresholds = copy / "checks" / "thresholds.py"
    thresholds.write_bytes(thresholds.read_text("utf-8").encode().replace(*change))
    monkeypatch.setattr(clearance, "_PACKAGE", copy)
    monkeypatch.setattr(clearance, "code_identity", clearance.code_identity.__wrapped__)
    assert lines_checked(cleared) == checked


def test_a_wrong_verdict_in_the_cache_earns_no_clearance(studio, engine, monkeypatch):
    engine.write = lambda base, _: base.replace("Bay 4", "Bay 5")
    with monkeypatch.context() as lenient:
        lenient.setattr(rulebook, "FINDERS", ())
        lenient.setattr(clearance, "code_identity", lambda: "of checks that found nothing")
        studio.bake()
    studio.approve_all()
    assert "Bay 5" in refusal(studio)


def test_a_take_that_was_changed_in_the_cache_loses_its_clearance(studio):
    studio.bake()
    sql(studio.cache, "UPDATE entries SET candidates_json = replace(candidates_json, 'Bay 4', 'Bay 5')")
    studio.approve_all()
    assert "Bay 5" in refusal(studio)


def test_a_take_is_checked_when_it_is_baked_and_never_again(studio, monkeypatch):
    studio.bake()
    monkeypatch.setattr(Rulebook, "search", lambda *_: pytest.fail("checked again"))
    studio.approve_all()
    assert "approved" in studio("package", "-o", studio.pack).out


def test_remembered_clearances_may_be_damaged_or_unwritable(approved, lines_checked):
    rewrite(approved, clearance=None)
    (approved.root / "cache" / "clearances.txt").write_bytes(b"\xff\0junk")
    assert lines_checked(approved) == VOICEABLE
    shutil.rmtree(approved.root / "cache")
    (approved.root / "cache").touch()
    assert lines_checked(approved) == VOICEABLE


def test_several_processes_report_what_one_does(approved, monkeypatch):
    monkeypatch.setattr(cpu, "available_threads", lambda: 2)
    rewrite(approved, CAFE, voiced="No spare cups in the café in Bay 5.")
    rewrite(approved, FREIGHT, voiced="The freight was moved before the inspection.")
    alone = refusal(approved, "--recheck")
    monkeypatch.setattr(check_pool, "LINES_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(Rulebook, "findings", None)  # only in this process
    assert refusal(approved, "--recheck") == alone
