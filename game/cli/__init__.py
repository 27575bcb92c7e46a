"""The `clew` command. It only wires the other layers together."""

import atexit
import gc
import io
import os
import sys

import typer

from game.cli import generate_and_export as making
from game.cli import puzzle as puzzles
from game.cli import scores
from game.cli import solve_and_check as inspecting
from game.cli import window_commands as windows
from game.cli.help_pages import TranslatedGroup, summary_of
from game.cli.terminal import choose_terminal_language
from game.cli.wildcards import ExpandingCommand
from game.errors import ClewError, located, plain, system_words
from game.language import sentences, tr, tr_as

app = typer.Typer(cls=TranslatedGroup, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(windows.start)
for command in (
    windows.play,
    windows.arcade,
    windows.edit,
    windows.lab,
    making.generate,
    making.export,
    puzzles.puzzle,
    inspecting.solve,
    inspecting.check,
    scores.scores,
    windows.replay,
):
    app.command(cls=ExpandingCommand, short_help=summary_of(command))(command)


def _run() -> int | str:
    """Run the command, and return its exit status or the message to fail with."""
    try:
        choose_terminal_language()
        return app(prog_name="clew", standalone_mode=False, windows_expand_args=False) or 0
    except typer.TyperException as error:
        return sentences(error.format_message(), tr("See 'clew --help'."))
    except ClewError as error:
        return str(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Otherwise Python complains again as it exits.
        return 1
    except OSError as error:
        return located(error.filename or tr_as("what a command prints", "Output"), system_words(error))
    except MemoryError:
        return tr("There is not enough memory for that. Try a smaller maze.")
    except Exception as error:
        from game.storage.crash_log import log_crash

        return log_crash(error)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may have letters that this locale can't encode.
    # Otherwise Python spends a third of a second collecting the libraries' objects as it exits.
    atexit.register(gc.freeze)
    outcome = _run()
    sys.exit(f"clew: {plain(outcome)}" if isinstance(outcome, str) else outcome)
