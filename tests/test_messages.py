"""Small mishaps get a sentence and no traceback."""

import subprocess
import sys

import pytest

from tests.support.studio import DATA, REPOSITORY
from voicebake import engine as engine_package
from voicebake.models import convert, fetch

INTERRUPT_AN_IMPORT = """
import signal, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == "typer":
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                {reaction}

sys.meta_path.insert(0, Interrupter())
import voicebake.__main__
"""


@pytest.mark.parametrize("reaction", ["raise", "raise ImportError('as a C extension does') from None"])
def test_ctrl_c_during_start_up(reaction):
    command = [sys.executable, "-c", INTERRUPT_AN_IMPORT.format(reaction=reaction)]
    run = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert (run.returncode, run.stderr.startswith("Interrupted."), run.stderr.count("\n")) == (130, True, 1)


def test_pulling_a_model_to_convert_without_the_inference_library(studio, monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEBAKE_MODELS", str(tmp_path / "models"))
    monkeypatch.delattr(engine_package, "backend", raising=False)
    monkeypatch.setitem(sys.modules, "voicebake.engine.backend", None)
    monkeypatch.setattr(fetch, "download", lambda *_: None)
    monkeypatch.setattr(convert, "convert_smollm", lambda *_: None)
    assert "llama-cpp-python cannot be loaded" in studio("models", "pull", "smollm2-135m", code=3).err


def test_lookup_points_out_an_unknown_zone_or_npc(studio):
    def look_up(zone, npc):
        run = studio("lookup", DATA / "format-1/fixture.pack", "--zone", zone, "--npc", npc, "--text", "Other.")
        assert run.out == "Other.\n"
        return run.err

    assert "unknown zone 'yrad'" in look_up("yrad", "dessa")
    assert "did you mean 'dessa'?" in look_up("yard", "desa")
    assert look_up("yard", "dessa") == ""
