"""The boards that the puzzle search tries when it makes a new puzzle."""

from collections.abc import Callable, Iterator
from functools import partial

from game.errors import ClewError
from game.making import sketch_edits as edits
from game.making.puzzles.candidates import Candidate, CandidateSolver
from game.making.puzzles.request import PuzzleRequest
from game.making.sketching import CELL_LETTERS, scatter
from game.maze import generate
from game.maze.rng import Rng
from game.rules.level import Level
from game.rules.mechanic import Layer
from game.rules.setbacks import steps_to_exit
from game.rules.sketch import Sketch


def _is_connected(level: Level) -> bool:
    return level.maze.cells not in steps_to_exit(level.ways)


class NewPuzzleEdits:
    """Changes to a new puzzle. Any wall, end or piece may move, and pieces come and go within the request's kit."""

    def __init__(self, request: PuzzleRequest, first: Sketch | None, solver: CandidateSolver, rng: Rng) -> None:
        self._request, self._first, self._solver, self._rng = request, first, solver, rng
        self._kinds = request.ruled_kinds
        self._has_proposed = False
        if first:
            self._blank = first.maze
        else:
            self._blank = generate(request.shape, request.size, "kruskal", request.seed, floors=request.floors)
        usual_kit = "".join(kind.kit(self._blank.cells) for kind in self._kinds)
        self._kit = usual_kit if request.kit is None else request.kit
        self._random_edits = edits.RandomEdits(self._blank.grid, self._kit, rng)

    def propose(self, current: Candidate[Sketch] | None) -> Sketch:
        if self._first and not self._has_proposed:
            self._has_proposed = True
            return self._first
        return self._random_edits.apply(current.layout if current else self._first or self._random_sketch())

    def _random_sketch(self) -> Sketch:
        """Make a maze with as many loops as its mechanics like, and scatter their kits on it."""
        sketch = Sketch(self._blank)
        openness = min(max(kind.braid for kind in self._kinds), *(kind.most_braid for kind in self._kinds)) * 3 // 4
        for gap in edits.gaps_of(self._blank.grid):
            if not edits.is_open(sketch, gap) and self._rng.below(100) < openness:
                sketch = edits.toggle_wall(sketch, gap)
        grid = self._blank.grid
        on_stairs = [cell for foot in grid.stairs for cell in (foot, foot + grid.per_floor)]
        # Small kits go first, so that there is room for them.
        sketch = scatter(sketch, "".join(sorted(self._kit, key=self._kit.count)), self._rng, on_stairs)
        for kind in self._kinds:
            if kind.start_letter:
                sketch = edits.with_letter(sketch, sketch.maze.start, kind.start_letter)
        return sketch

    def simplifications(self, candidate: Candidate[Sketch]) -> Iterator[Callable[[Sketch], Sketch]]:
        sketch, level = candidate.layout, candidate.level
        ground = {marker.cell for marker in level.markers(level.begin()) if marker.layer == Layer.GROUND}
        # Ground stays, as bare patches would give the route away.
        pieces = {
            cell: letter for cell, letter in sketch.letters.items() if letter in CELL_LETTERS and cell not in ground
        }
        for letter in sorted(set(pieces.values())):
            yield partial(edits.without_letters, letter=letter)
        for cell in pieces:
            yield partial(edits.without_letter, cell=cell)
        for gap in sketch.gap_letters:
            yield partial(edits.without_gap_letter, gap=gap)
        for gap in edits.gaps_of(sketch.maze.grid):
            if not edits.is_open(sketch, gap):
                yield partial(edits.toggle_wall, gap=gap)

    def level_of(self, layout: Sketch) -> Level | None:
        self._solver.work += self._blank.cells
        try:
            level = self._request.read(layout)
        except ClewError:  # The letters make no sense together.
            return None
        return level if _is_connected(level) else None
