"""What differs by system. X11 is real. For macOS, pyglet's own source runs with Cocoa mocked."""

import ctypes
import importlib.util
import re
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest

from game.errors import ClewError
from game.graphics.rect import Rect
from tests.playing import maze, saved_run

ROOT = Path(__file__).parents[3]


@pytest.fixture
def pyglet(pilot):
    import pyglet

    return pyglet


@pytest.fixture
def desktops(pilot):
    from game.shell.platform import desktop_window as desktops

    return desktops


@pytest.fixture
def on_a_mac(pyglet, monkeypatch):
    """Loads one of pyglet's Cocoa files. Its Objective-C methods stay plain functions."""
    monkeypatch.setattr("game.system.is_mac", lambda: True)
    monkeypatch.setattr(pyglet.options, "dpi_scaling", pyglet.options.dpi_scaling)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    darwin = MagicMock(PyObjectEncoding=b"")
    darwin.ObjCSubclass.return_value.method = lambda _: lambda function: function
    darwin.cocoapy.ObjCClass = lambda name: MagicMock(name=name)
    darwin.cocoapy.ObjCSubclass = darwin.ObjCSubclass
    parts = ("pyglet_delegate", "pyglet_textview", "pyglet_view", "pyglet_window", "systemcursor")
    mocked = {
        "pyglet.libs.darwin": darwin,
        "pyglet.libs.darwin.quartzkey": MagicMock(),
        "pyglet.display.cocoa": MagicMock(),
    }
    mocked |= {f"pyglet.window.cocoa.{part}": MagicMock() for part in parts}

    def load(name, file):
        spec = importlib.util.spec_from_file_location(name, Path(pyglet.__file__).parent / file)
        monkeypatch.setitem(sys.modules, name, module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return module

    for name, module in mocked.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(pyglet.libs, "darwin", darwin, raising=False)
    return load


def retina():
    return MagicMock(x=0, y=0, width=1440, height=900, **{"get_scale.return_value": 2.0})


def test_on_a_retina_screen_the_window_is_its_usual_size_and_full_screen_fills_it(
    on_a_mac, desktops, pyglet, monkeypatch
):
    cocoa = on_a_mac("pyglet.window.cocoa", "window/cocoa/__init__.py")
    desktops.choose_scaling()
    asked = desktops.first_size(screen := retina())
    window = MagicMock(screen=screen, _screen=screen, _fullscreen=False, _nswindow=None, scale=2.0)
    window._width, window._height = asked
    window.get_requested_size.return_value = asked
    window.get_size = lambda: (2 * window._width, 2 * window._height)
    window._set_fullscreen_mode = lambda *given: pyglet.window.BaseWindow._set_fullscreen_mode(window, *given)
    window._recreate = lambda _: cocoa.CocoaWindow._create(window)
    window.set_fullscreen = lambda *given: pyglet.window.BaseWindow.set_fullscreen(window, *given)
    window.get_location.return_value = 80, 90
    type(window).place, type(window).fullscreen = desktops.DesktopWindow.place, pyglet.window.BaseWindow.fullscreen
    screen.display = window.display
    monkeypatch.setattr(desktops, "monitors", lambda: {Rect(0, 0, 1440, 900): screen})

    cocoa.CocoaWindow._create(window)
    for is_wanted in (True, False):
        desktops.DesktopWindow.set_full_screen(window, is_wanted)
    points = [call.args[2:] for call in cocoa.cocoapy.NSMakeRect.call_args_list]
    assert points == [(1280, 720), (1440, 900), (1280, 720)]


@pytest.mark.parametrize(
    ("is_touchpad", "delta", "notches"), [(False, 0.1, 1), (False, -0.1, -1), (False, 4, 4), (True, 0.25, 0.25)]
)
def test_on_a_mac_the_wheel_turns_as_it_does_elsewhere(on_a_mac, desktops, is_touchpad, delta, notches):
    cocoa = on_a_mac("pyglet.window.cocoa", "window/cocoa/__init__.py")
    pyglet_view = cocoa.pyglet_view = on_a_mac("pyglet.window.cocoa.pyglet_view", "window/cocoa/pyglet_view.py")
    pyglet_view.getMousePosition = lambda *_: (5, 6)
    desktops.mend_scrolling()
    view, event = MagicMock(), MagicMock()
    event.type.return_value, event.hasPreciseScrollingDeltas.return_value = 22, is_touchpad
    event.deltaX.return_value, event.deltaY.return_value = 0, delta
    pyglet_view.PygletView_Implementation.scrollWheel_(view, event)
    view._window.dispatch_event.assert_called_once_with("on_mouse_scroll", 5, 6, 0, notches)
    event.type.return_value = 5  # the mouse has moved
    assert pyglet_view.getMouseDelta(event) == (0, -delta)


def test_on_a_mac_the_input_method_is_on_only_for_text_and_outlasts_the_window(pilot, monkeypatch):
    from game.shell.platform.input_methods import macos

    def allowed():
        return window._nsview._textview.inputContext().setAllowedInputSourceLocales_.call_args.args[0]

    monkeypatch.setattr(macos, "_only_latin_layouts", lambda: "Latin")
    method = macos.MacInputMethod(window := MagicMock())
    method.turn_on()
    assert allowed() is None
    method.turn_off()
    assert allowed() == "Latin"
    window._nsview = MagicMock()  # as full screen makes a new one
    method.follow_window()
    assert allowed() == "Latin"
    method.turn_on()
    window._nsview = None  # as closing the window leaves it
    method.turn_off()
    assert method.unfinished == ""


def test_on_a_mac_a_place_on_a_taller_monitor_is_counted_from_the_main_one(pilot, monkeypatch):
    from game.shell.platform.desktop_window import DesktopWindow

    window, moves = pilot.window, []
    cocoa_window = MagicMock()
    cocoa_window.screen().frame().size.height = window.screen.height + 360
    monkeypatch.setattr("game.system.is_mac", lambda: True)
    monkeypatch.setattr(window, "_nswindow", cocoa_window, raising=False)
    monkeypatch.setattr(DesktopWindow.__base__, "get_location", lambda _: (2000, 400))
    monkeypatch.setattr(DesktopWindow.__base__, "set_location", lambda _, *place: moves.append(place))
    window.set_location(*window.get_location())
    assert window.get_location() == (2000, 40) and moves == [(2000, 400)]


def test_on_windows_the_title_bar_and_the_taskbar_get_clew_s_icon(pilot, desktops, monkeypatch):
    library = MagicMock()
    library.GetClassLongPtrW.side_effect = lambda _, which: {-34: 16, -14: 32}[which]
    monkeypatch.setattr("game.system.is_windows", lambda: True)
    monkeypatch.setattr(ctypes, "WinDLL", lambda _: library, raising=False)
    monkeypatch.setattr(pilot.window, "_hwnd", 7, raising=False)
    pilot.window.load_icon(ROOT / "assets/icon.png")
    desktops.claim_taskbar_button()
    sent = [(call.args[1], call.args[2].value, call.args[3].value) for call in library.SendMessageW.call_args_list]
    assert sent == [(0x80, 0, 16), (0x80, 1, 32)] and library.SetCurrentProcessExplicitAppUserModelID.called


def test_a_viewport_is_not_doubled_on_a_retina_screen(pilot, monkeypatch):
    from pyglet import gl

    monkeypatch.setattr(type(pilot.window), "scale", 2.0)
    pilot.window.ctx.screen.use()
    pilot.window.ctx.screen.viewport = 0, 0, 640, 360
    gl.glGetIntegerv(gl.GL_VIEWPORT, found := (gl.GLint * 4)())
    assert list(found) == [0, 0, 640, 360]


@pytest.fixture
def cocoa_loop(on_a_mac, pyglet, monkeypatch):
    cocoa = on_a_mac("pyglet.app.cocoa", "app/cocoa.py")
    cocoa.NSApplication.sharedApplication().isRunning.return_value = False
    loop = cocoa.CocoaPlatformEventLoop()
    monkeypatch.setattr(pyglet.app, "platform_event_loop", loop)
    return SimpleNamespace(module=cocoa, loop=loop, delegate=SimpleNamespace(_pyglet_loop=loop))


@pytest.fixture
def event_loop(pilot, monkeypatch):
    from game.app.event_loop import EventLoop

    monkeypatch.setattr("signal.signal", lambda *_: None)
    return EventLoop(pilot.window, pilot.go.menu)


def walked_three_steps(pilot):
    pilot.go.open(lambda: maze(1))
    pilot.until(lambda: pilot.view_name == "PlayView")
    playthrough = pilot.view.playthrough
    for move in playthrough.stage.proof.best.moves[:3]:
        playthrough.act(move)
    return playthrough


def test_cmd_q_saves_before_cocoa_ends_the_process(pilot, cocoa_loop, event_loop, open_store, monkeypatch):
    playthrough, on_disk = walked_three_steps(pilot), []

    def quit_from_the_menu():
        cocoa_loop.module._AppDelegate_Implementation.applicationWillTerminate_(cocoa_loop.delegate, None)
        on_disk.append(saved_run(open_store(), playthrough.stage, playthrough.table).steps)

    monkeypatch.setattr(pilot.window, "run", quit_from_the_menu)
    event_loop.run()
    assert on_disk == [3]


def test_on_apple_silicon_an_idle_menu_rests(cocoa_loop, desktops, pyglet, monkeypatch):
    desktops.rest_between_frames()
    cocoa_loop.loop.nsapp_start(0)
    cocoa_loop.loop._event_loop = MagicMock()
    for until_due in (0.004, 0.1, None):
        monkeypatch.setattr(pyglet.clock, "get_sleep_time", lambda _, until_due=until_due: until_due)
        cocoa_loop.module._AppDelegate_Implementation.updatePyglet_(cocoa_loop.delegate)
    rests = [call.args[0] for call in cocoa_loop.module.NSDate.dateWithTimeIntervalSinceNow_.call_args_list]
    assert rests == [0.004, 1 / 30, 1 / 30] and cocoa_loop.loop._timer.setFireDate_.call_count == 3


def broken(*_):
    raise RuntimeError("a slip")


@pytest.mark.parametrize("handler", ["on_key_press", "on_update"])
@pytest.mark.parametrize("is_swallowed", [False, True])
def test_an_error_in_a_handler_saves_logs_and_tells(
    pilot, pyglet, key, event_loop, open_store, data, monkeypatch, handler, is_swallowed
):
    playthrough, window, seen = walked_three_steps(pilot), pilot.window, []
    monkeypatch.setattr(pilot.view, "key" if handler == "on_key_press" else "tick", broken)

    def fail():
        return pilot.send("on_key_press", key.UP, 0) if handler == "on_key_press" else window.run_frame(0)

    def run():
        if not (data / "clew.log").exists():
            ctypes.CFUNCTYPE(None)(fail)() if is_swallowed else fail()
        pyglet.clock.tick()
        seen.append((pilot.view_name, saved_run(open_store(), playthrough.stage, playthrough.table).steps))

    monkeypatch.setattr(window, "run", run)
    event_loop.run()
    assert seen == [("PathNoticeView", 3)] and "a slip" in (data / "clew.log").read_text()


def test_errors_that_keep_coming_end_the_game_with_the_log_s_place(pilot, pyglet, event_loop, monkeypatch):
    def run():
        pyglet.clock.tick()
        broken()

    monkeypatch.setattr(pilot.window, "run", run)
    monkeypatch.setattr(pyglet.app, "event_loop", MagicMock())
    with pytest.raises(ClewError, match=r"clew\.log"):
        event_loop.run()


def test_a_pad_is_ignored_while_another_program_is_in_front(pilot, monkeypatch):
    monkeypatch.setattr(pilot.window.gamepads, "_pads", {})
    walked_three_steps(pilot)
    pilot.send("on_deactivate")
    pilot.wait(0.5)
    pilot.window.gamepads.on_button_press("pad", "start")
    assert pilot.view_name == "PauseView"
    pilot.send("on_activate")
    pilot.window.gamepads.on_button_press("pad", "start")
    assert pilot.view_name == "PlayView"


def test_a_digital_trigger_runs(pilot):
    from game.shell.input.gamepad import Gamepads

    presses = []
    pads = Gamepads(lambda _, __, is_running: presses.append(is_running), lambda *_: None, lambda: None)
    for handle in (pads.on_button_press, pads.on_button_release):
        handle("pad", "righttrigger")
        for x in (1, 0):
            pads.on_dpad_motion("pad", SimpleNamespace(x=x, y=0))
    assert presses == [True, False]


def test_a_touchpad_s_fractions_add_up_to_a_page(pilot):
    pilot.view._pages = 3
    for _ in range(9):
        pilot.send("on_mouse_scroll", 0, 0, 0, -0.125)
    assert pilot.view.page == 1


@pytest.mark.parametrize("offered", [["text/uri-list"], ["text/plain", "UTF8_STRING", "text/uri-list"], ["text/plain"]])
def test_a_drag_with_few_types_is_understood(pilot, offered):
    from pyglet.libs.x11 import xlib

    window, event = pilot.window, xlib.XEvent()
    event.xclient.type, event.xclient.format = xlib.ClientMessage, 32
    event.xclient.display = ctypes.cast(window._x_display, ctypes.POINTER(xlib.Display))
    event.xclient.window, event.xclient.message_type = window._window, window._xdnd_atoms["XdndEnter"]
    atoms = [xlib.XInternAtom(window._x_display, name.encode(), False) for name in offered]
    for place, value in enumerate([window._window, 5 << 24, *atoms]):
        event.xclient.data.l[place] = value
    window._xdnd_format = "unheard"
    xlib.XSendEvent(window._x_display, window._window, False, xlib.NoEventMask, ctypes.byref(event))
    xlib.XSync(window._x_display, False)
    window.dispatch_events()
    assert window._xdnd_format == (window._xdnd_atoms["text/uri-list"] if "text/uri-list" in offered else None)


def test_another_program_is_given_all_of_some_chinese_that_was_copied(pilot):
    from pyglet.libs.x11 import xlib

    window, event = pilot.window, xlib.XEvent()
    window.set_clipboard_text("小明")
    request = event.xselectionrequest
    request.selection = window._clipboard_atom
    request.requestor, request.target, request.property = window._window, window._utf8_atom, window._clipboard_atom
    window._event_selection_request(event)
    data, count, _ = window.get_single_property(window._window, window._clipboard_atom, window._utf8_atom)
    assert bytes(data[:count]).decode() == "小明" and window.get_clipboard_text() == "小明"


@pytest.mark.parametrize("size", [(1600, 900), (1440, 810), (1366, 768), (1001, 743)])
def test_nothing_of_the_last_frame_shows_through(pilot, size):
    import arcade

    walked_three_steps(pilot)
    pilot.resize(*size)
    pilot.settle(1)
    frames = []
    for left_over in ((255, 0, 255), (0, 255, 0)):
        pilot.window.ctx.screen.clear(color=left_over, viewport=(0, 0, *size))
        pilot.view.on_draw()
        frames.append(np.asarray(arcade.get_image().convert("RGB")).astype(int))
    assert not np.flatnonzero((abs(frames[0] - frames[1]) > 8).any(axis=(1, 2))).tolist()


def test_no_shader_has_a_smoothstep_with_its_edges_reversed():
    sources = "".join(path.read_text() for path in (ROOT / "game/graphics/shaders").iterdir())
    edges = re.findall(r"smoothstep\((-?[\d.]+), (-?[\d.]+),", sources)
    assert len(edges) > 5 and all(float(low) < float(high) for low, high in edges)
