"""The window's size and place: at first, from one launch to the next, and in full screen."""

import ctypes
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.graphics.rect import Rect
from game.shell.platform.window_placement import restored

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-1366, 200, 1366, 768)


@pytest.mark.parametrize(
    ("work_area", "scale"),
    [((0, 0, 1920, 1008), 1.5), ((0, 0, 1366, 720), 1), ((0, 40, 1366, 768), 1), ((62, 0, 1280, 1024), 1.25)],
)
def test_on_windows_the_first_window_and_its_frame_clear_the_taskbar(pilot, monkeypatch, work_area, scale):
    from game.shell.platform import desktop_window as desktops

    def report(_question, _size, area, _flags):
        area._obj.left, area._obj.top, area._obj.right, area._obj.bottom = work_area
        return 1

    monkeypatch.setattr("game.system.is_windows", lambda: True)
    monkeypatch.setattr(ctypes, "WinDLL", lambda _: MagicMock(SystemParametersInfoW=report), raising=False)
    place = desktops.first_place(MagicMock(get_scale=lambda: scale))
    left, top, right, bottom = work_area
    assert left <= place.x and place.right <= right and top <= place.y - 31 * scale and place.bottom <= bottom
    assert place.width > 0.85 * (right - left) and place.width / place.height == pytest.approx(16 / 9, abs=0.01)


def test_a_window_comes_back_where_it_was_unless_its_monitor_has_gone_or_shrunk():
    window = Rect(-1200, 300, 900, 600)
    assert restored(window, [MAIN, LEFT]) == window
    assert restored(window, [MAIN]) is None
    assert restored(Rect(0, 30, 2500, 1400), [MAIN]) is None


@given(st.builds(Rect, st.integers(-2000, 2000), st.integers(-500, 1500), st.integers(1, 2500), st.integers(1, 1500)))
def test_a_restored_window_is_wholly_on_a_monitor_with_its_title_bar_in_reach(window):
    if place := restored(window, [MAIN, LEFT]):
        assert any(monitor.overlap(place) == place and place.y > monitor.y for monitor in (MAIN, LEFT))


def launched(then=""):
    """Where a new Clew's window opens. It then runs the code `then`, and is closed."""
    program = f"""
from game.storage.store import Store
from game.app.launch import open_window
window, _ = open_window(store := Store())
print(*window.place)
{then}
window.close()
store.close()
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[3])
    return tuple(map(int, printed.split()))


def test_the_next_launch_has_the_size_and_place_from_before_full_screen(display):
    first = launched("window.set_size(900, 600); window.set_location(210, 130); window.set_full_screen(True)")
    assert first[2:] == (1280, 720) and launched() == (210, 130, 900, 600)


def test_a_minimised_window_s_place_is_not_remembered(pilot, monkeypatch):
    monkeypatch.setattr(pilot.window, "get_location", lambda: (-32000, -32000))
    pilot.window.remember_place()
    assert pilot.window.settings.window is None


def test_full_screen_takes_the_monitor_that_the_window_is_on(pilot, monkeypatch):
    monkeypatch.setattr("game.shell.platform.desktop_window.monitors", lambda: {MAIN: "main", LEFT: "left"})
    monkeypatch.setattr(pilot.window, "get_location", lambda: (-1000, 220))
    monkeypatch.setattr(pilot.window, "set_fullscreen", asked := MagicMock())
    pilot.window.set_full_screen(True)
    asked.assert_called_once_with(True, "left")
