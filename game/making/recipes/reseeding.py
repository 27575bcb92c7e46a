"""Moving on to another seed when a generated level has a gem that nobody can win with.

Gems are placed without regard to enemies, so a guard may have one to himself. That can't be mended where they are
placed, because a share code or a level file must go on building what it always has. So whatever makes a new level tries
further seeds instead, and the level's code holds the seed that was used.
"""

from collections.abc import Callable

from game.errors import ClewError
from game.language import tr
from game.making.checks.problems import has_lost_prizes
from game.making.recipes.progression import ChosenLevel
from game.maze.rng import derive

_MAX_SEEDS = 40


def with_fetchable_gems(make: Callable[[int], ChosenLevel], seed: int) -> ChosenLevel:
    """Call `make` with this seed, and then with seeds derived from it, until no gem is out of reach."""
    choice = make(seed)
    if not has_lost_prizes(choice.level):
        return choice
    for attempt in range(1, _MAX_SEEDS):
        try:
            choice = make(derive(seed, f"gems {attempt}") % 10**6)
        except ClewError:  # This seed leaves no room for the mechanics.
            continue
        if not has_lost_prizes(choice.level):
            return choice
    raise ClewError(tr("No maze was found in which every gem can be fetched. Try fewer gems or fewer mechanics."))
