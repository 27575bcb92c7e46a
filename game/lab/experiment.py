"""What the Lab is showing: one to four traces on one timeline. Nothing here draws.

A learner reads "tick" for a step of a trace, so that a "step" is only ever a move along a path.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, partial

import numpy as np

from game.lab.own_run import OwnRun
from game.language import phrase, tr
from game.making.recipes.recipe import Recipe
from game.maze import GENERATORS, NONE, SOLVERS, Maze, Solution, solve
from game.maze.agenda import AgendaReader
from game.maze.algorithm import Algorithm
from game.maze.jit import Cells
from game.maze.playback import Playback
from game.maze.set_colours import colour_sets
from game.maze.solvers.base import Solver
from game.maze.trace import Mark, Op, record

MAX_CELLS = 100_000
MAX_SMALL_CELLS = 1000  # A maze's stack or queue is shown only up to this size.
MAX_LANES = 4
SET_PALETTE = 12  # This many colours can easily be told apart.
_STRAIGHT_THROUGH = 0b0101, 0b1010  # These are the two pairs of opposite sides of a square.
_USUAL_RUN = 15  # seconds
PLAIN, SLOW = 2, 6  # Plain ground costs at most 2, and the slow ground that the Lab paints costs 6.

YOU = Solver(
    name="you",
    title=phrase("You"),
    good_for=phrase("Your own route, step by step. The solvers know only the walls and the ground."),
    pseudocode=(phrase("look at the maze"), phrase("until at the exit:"), phrase("  take your best guess")),
    legend={Mark.VISITED: phrase("Walked"), Mark.RETREATED: phrase("Walked again")},
    run=SOLVERS["bfs"].run,
)


class Statistic(StrEnum):
    TICKS = phrase("Ticks")
    FRONTIER = phrase("Frontier")
    SETS = phrase("Sets")
    VISITED = phrase("Visited")
    DEAD_ENDS = phrase("Dead ends")
    LENGTH = phrase("Path length")
    COST = phrase("Path cost")


Statistics = dict[Statistic, int | str]  # A string stands in for a figure that isn't known.


@dataclass(frozen=True)
class Lane:
    """One algorithm's run, which the Lab shows beside up to three others."""

    playback: Playback
    solution: Solution | None = None  # A generator has no solution.
    failure: str = ""
    own: OwnRun | None = None  # Only a student's own algorithm has this.
    bias: int | None = None  # This is a percentage, and is set only in a race whose lanes differ in it.

    @property
    def algorithm(self) -> Algorithm:
        return self.playback.algorithm

    @property
    def title(self) -> str:
        title = tr(self.algorithm.title)
        return title if self.bias is None else f"{title} {self.bias}%"

    @cached_property
    def agenda(self) -> AgendaReader | None:
        """The algorithm's stack or queue, if it has one and the maze is small."""
        if self.playback.maze.cells > MAX_SMALL_CELLS:
            return None
        reader = AgendaReader(self.playback)
        return reader if reader.is_used else None

    @cached_property
    def set_colours(self) -> Cells | None:
        return colour_sets(self.playback, SET_PALETTE) if self.algorithm.shows_sets else None

    @cached_property
    def tests_walls(self) -> bool:
        return bool((self.playback.trace[:, 0] == Op.TEST).any())

    def count_straights(self) -> int:
        """Count the cells that a passage runs straight through, on a square grid."""
        return int(np.isin(self.playback.workings.passages, _STRAIGHT_THROUGH).sum())

    def _count_frontier(self) -> int:
        if self.solution and (agenda := self.agenda):  # The figure must agree with the strip that shows these.
            return len({entry.cell for entry in set(agenda.entries()) - agenda.outdated()})
        marks = np.bincount(self.playback.workings.marks, minlength=len(Mark))
        frontier = marks[Mark.FRONTIER]
        # With no frontier, its stack or its walk is the nearest equivalent.
        if Mark.FRONTIER not in self.algorithm.legend:
            frontier += marks[Mark.ACTIVE]
        return int(frontier)

    def counts(self) -> Statistics:
        playback, workings = self.playback, self.playback.workings
        counts: Statistics = {Statistic.TICKS: playback.position}
        if self.algorithm.starts_in_sets:
            counts[Statistic.SETS] = playback.count_sets()
        elif not self.own:  # A student's code doesn't say what its frontier is.
            counts[Statistic.FRONTIER] = self._count_frontier()
        counts[Statistic.VISITED] = int(np.count_nonzero(workings.first_visits != NONE))
        counts[Statistic.DEAD_ENDS] = int(np.count_nonzero(np.bitwise_count(workings.passages) == 1))
        if solution := self.solution:
            if not playback.is_finished:
                counts[Statistic.LENGTH] = counts[Statistic.COST] = "–"
            elif solution.steps is None or solution.cost is None:
                counts[Statistic.LENGTH] = counts[Statistic.COST] = self.failure
            else:
                counts[Statistic.LENGTH], counts[Statistic.COST] = solution.steps, solution.cost
        return counts


def generator_lane(recipe: Recipe, name: str) -> Lane:
    return Lane(Playback(GENERATORS[name], *record(replace(recipe, algorithm=name).maze)))


def solver_lane(maze: Maze, name: str) -> Lane:
    solution, trace = record(partial(solve, maze, name))
    failure = ""
    if not solution.found:
        failure = tr("Gave up") if solve(maze).found else tr("No route")
    return Lane(Playback(SOLVERS[name], maze, trace), solution, failure)


def route_lane(maze: Maze, trail: list[int], steps: int, cost: int) -> Lane:
    """Make a lane that plays a player's route as if it were a solver's trace."""
    cells = np.array(trail, np.int32)
    trace = np.empty((len(cells), 2, 3), np.int32)  # Each cell has two rows: a mark, and then a step.
    trace[:, 0], trace[:, 1] = (Op.MARK, 0, Mark.RETREATED), (Op.STEP, 0, 2)
    trace[:, :, 1] = cells[:, None]
    _, first_visits = np.unique(cells, return_index=True)
    trace[first_visits, 0, 2] = Mark.VISITED
    return Lane(Playback(YOU, maze, trace.reshape(-1, 3)), Solution(cells[: steps + 1], cost, len(set(trail))))


class Experiment:
    def __init__(self, lanes: list[Lane]) -> None:
        self.lanes = lanes
        self.steps = max(lane.playback.steps for lane in lanes)
        self.speed = max(1.0, self.steps / _USUAL_RUN)  # ticks a second
        self.is_playing = True
        self._position = 0.0
        for lane in lanes:  # Calling these now compiles their kernels off the drawing thread.
            lane.playback.seek(0)
            lane.playback.roots()
            _ = lane.agenda, lane.set_colours, lane.tests_walls
            lane.playback.maze.distances()

    @property
    def position(self) -> int:
        return int(self._position)

    @property
    def is_finished(self) -> bool:
        return self.position == self.steps

    def seek(self, position: float) -> None:
        self._position = max(0.0, min(self.steps, position))
        for lane in self.lanes:
            lane.playback.seek(self.position)

    def step(self, by: int) -> None:
        self.is_playing = False
        self.seek(self.position + by)

    def toggle(self) -> None:
        self.is_playing = not self.is_playing or self.is_finished
        if self.is_finished:
            self.seek(0)

    def change_speed(self, by: int) -> None:
        self.speed = max(1.0, min(float(self.steps), self.speed * 2.0**by))

    def update(self, seconds: float) -> None:
        if self.is_playing:
            self.seek(self._position + self.speed * seconds)
            self.is_playing = not self.is_finished
