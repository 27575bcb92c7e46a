"""Where the bundled program begins."""

import ctypes
import multiprocessing
import os
import sys
from collections.abc import MutableMapping

_ERROR_ICON = 0x10


def restore_library_path(environment: MutableMapping[str, str]) -> None:
    """Or a file manager or a PDF viewer would load our libraries. This process read the path as it began."""
    if "LD_LIBRARY_PATH_ORIG" in environment:
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG")
    else:
        environment.pop("LD_LIBRARY_PATH", None)


def start() -> None:
    if sys.platform == "linux":
        restore_library_path(os.environ)
        # The Lab starts this program again to run a student's code. That copy must set the path up for itself.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    has_console = sys.stderr is not None
    if not has_console:
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()  # In the Lab's second process, this does its work and never returns.
    from game.formats.svg import worker

    if sys.argv[1:2] == [worker.BUNDLE_FLAG]:
        worker.draw(*sys.argv[2:])
        return
    from game.cli import main

    try:
        main()
    except SystemExit as ending:
        if sys.platform == "win32" and not has_console and isinstance(ending.code, str):
            ctypes.windll.user32.MessageBoxW(None, ending.code, "Clew", _ERROR_ICON)
        raise


if __name__ == "__main__":
    start()
