"""Runs a Python file to get its `solve` and `carve`. Only a file that the user has named may be given to this."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType

from game.errors import plain, system_words
from game.language import tr
from game.maze.own.mistakes import Mistake, MistakeError, MistakeKind, TimeUp, mistake_from
from game.maze.own.stepping import OwnFunction

MAX_SOURCE_BYTES = 1_000_000
_MODULE = "clew_own_code"  # It is not "__main__", so what the file keeps for running as a script is skipped.


@dataclass(frozen=True)
class OwnFile:
    path: Path
    lines: tuple[str, ...]
    solve: OwnFunction | None
    carve: OwnFunction | None


def names_python_file(words: str) -> bool:
    return words.strip().lower().endswith(".py")


def _refusal(path: Path, message: str, line: int | None = None) -> MistakeError:
    return MistakeError(Mistake(MistakeKind.BAD_FILE, message, line=line), str(path))


def read_source(path: Path) -> str:
    """The file's text, decoded as Python does, with plain newlines. Nothing is run."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise _refusal(path, system_words(error)) from None
    if len(data) > MAX_SOURCE_BYTES:
        raise _refusal(path, tr("A Python file can have {limit:,} bytes at most.", limit=MAX_SOURCE_BYTES))
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError):
        raise _refusal(path, tr("Python can't read this file's text. Save it as UTF-8.")) from None


def _compiled(source: str, path: Path) -> CodeType:
    try:
        return compile(source, str(path.resolve()), "exec", dont_inherit=True)
    except SyntaxError as error:
        raise _refusal(path, f"{type(error).__name__}: {plain(error.msg)}", error.lineno) from None
    except (ValueError, RecursionError, MemoryError) as error:  # a null byte, or brackets nested too deeply
        raise _refusal(path, f"{type(error).__name__}: {error}") from None


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Let the file import those beside it, as a script can, without leaving a __pycache__ there."""
    was_off, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.append(str(folder))  # It goes last, so that a neighbour called random.py or queue.py hides nothing.
    try:
        yield
    finally:
        sys.dont_write_bytecode = was_off
        if str(folder) in sys.path:
            sys.path.remove(str(folder))


def _own_function(module: ModuleType, name: str) -> OwnFunction | None:
    function = getattr(module, name, None)
    is_clews = str(getattr(function, "__module__", "")).startswith("game.maze.")  # from game.maze import solve
    return function if callable(function) and not is_clews else None


def load_file(path: Path) -> OwnFile:
    """Run the file afresh. Whatever goes wrong is a MistakeError, whose `mistake` has the line."""
    source = read_source(path)
    code = _compiled(source, path)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # Dataclasses look their module up by name.
    module.__file__ = code.co_filename
    try:
        with _importing_from(Path(code.co_filename).parent):
            exec(code, vars(module))
    except (Exception, SystemExit, TimeUp) as error:
        raise MistakeError(mistake_from(error, code.co_filename), str(path)) from error
    solve, carve = _own_function(module, "solve"), _own_function(module, "carve")
    if not (solve or carve):
        raise _refusal(path, tr("It needs a function called solve(maze), or one called carve(maze, random)."))
    return OwnFile(path, tuple(source.removesuffix("\n").split("\n")), solve, carve)
