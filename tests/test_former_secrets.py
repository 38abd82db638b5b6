"""A secret is in no report of `status`, and its earlier wording is offered for no other line."""

import shutil

import pytest

from tests.support.studio import DATA, LIFT, SECRET

BOOTS = "I have hidden the old boots under the floor."


@pytest.mark.parametrize("ending", ["beneath the floor.", "where nobody will look, and I mean to burn it before long."])
def test_the_old_wording_of_a_secret_is_not_offered(studio, ending):
    shutil.copyfile(DATA / "secrets/reworded-secret-1.yaml", studio.zone)
    studio.bake()
    studio.approve_all()
    studio("package", "-o", studio.pack)
    shutil.copyfile(DATA / "secrets/reworded-secret-2.yaml", studio.zone)
    studio.edit("zones/yard.yaml", "beneath the floor.", ending)
    assert "has no text to approve" in studio("approve", studio.key(BOOTS), "--by", "Test", code=2).err
    assert "zebra" not in studio("verify", studio.pack, code=1).err
    studio.bake()
    for name in ("out.csv", "out.html"):
        studio("export", "-o", name)
        text = (studio.root / name).read_text("utf-8")
        assert (BOOTS in text, "zebra" in text) == (True, False)


@pytest.mark.parametrize(
    "flags", [("--format", "json"), ("--json", "--check"), ("--json", "-o", "report"), ("--lines", "-o", "report")]
)
def test_no_report_quotes_a_secret(baked, flags):
    baked.edit("zones/yard.yaml", "trust: secret", f"trust: secret\n        id: {SECRET}")
    baked("approve", baked.key(LIFT), "--by", "Test", "--text", f"{LIFT} {SECRET}", "--override", "meant")
    run = baked("status", *flags, code=None)
    text = run.out + run.err + ((baked.root / "report").read_text("utf-8") if "-o" in flags else "")
    assert (LIFT in text, "withheld" in text, "third panel" in text) == (True, True, False)
    assert SECRET in baked("status", "--lines").out
