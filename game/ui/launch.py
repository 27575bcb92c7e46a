"""Opening the window, or saying why it can't be opened. Arcade is imported here, where its failure can be explained."""

import gc
import logging
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.errors import ClewError
from game.language import tr
from game.maze.stand_ins import allow_stand_ins
from game.storage.crash_log import log_crash, log_path
from game.storage.store import Store
from game.ui.languages import speak_on_screen

if TYPE_CHECKING:
    from game.ui.navigation import Navigation
    from game.ui.window import GameWindow

Opening = Callable[["Navigation"], object]  # where to go from the main menu

_MOST_CRASHES = 3


def open_window(store: Store, full_screen: bool = False) -> tuple["GameWindow", "Navigation"]:
    # Each OpenGL call gives up the GIL. With the default of 5 ms, a busy worker would stall every frame.
    sys.setswitchinterval(0.0001)
    try:
        import pyglet

        pyglet.options.debug_gl = False
        import arcade

        pyglet.options.dpi_scaling = "real"  # Arcade sets "stretch", under which the window can overflow the screen
    except (ImportError, OSError, AttributeError) as error:
        raise ClewError(
            tr(
                "OpenGL can't be loaded ({error}). On Debian or Ubuntu: apt install libgl1 libglu1-mesa libegl1",
                error=error,
            )
        ) from None
    from game.ui.navigation import Navigation
    from game.ui.window import GameWindow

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
    allow_stand_ins()
    store = Store()
    try:
        if problem := speak_on_screen(store.settings.language):
            store.notices.append(problem)
        # Migrating an earlier release's data takes a moment, in which an open window would look frozen.
        _ = store.results.all, store.saves.names(store.player)
        window, go = open_window(store, store.settings.full_screen and not windowed)
        go.home()
        if opening:
            opening(go)
        window.gamepads.watch()
        gc.freeze()  # or each full collection spends several frames on the libraries' own objects
        _run(window, go)
    finally:
        is_saved = store.close()
    if not is_saved:
        raise ClewError(
            tr(
                "The latest progress could not be saved in {folder}. What was saved before is intact.",
                folder=store.folder,
            )
        )


def _run(window: "GameWindow", go: "Navigation") -> None:
    import pyglet

    from game.ui.views.folders import PathNoticeView
    from game.ui.window import AWAKE

    def stop(*_: object) -> None:
        # The loop may be between runs, after an error, and each run forgets that it was asked to end.
        pyglet.app.event_loop.push_handlers(on_enter=pyglet.app.exit)
        pyglet.app.exit()

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    for _ in range(_MOST_CRASHES):
        try:
            window.run()
            return
        except Exception as error:
            message = log_crash(error)
        finally:
            window.hide_view()  # which is when a level saves
        saved = tr("Your game is saved.") if window.store.flush() else tr("Your latest moves could not be saved.")
        go.home()
        window.show_view(PathNoticeView(go.menu, tr("Sorry about that"), f"{saved} {message}", log_path()))
        window.set_update_rate(AWAKE)  # pyglet drops a timer whose call raised
    raise ClewError(message)
