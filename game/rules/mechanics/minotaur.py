"""The Minotaur takes two steps to your one, but only ever toward you. The state is its cell."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Self

from game.maze import Grid, Maze
from game.rules.mechanic import Drawing, Event, Layer, Marker, Mechanic, MisdrawnError, Site, Turn

_STEPS = 2
_TRIES = 10
_ROUNDING = 5000  # in squared thousandths: a step that gains less than this gains nothing


@lru_cache(maxsize=2)
def _points(grid: Grid) -> list[tuple[int, int]]:
    # Whole thousandths of a cell, so that no float decides a chase.
    return [(round(x * 1000), round(y * 1000)) for x, y in grid.centres(range(grid.cells)).tolist()]


def _chase(cell: int, turn: Turn) -> int:
    """Of the steps that bring it nearer, the one that goes most across. It never takes stairs."""
    maze, points = turn.maze, _points(turn.maze.grid)
    if maze.grid.floor_of(cell) != maze.grid.floor_of(turn.cell):
        return cell
    (x, y), (prey_x, prey_y) = points[cell], points[turn.cell]
    gap = (prey_x - x) ** 2 + (prey_y - y) ** 2
    best = (-1, 0, cell)
    for beyond in maze.beyond(cell):
        to_x, to_y = points[beyond]
        gain = gap - (prey_x - to_x) ** 2 - (prey_y - to_y) ** 2
        if gain > _ROUNDING and turn.allows(cell, beyond):
            best = max(best, (abs(to_x - x), gain, beyond))
    return best[2]


@dataclass(frozen=True)
class Minotaur(Mechanic):
    lair: int

    name = "minotaur"
    title = "The Minotaur"
    rule = "He takes two steps to your one: only toward you, and sideways first. Trap him behind a wall."
    letters = "M"
    legend: ClassVar = {"minotaur": "Minotaur: two steps toward you a turn, sideways first"}
    is_timed = True
    braid = 70

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        # He starts on or beside the route, wherever he forces the longest way round.
        near = {beyond: None for cell in site.route_cells[3:] for beyond in site.maze.beyond(cell)}
        trials = [cls(cell) for cell in site.rng.shuffled(site.free(near))[:_TRIES]]
        pars = [site.par_with(trial) or 0 for trial in trials]
        return trials[pars.index(max(pars))] if any(pars) else None

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        if len(drawing["M"]) > 1:
            raise MisdrawnError(drawing["M"][1], "there is only one Minotaur. Draw 'M' once.")
        return cls(drawing["M"][0])

    def begin(self) -> int:
        return self.lair

    def markers(self, own: int) -> list[Marker]:
        return [Marker("minotaur", own, Layer.ACTOR)]

    def on_enter(self, own: int, turn: Turn) -> int:
        if own == turn.cell:
            turn.catch("the Minotaur")
        return own

    def on_turn(self, own: int, turn: Turn) -> int:
        for _ in range(_STEPS):
            if own != turn.cell and (beyond := _chase(own, turn)) != own:
                own = beyond
                turn.events.append(Event("minotaur", own))
        return self.on_enter(own, turn)
