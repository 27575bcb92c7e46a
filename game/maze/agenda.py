"""An algorithm's stack or queue, as it stands at one moment of a trace. It is for small mazes, and is plain Python."""

from typing import NamedTuple

import numpy as np

from game.maze.playback import Playback
from game.maze.solvers.base import Solver
from game.maze.solvers.task import estimates
from game.maze.trace import Agenda, Mark, Op

_NEWEST_FIRST = (Agenda.STACK, Agenda.LIST, Agenda.ROOM_STACK, Agenda.REGION_STACK)


class Entry(NamedTuple):
    cell: int
    detail: int  # see Agenda


class Score(NamedTuple):
    """How promising a cell is to a best-first search. A part that the search doesn't use is 0."""

    g: int  # the cost so far
    h: float  # the estimate of the rest

    @property
    def f(self) -> float:
        return self.g + self.h


class AgendaReader:
    """Keeps the agenda in step with a playback, whether that moves forward or back."""

    def __init__(self, playback: Playback) -> None:
        self._playback, algorithm = playback, playback.algorithm
        self.is_used = bool((playback.trace[:, 0] == Op.AGENDA).any())
        self.uses_g = isinstance(algorithm, Solver) and algorithm.counts_cost
        self.uses_h = isinstance(algorithm, Solver) and algorithm.needs_bounds
        self._estimates = estimates(playback.maze) if self.uses_h else np.zeros(playback.maze.cells)
        self._rewind()

    def _rewind(self) -> None:
        self._kind, self._read = Agenda.NONE, 0
        self._entries: list[Entry] = []
        self._cheapest: dict[int, int] = {}  # the least cost so far, for each cell that has been in a priority queue

    def _catch_up(self) -> None:
        played = self._playback.played
        if len(played) < self._read:
            self._rewind()
        rows = played[self._read :]
        for op, cell, value in rows[rows[:, 0] >= Op.AGENDA].tolist():
            self._apply(op, Entry(cell, value))
        self._read = len(played)

    def _apply(self, op: int, entry: Entry) -> None:
        entries, is_ranked = self._entries, self._kind == Agenda.PRIORITY_QUEUE
        if op == Op.AGENDA:
            self._kind, self._entries = Agenda(entry.detail), []
        elif op == Op.PUT:
            entries.append(entry)
            if is_ranked:
                self._cheapest[entry.cell] = entry.detail
        elif op == Op.SWAP:
            place = entries.index(entry)
            entries[place], entries[-1] = entries[-1], entries[place]
        elif is_ranked:
            entries.remove(min(other for other in entries if other.cell == entry.cell))
        else:
            entries.remove(entry)

    def score(self, entry: Entry) -> Score:
        """The score of an entry in a priority queue."""
        return Score(entry.detail if self.uses_g else 0, float(self._estimates[entry.cell]))

    def _rank(self, entry: Entry) -> tuple[float, float, Entry]:
        score = self.score(entry)
        return score.f, score.h, entry

    @property
    def kind(self) -> Agenda:
        self._catch_up()
        return self._kind

    def entries(self) -> list[Entry]:
        """The entries, beginning with the one that will be taken next."""
        if self.kind == Agenda.PRIORITY_QUEUE:
            return sorted(self._entries, key=self._rank)
        return self._entries[::-1] if self._kind in _NEWEST_FIRST else self._entries.copy()

    def outdated(self) -> set[Entry]:
        """The entries that will be skipped, because a cheaper way was found or the cell has joined the maze."""
        marks = self._playback.workings.marks
        if self.kind == Agenda.SHUFFLED_CELLS:
            return {entry for entry in self._entries if marks[entry.cell] == Mark.VISITED}
        if self._kind == Agenda.SHUFFLED_WALLS:  # Kruskal marks no cell, so each of its walls gets its turn
            beyond = self._playback.maze.grid.neighbours
            is_joined = (marks != Mark.NONE) & (self._playback.workings.passages != 0)
            return {entry for entry in self._entries if is_joined[beyond[entry]]}
        if self._kind == Agenda.PRIORITY_QUEUE:
            return {entry for entry in self._entries if entry.detail > self._cheapest[entry.cell]}
        return set()

    def scores(self) -> dict[int, Score]:
        """The best so far, for each cell that has been in a priority queue."""
        self._catch_up()
        return {cell: self.score(Entry(cell, cost)) for cell, cost in self._cheapest.items()}
