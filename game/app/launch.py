"""Opens the window, or says why it can't. Arcade is imported here, where a failure to load it can be explained."""

import gc
import logging
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.errors import ClewError
from game.language import tr
from game.maze.stand_ins import allow_stand_ins
from game.shell.languages import speak_on_screen
from game.storage.store import Store

if TYPE_CHECKING:
    from game.app.navigation import Navigation
    from game.shell.window import GameWindow

Opening = Callable[["Navigation"], object]  # An opening says where to go from the main menu.


def open_window(store: Store, full_screen: bool = False) -> tuple["GameWindow", "Navigation"]:
    # Each OpenGL call gives up the GIL. With the default of 5 ms, a busy worker would stall every frame.
    sys.setswitchinterval(0.0001)
    try:
        import pyglet

        pyglet.options.debug_gl = False
        import arcade

    except (ImportError, OSError, AttributeError) as error:
        raise ClewError(
            tr(
                "OpenGL can't be loaded ({error}). On Debian or Ubuntu: apt install libgl1 libglu1-mesa libegl1",
                error=error,
            )
        ) from None
    from game.app.navigation import Navigation
    from game.shell.platform import desktop_window
    from game.shell.window import GameWindow

    desktop_window.choose_scaling()
    desktop_window.mend_scrolling()
    desktop_window.claim_taskbar_button()
    try:
        window = GameWindow(store, full_screen)
    except Exception as error:
        # These classes live in modules that import only on their own platform.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise ClewError(
                tr(
                    "There is no display to open a window on. Start Clew from a desktop, or set DISPLAY. "
                    "'clew generate', 'export' and 'solve' work without one."
                )
            ) from None
        if kind in ("ContextException", "ConfigException", "NoSuchConfigException") or isinstance(
            error, arcade.application.NoOpenGLException
        ):
            raise ClewError(
                tr("Clew needs OpenGL 3.3 or newer. Update your graphics driver, or install Mesa.")
            ) from None
        raise
    window.go = navigation = Navigation(window)
    return window, navigation


def launch(windowed: bool, opening: Opening | None = None) -> None:
    logging.getLogger("game").addHandler(logging.NullHandler())
    gc.disable()  # Start-up makes many lasting objects and little garbage, so collecting would only slow it.
    allow_stand_ins()
    store = Store()
    try:
        if problem := speak_on_screen(store.settings.language):
            store.notices.append(problem)
        # Migrating an earlier release's data takes a moment, in which an open window would look frozen.
        _ = store.results.all
        window, go = open_window(store, store.settings.full_screen and not windowed)
        go.home()
        if opening:
            opening(go)
        window.gamepads.watch()
        gc.freeze()  # Otherwise each full collection spends several frames on the libraries' own objects.
        gc.enable()
        from game.app.event_loop import EventLoop  # It needs Arcade, which is only now loaded.

        EventLoop(window, go.menu).run()
    finally:
        gc.enable()
        is_saved = store.close()
    if not is_saved:
        raise ClewError(
            tr(
                "The latest progress could not be saved in {folder}. What was saved before is intact.",
                folder=store.folder,
            )
        )
