"""A bake's time is estimated only once the estimate means something."""

from types import SimpleNamespace

import pytest

from voicebake.cli import progress


@pytest.mark.parametrize(("warm_up", "each", "total"), [(8, 0.6, 275), (30, 0.6, 900), (0.1, 2, 100)])
def test_no_estimate_is_far_out(monkeypatch, warm_up, each, total):
    clock, told = SimpleNamespace(now=1000.0), []
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(progress, "notify", told.append)
    monkeypatch.setattr(progress, "duration", str)
    with progress.ProgressDisplay() as display:
        display.start("Voicing", total)
        for done in range(total):
            clock.now = 1000 + warm_up + each * done
            display.advance()
    estimates = [(int(line.partition("/")[0]), float(line.split()[-2])) for line in told if line.endswith("left")]
    assert told[1] == f"1/{total}"
    assert estimates
    assert all(seconds == pytest.approx(each * (total - done), rel=0.3) for done, seconds in estimates)
