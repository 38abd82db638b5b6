import pytest
from hypothesis import settings

from tests.support.fake_engine import FakeEngine
from tests.support.studio import REPOSITORY, YARD, Studio
from voicebake.engine import factory
from voicebake.engine.factory import ensure_model
from voicebake.models.presets import resolve_model
from voicebake.system import cpu
from voicebake.workflows.project import Project
from voicebake.workflows.starter import init_project

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--write-golden", action="store_true", help="record today's results in tests/data/golden")


@pytest.fixture
def engine(monkeypatch):
    fake = FakeEngine()
    monkeypatch.setattr(factory, "open_engine", fake.open)
    return fake


@pytest.fixture
def real_studio(tmp_path, capsys, monkeypatch):
    """A project with one small zone, on the real engine."""
    studio = Studio(tmp_path / "game", capsys, monkeypatch)
    init_project(studio.root)
    for sample in (studio.root / "zones").iterdir():
        sample.unlink()
    studio.zone.write_text(YARD, encoding="utf-8")
    studio.edit("voicebake.toml", 'model = "smollm2-1.7b"', 'model = "smollm2-135m"')
    return studio


@pytest.fixture
def studio(real_studio, engine):
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    real_studio.edit("cultures/van-maanens-star.yaml", "behavior_diction:\n", "behavior_diction:\n  carries: [hauls]\n")
    return real_studio


@pytest.fixture
def baked(studio):
    studio.bake()
    return studio


@pytest.fixture
def approved(baked):
    baked.approve_all()
    return baked


@pytest.fixture
def packaged(approved):
    approved("package", "-o", approved.pack)
    return approved


@pytest.fixture(scope="session")
def sample():
    return Project(REPOSITORY)


@pytest.fixture(scope="session")
def small_model():
    return ensure_model(resolve_model("smollm2-135m"), cpu.available_threads(), print)
