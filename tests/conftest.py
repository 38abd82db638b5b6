import threading

import pytest
from hypothesis import settings

from tests.support.fake_engine import FakeEngine
from tests.support.studio import REPOSITORY, YARD, Studio
from voicebake.checks import thresholds
from voicebake.engine import factory
from voicebake.engine.factory import ensure_model
from voicebake.models.presets import resolve_model
from voicebake.system import cpu
from voicebake.workflows.project import Project
from voicebake.workflows.signoff import reviewer_for
from voicebake.workflows.starter import init_project
from voicebake.workflows.web_review import WebReview

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--write-golden", action="store_true", help="record today's results in tests/data/golden")


def pytest_collection_modifyitems(items):
    for item in items:
        for fixture, marker in (("browser", "browser"), ("small_model", "model")):
            if fixture in item.fixturenames:
                item.add_marker(marker)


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
def client(real_studio, monkeypatch):
    """A project for baking on a loopback server, where a second's back-off takes 2 ms."""
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    monkeypatch.setattr("voicebake.engine.remote.RemoteEngine.__init__.__defaults__", (0.002,))
    monkeypatch.setenv("VOICEBAKE_API_KEY", "made-up-key")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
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


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while Playwright runs, its event loop keeps `asyncio.run` from the terminal app's tests."""
    from playwright.sync_api import sync_playwright

    from tests.support.browser import launch

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_tab(browser):
    """Opens tabs in one fresh profile. A script error in any fails the test."""
    from tests.support.browser import Tab

    context, tabs = browser.new_context(), []
    context.set_default_timeout(30_000)

    def open_at(url):
        tabs.append(Tab(context, url))
        return tabs[-1]

    yield open_at
    context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def exported(studio, open_tab):
    def export(name="review.html", *flags):
        studio("export", "yard", "-o", name, *flags)
        return open_tab((studio.root / name).as_uri())

    return export


@pytest.fixture
def served(studio, open_tab):
    """Starts a sitting, and opens a tab that knows its `server`. It has no model for retakes unless one is given."""
    servers = []

    def serve(model="absent.gguf", endpoint=None):
        project = studio.project()
        sitting = WebReview(project, [], reviewer_for(project, "Test"), factory.EngineOptions(model, endpoint=endpoint))
        servers.append((server := sitting.server(0), sitting))
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        tab = open_tab(server.url)
        tab.server = server
        return tab

    yield serve
    for server, sitting in servers:
        server.shutdown()
        server.server_close()
        sitting.retakes.close()


@pytest.fixture
def all_low_risk(monkeypatch):
    """Whatever the fitted cut is, only conflicts, failures and findings then keep a line off a page."""
    monkeypatch.setattr(thresholds, "LOW_DRIFT", 1.0)
