"""Moving on to another seed when a generated level can't be won, or has a gem that nobody can win with.

Gems are placed without regard to enemies, so a guard may have one to himself. And pieces are placed under format 2's
rules, so the only route may lead through an enemy that stands on a portal. Neither can be mended where pieces are
placed, because a share code or a level file must go on building what it always has. So whatever makes a new level tries
further seeds instead, and the level's code holds the seed that was used.
"""

from collections.abc import Callable

from game.errors import ClewError
from game.language import tr
from game.making.checks.problems import has_lost_prizes
from game.making.recipes.progression import ChosenLevel
from game.maze.rng import derive
from game.rules.chart import MAX_STATES
from game.rules.level import Level
from game.rules.search import Search
from game.rules.work_limit import giving_up_after

_MAX_SEEDS = 40


def _is_faulty(level: Level) -> bool:
    if level.differs_in_format_2:  # Any other level was shown to be winnable as its pieces were placed.
        with giving_up_after(MAX_STATES):
            if Search(level).best() is None:
                return True
    return has_lost_prizes(level)


def first_winnable(make: Callable[[int], ChosenLevel], seed: int) -> ChosenLevel:
    """Call `make` with this seed, and then with seeds derived from it, until the exit and every gem can be reached."""
    choice = make(seed)
    if not _is_faulty(choice.level):
        return choice
    for attempt in range(1, _MAX_SEEDS):
        try:
            choice = make(derive(seed, f"gems {attempt}") % 10**6)
        except ClewError:  # This seed leaves no room for the mechanics.
            continue
        if not _is_faulty(choice.level):
            return choice
    raise ClewError(tr("No maze was found in which every gem can be fetched. Try fewer gems or fewer mechanics."))
