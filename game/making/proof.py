"""A level together with what is known about it: its par, its yardstick for stars, and its effort."""

import math
from functools import cached_property
from statistics import median_high

from game.errors import ClewError
from game.making.simulated_player import simulate
from game.rules.level import Level
from game.rules.mechanics.fog import Fog
from game.rules.mechanics.treasure import Treasure
from game.rules.run import Run
from game.rules.scoring import Rating, score, star_limits, stars
from game.rules.search import Search

_EFFORT_PER_DELAY = 2  # for each turn that enemies and traps add to par
_EFFORT_PER_SEARCH = 3  # times the root of the situations that the search had to weigh


def _obstacle(level: Level) -> str:
    for mechanic in level.mechanics:
        if mechanic.bears_on_route and Search(level.without(mechanic)).best():
            return f"there is no way past its {mechanic.name}. Change that, or open another route"
    return "no route reaches an exit"


class Proof:
    def __init__(self, level: Level) -> None:
        self.level, self.search = level, Search(level)
        best = self.search.best()
        if best is None:
            raise ClewError(f"This level can't be won: {_obstacle(level)}.")
        self.best, self.par = best, best.cost

    @property
    def _delay(self) -> int:
        return self.par - (self.search.chart.to_go[0] or 0) if self.level.is_timed else 0

    @cached_property
    def yardstick(self) -> int:
        """The cost that stars are judged by. Under fog, par needs a map that the player hasn't got."""
        if not self.level.find(Fog):
            return self.par
        return max(self.par, median_high(cost for _, cost in simulate(self.search)) + self._delay)

    @cached_property
    def detour(self) -> int:
        """What a treasure costs to fetch, on average."""
        maze, treasure = self.level.maze, self.level.find(Treasure)
        if not treasure or not treasure.places:
            return 0
        out, home = maze.distances(), maze.distances(self.best.cells[-1])
        extra = sum(max(0, int(out[cell] + home[cell] - home[maze.start])) for cell in treasure.places)
        return -(-extra * self.par // (len(treasure.places) * len(self.best.moves)))

    def effort(self, seed: int = 0) -> int:
        """The simulated player's mean steps, and for a puzzle, more for the search that it needs."""
        walks = simulate(self.search, seed)
        effort = sum(steps for steps, _ in walks) // len(walks)
        if self.level.is_timed:
            weighed = max(0, self.best.searched - len(self.best.moves))
            effort += _EFFORT_PER_DELAY * self._delay + _EFFORT_PER_SEARCH * math.isqrt(weighed)
        return effort

    def rate(self, run: Run) -> Rating:
        limit = star_limits(self)[0] + run.tally.treasure * self.detour
        return Rating(score(self, run.tally), stars(self, run.tally), limit)
