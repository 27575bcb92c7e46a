"""Lets a command take a Python file in place of an algorithm's name. Only an option that the user typed leads here."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from game.cli.notes import print_note
from game.errors import ClewError, located
from game.language import tr
from game.maze.own.driver import OwnResult, supervised_by
from game.maze.own.loading import load_file
from game.maze.own.mistakes import MistakeKind
from game.maze.own.stepping import OwnFunction


class _FailedRunError(Exception):
    """It is no ClewError, because a search for a maze of some difficulty takes those as a reason to try again."""


@contextmanager
def own_function(words: str, name: str) -> Iterator[OwnFunction]:
    """Load the file's `solve` or `carve`, and report its mistakes as a command should.

    What the file prints goes to standard error, so that it can't spoil a maze or JSON on standard output.
    """
    path, noted = Path(words.strip()), set[MistakeKind]()
    with redirect_stdout(sys.stderr):
        file = load_file(path)
    function = file.solve if name == "solve" else file.carve
    if function is None:
        raise ClewError(located(path, tr("It has no function called {name}.", name=name)))

    def supervise(start: Callable[[], OwnResult]) -> OwnResult:
        with redirect_stdout(sys.stderr):
            run = start()
        is_in_named_file = run.file == str(path.resolve())  # It may have imported the function from another.
        place = str(path) if is_in_named_file else run.file
        if run.failure:
            raise _FailedRunError(run.failure.in_words(place))
        for mistake in run.mistakes:
            if mistake.kind not in noted:
                noted.add(mistake.kind)
                print_note(mistake.in_words(place))
        return run

    try:
        with supervised_by(supervise):
            yield function
    except _FailedRunError as error:
        raise ClewError(str(error)) from None
