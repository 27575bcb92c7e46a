"""Making a new puzzle from a request: the loop that runs the puzzle search, and the finishing of its best board."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.errors import ClewError
from game.language import tr
from game.making import sketch_edits as edits
from game.making.puzzles.candidates import Candidate, CandidateSolver
from game.making.puzzles.new_puzzle_edits import NewPuzzleEdits
from game.making.puzzles.new_puzzle_objective import NewPuzzleObjective, acts_as_walls
from game.making.puzzles.request import PuzzleRequest
from game.making.puzzles.search import PuzzleSearch
from game.making.recipes.recipe import Recipe, build
from game.maze.rng import Rng
from game.rules.chart import MAX_STATES
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.prizes import good_trip
from game.rules.sketch import Sketch
from game.rules.work_limit import TooHardError, WorkLimit

MAX_TRIES = 10_000_000
_WORK_PER_TRY = 32  # Making a board takes about as long as examining this many states.


class PuzzleGenerator:
    """Runs the puzzle search for a request. Iterate over `run`, and then call `finish` for the level."""

    def __init__(
        self, request: PuzzleRequest, tries: int, first: Sketch | None = None, budget: int | None = None
    ) -> None:
        """Given a first sketch, it improves that one, and does not start from a random board.

        Given a budget of states, it paces itself to end when either that or the tries run out. Pruning and gems may
        each add an eighth. Unlike the request's `max_work`, it counts the work that is really done, so it follows time.
        """
        request.check()
        if not 1 <= tries <= MAX_TRIES:
            raise ClewError(tr("The tries must be from 1 to {max_tries:,}.", max_tries=MAX_TRIES))
        self.request, self.tries, self.tried = request, tries, 0
        self._budget, self._examined = budget, WorkLimit()
        rng = Rng(request.seed, "puzzle")
        self._solver = CandidateSolver(request.max_states)
        self._objective = NewPuzzleObjective(request, self._solver)
        self._search = PuzzleSearch(
            NewPuzzleEdits(request, first, self._solver, rng), self._objective, self._solver, rng
        )

    @property
    def best(self) -> Candidate[Sketch] | None:
        return self._search.best.candidate if self._search.best else None

    @property
    def work(self) -> int:
        """An estimate of the states examined so far."""
        return self._solver.work

    @property
    def missing(self) -> list[str]:
        """The mechanics that the best board so far lacks."""
        present = {mechanic.name for mechanic in self.best.level.mechanics} if self.best else set()
        return [kind.name for kind in self.request.ruled_kinds if kind.name not in present]

    @property
    def shortfalls(self) -> tuple[str, ...]:
        return tuple(
            tr("The search found no use for {name}, so this puzzle has none.", name=name) for name in self.missing
        )

    def _has_used(self, percent_of_max_work: int) -> bool:
        max_work = self.request.max_work
        return max_work is not None and 100 * self.work >= percent_of_max_work * max_work

    @property
    def progress(self) -> int:
        """How far it has got, counted in tries. It runs ahead of `tried` where tries are slow and there is a budget."""
        by_work = self.tries * self._examined.spent // self._budget if self._budget else 0
        return min(self.tries, max(self.tried, by_work))

    def _must_stop_pruning(self) -> bool:
        return self._has_used(150) or (self._budget is not None and 8 * self._examined.spent > 9 * self._budget)

    def run(self) -> Iterator[int]:
        """Yield the number of tries after each one. Stop at any point, and `finish` still has the best so far."""
        while self.progress < self.tries and not self._has_used(100):
            with self._examined.applied():
                self._search.step(self.progress, self.tries)
            self._examined.spend(_WORK_PER_TRY)
            self.tried += 1
            yield self.tried

    def _with_walls_for_unused_gates(self, board: Candidate[Sketch]) -> Candidate[Sketch]:
        """Plates are added with crates or thread. If the route doesn't use them, replace their gates with walls."""
        for mechanic in board.level.mechanics:
            if mechanic.name in self.request.mechanics or not acts_as_walls(board.level, mechanic, board.route):
                continue
            sketch = board.layout
            for letter in "".join(mechanic.letters.values()):
                sketch = edits.without_letters(sketch, letter=letter)
            for gap, letter in board.layout.gap_letters.items():
                if letter in "".join(mechanic.gap_letters.values()):
                    sketch = edits.toggle_wall(sketch, gap)
            board = CandidateSolver(MAX_STATES).solve(sketch, self.request.read(sketch)) or board
        return board

    def has_idle(self) -> bool:
        """Whether the best board so far still has a mechanic that its best route doesn't need."""
        return self.best is not None and self._objective.penalty(self.best) > 0

    def finish(self) -> Level:
        """Prune the best board, and add the gems, fog and other extras that were asked for."""
        if not self.best:
            raise ClewError(tr("No board that can be won was found. Give it more tries, more room or fewer mechanics."))
        with self._examined.applied():
            board = self._search.pruned(self.best, self._must_stop_pruning)
        board = self._with_walls_for_unused_gates(board)
        sketch, rest = board.layout, []
        for kind in self.request.kinds:
            if kind.role is Role.EXTRA and kind.letters:
                limit = WorkLimit(self._budget and self._budget // 8)
                sketch = _with_prize(sketch, "".join(kind.letters.values())[0], self.request.read, limit)
            elif kind.role is Role.EXTRA:
                rest.append((kind.name, 0))
        return build(Recipe(seed=self.request.seed, mechanics=tuple(rest)), self.request.read(sketch))


def _with_prize(sketch: Sketch, letter: str, read: Callable[[Sketch], Level], limit: WorkLimit) -> Sketch:
    """Put a prize on the free cell that needs the longest trip to fetch it and win, of those that there is time for."""
    level, maze = read(sketch), sketch.maze
    free = set(range(maze.cells)) - {maze.start, *maze.exits, *sketch.letters}
    trips = []
    with suppress(TooHardError), limit.applied():
        for cell in sorted(free):
            if trip := good_trip(level, frozenset([cell])):
                trips.append((trip, cell))
    return edits.with_letter(sketch, max(trips)[1], letter) if trips else sketch
