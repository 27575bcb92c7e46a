"""How large a maze may be for play, and for the mechanics that bear on its route."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.errors import ClewError
from game.language import tr
from game.maze.grid import sizes_checked_by
from game.maze.shapes.base import Shape
from game.rules.mechanic import Mechanic, Role

MAX_PLAY_CELLS = 4_000_000
MAX_RULED_CELLS = 10_000  # for a level with any mechanic that bears on its route


class TooLargeToPlayError(ClewError):
    """The maze is too large to play, though it can still be solved and exported."""


def check_playable(shape: Shape, floors: int) -> None:
    if shape.slots * floors > MAX_PLAY_CELLS:
        raise TooLargeToPlayError(
            tr(
                "A maze to play can have up to {max_play_cells:,} cells, counting every floor.",
                max_play_cells=MAX_PLAY_CELLS,
            )
        )


@contextmanager
def only_playable() -> Iterator[None]:
    """Refuse a maze too large to play before time and memory are spent on it. It can decorate a function too."""
    with sizes_checked_by(check_playable):
        yield


def check_ruled_size(cells: int, kinds: Iterable[type[Mechanic]]) -> None:
    ruled = [kind.name for kind in kinds if kind.role is not Role.EXTRA]
    if ruled and cells > MAX_RULED_CELLS:
        raise ClewError(
            tr(
                "A level with {ruled} can have up to {max_ruled_cells:,} cells. This has {cells:,}.",
                ruled=ruled[0],
                max_ruled_cells=MAX_RULED_CELLS,
                cells=cells,
            )
        )
