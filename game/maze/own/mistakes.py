"""What can be wrong with a user's own algorithm, as data that can be shown on the maze or sent between processes."""

import traceback
from dataclasses import dataclass
from enum import Enum, auto

from game.errors import ClewError, located, plain
from game.language import tr

_LONGEST_MESSAGE = 300  # of an exception, in characters


class MistakeKind(Enum):
    """Each comment says what the mistake's `cells` are. With no comment, they are the last cell yielded, if any."""

    BAD_FILE = auto()  # none. It can't be read or compiled, or lacks the function
    EXCEPTION = auto()
    WRONG_PARAMETERS = auto()
    NO_YIELD = auto()
    ENDLESS = auto()
    NOT_A_CELL = auto()
    OUTSIDE = auto()  # the cell that it left the maze from
    NOT_NEIGHBOURS = auto()  # the two cells
    LOOP = auto()  # the loop in order. The passage from the last to the first closed it
    UNREACHED = auto()  # all that are cut off from the largest part
    THROUGH_WALL = auto()  # the cells on each side of the wall
    WRONG_ENDS = auto()  # the path's end, then where it should be
    MISSED_ROUTE = auto()  # the shortest path
    NOT_SHORTEST = auto()  # the shortest path


@dataclass(frozen=True)
class Mistake:
    kind: MistakeKind
    message: str  # whole sentences in the current language, which don't name the line
    cells: tuple[int, ...] = ()
    line: int | None = None  # in the user's file, from 1
    tick: int = 0  # how many steps of the trace had been taken

    @property
    def is_lawful(self) -> bool:
        """A maze with a loop is still a maze, and a longer path is still a path."""
        return self.kind in (MistakeKind.LOOP, MistakeKind.NOT_SHORTEST)

    def in_words(self, file: str) -> str:
        place = file if self.line is None else tr("{file}, line {line}", file=file, line=self.line)
        return located(place, self.message)


class MistakeError(ClewError):
    """A mistake that leaves no result."""

    def __init__(self, mistake: Mistake, file: str) -> None:
        super().__init__(mistake.in_words(file))
        self.mistake, self.file = mistake, file

    def __reduce__(self) -> tuple[type["MistakeError"], tuple[Mistake, str]]:
        return type(self), (self.mistake, self.file)


class TimeUp(BaseException):
    """Raise this in a user's running code, as from a signal handler, to stop it. `except Exception` lets it pass."""


def mistake_from(error: BaseException, file: str, cells: tuple[int, ...] = (), tick: int = 0) -> Mistake:
    """The mistake that an exception amounts to, at the deepest line of the user's file that it passed through."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    line = lines[-1] if lines else None
    if isinstance(error, TimeUp):
        message = tr("It ran for too long, and was stopped. Look for a loop that never ends.")
        return Mistake(MistakeKind.ENDLESS, message, cells, line, tick)
    name, words = type(error).__name__, plain(str(error))[:_LONGEST_MESSAGE]
    return Mistake(MistakeKind.EXCEPTION, f"{name}: {words}" if words else name, cells, line, tick)
