"""How the puzzle search judges a board when it makes a new puzzle."""

from dataclasses import replace

from game.making.boards.assembly import kind_of, pieces_of
from game.making.puzzles.candidates import Candidate, CandidateSolver
from game.making.puzzles.request import PuzzleRequest
from game.rules.level import Level
from game.rules.mechanic import Mechanic
from game.rules.placed import Form
from game.rules.search import Route, walk, winning_route
from game.rules.sketch import Sketch

_IDLE_PENALTY = 1000  # for each mechanic that the best route doesn't need


def acts_as_walls(level: Level, mechanic: Mechanic, route: Route) -> bool:
    """Whether this route would still win if the mechanic were gone, with a plain wall where each of its gates is."""
    pieces = [piece for piece in pieces_of(level) if piece.mechanic == mechanic.name]
    gates = [piece.cells for piece in pieces if kind_of(piece).form is Form.GAP]
    if not gates:
        return False
    grid, passages = level.maze.grid, level.maze.passages.copy()
    for gate in gates:
        for cell, other in (gate, gate[::-1]):
            passages[cell] &= 0xFF ^ (1 << grid.side_towards(cell, other))
    walled = Level(replace(level.maze, passages=passages), level.without(mechanic.name).mechanics)
    return winning_route(walled, route.moves) is not None


class NewPuzzleObjective:
    """The request's own score, with a heavy penalty for each mechanic that is missing or that makes no difference."""

    def __init__(self, request: PuzzleRequest, solver: CandidateSolver) -> None:
        self._request, self._solver = request, solver
        self._mechanic_count = len(request.ruled_kinds)

    def score(self, candidate: Candidate[Sketch]) -> int:
        return self._request.score(candidate)

    def penalty(self, candidate: Candidate[Sketch]) -> int:
        missing = max(0, self._mechanic_count - len(candidate.level.mechanics))
        idle = sum(self._is_idle(candidate, mechanic) for mechanic in candidate.level.mechanics)
        return _IDLE_PENALTY * (missing + idle)

    def _is_idle(self, candidate: Candidate[Sketch], mechanic: Mechanic) -> bool:
        # A mechanic that wasn't asked for may act as walls, since `finish` turns its gates into real ones.
        is_asked_for = mechanic.name in self._request.mechanics
        if is_asked_for and acts_as_walls(candidate.level, mechanic, candidate.route):
            return True
        if self._mechanic_count == 1 and candidate.setbacks:  # Nothing else can have caused the setbacks.
            return False
        return self._solver.is_idle(candidate, mechanic)

    def is_as_good(self, simpler: Candidate[Sketch], candidate: Candidate[Sketch]) -> bool:
        if len(simpler.level.mechanics) != len(candidate.level.mechanics):
            return False
        if simpler.route.cost != candidate.route.cost or simpler.setbacks < candidate.setbacks:
            return False
        if not simpler.level.is_won(walk(simpler.level, candidate.route.moves)[-1].state):
            return False
        penalty = self.penalty(simpler)
        return not penalty or penalty <= self.penalty(candidate)
