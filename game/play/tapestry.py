"""A tapestry has a patch for each of some puzzles. It is never stored, but read from results and their replays."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.errors import ClewError
from game.rules.run import Run
from game.storage.results.records import Result
from game.storage.store import Store


class Patch(NamedTuple):
    stars: int = 0  # the most that the player has won there; 0 while the patch is empty
    wins: int = 0
    run: Run | None = None  # their latest win, unless its replay is gone


class Tapestry(NamedTuple):
    theme: str
    patches: list[Patch]
    fresh: int | None = None  # the patch that has just been won, and has yet to be stitched in

    @property
    def stitched(self) -> int:
        return sum(patch.stars > 0 for patch in self.patches)

    @property
    def has_grown(self) -> bool:
        """Whether the fresh patch fills an empty place, and doesn't just replace an earlier win."""
        return self.fresh is not None and self.patches[self.fresh].wins == 1

    @property
    def is_complete(self) -> bool:
        return self.stitched == len(self.patches)


def stored_patch(store: Store, wins: Sequence[Result]) -> Patch:
    """`wins` are one player's in one level, the latest last. This reads files, so call it off the drawing thread."""
    stars = max((win.stars for win in wins), default=0)
    for win in reversed(wins):
        with suppress(ClewError):  # A damaged replay is as good as gone.
            if replay := store.results.replay(win):
                run = replay.log.played(replay.level_as_played(replay.stage().level))
                return Patch(stars, len(wins), run)
    return Patch(stars, len(wins))
