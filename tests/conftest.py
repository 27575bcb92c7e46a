import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from game import language
from game.formats.catalogues import translations
from game.formats.packs import pack as packs
from game.formats.stage import THEME_NAMES
from game.graphics import typesetting
from game.storage.store import Store
from game.text import shaping, system_fonts
from game.text.direction import format_with_isolates
from scripts.pilot import Pilot, virtual_display
from tests.playing import write_campaign

# No deadlines: the first example of a test may compile a kernel.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# Tests read the game's words in English, whatever the machine speaks.
os.environ["LANGUAGE"] = "en"


def pytest_collection_modifyitems(items):
    for item in items:
        if "display" in item.fixturenames:
            item.add_marker(pytest.mark.window)


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test ever touches a real player's data."""
    monkeypatch.setenv("CLEW_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def _english_again():
    yield
    language.set_language(language.ENGLISH)
    language.set_field_formatter(str.format_map)


@pytest.fixture
def impatient_search(monkeypatch):
    """The search gives up almost at once, so that a small board can stand for one that is too large to solve."""
    monkeypatch.setattr("game.rules.search.Search.best.__defaults__", (None, 5))
    monkeypatch.setattr("game.rules.search.Search.best_routes.__defaults__", (5,))


@pytest.fixture
def chinese():
    language.set_language(translations("zh_CN"))


@pytest.fixture
def only_fonts(monkeypatch):
    """Call it with the font files that the system is to have. With none, it has only Clew's own."""

    def forget():
        found = system_fonts.font_with, system_fonts._fonts_with_prefix, shaping._font_for, shaping.shape
        for answers in (*found, typesetting.set_line, typesetting.width, typesetting.fitted, typesetting.wrapped):
            answers.cache_clear()

    def install(*files):
        monkeypatch.setattr(system_fonts, "installed_files", lambda: files)
        forget()

    yield install
    forget()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def open_store(data):
    opened = []
    yield lambda folder=data: opened.append(Store(folder)) or opened[-1]
    for store in opened:
        store.close()


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture(scope="session")
def _one_window(display, tmp_path_factory):
    pilot = Pilot(tmp_path_factory.mktemp("first"))
    yield pilot
    pilot.store.close()
    pilot.window.close()


@pytest.fixture
def pilot(_one_window, data):
    language.set_field_formatter(format_with_isolates)
    _one_window.start_over(data)
    if _one_window.window.size != (1280, 720):
        _one_window.resize(1280, 720)
    return _one_window


@pytest.fixture(scope="session")
def clew_command():
    """CI sets CLEW_COMMAND to try an installed wheel."""
    return [os.environ["CLEW_COMMAND"]] if "CLEW_COMMAND" in os.environ else [sys.executable, "-m", "game"]


@pytest.fixture
def new_campaign(tmp_path, monkeypatch):
    """A campaign of 96 short levels, in place of the real one. It is read when it is first asked for."""
    folder = write_campaign(tmp_path / "levels", [(theme.title(), theme) for theme in THEME_NAMES])
    monkeypatch.setattr(packs, "LEVELS", folder)
    packs.campaign.cache_clear()
    yield folder
    packs.campaign.cache_clear()


@pytest.fixture
def key(pilot):
    """Arcade's key symbols, which can be imported only once there is a display."""
    import arcade

    return arcade.key
