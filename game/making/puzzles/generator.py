"""Making a new puzzle from a request: the edits and the objective for the puzzle search, and the loop that runs it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from game.errors import ClewError, look_up
from game.language import tr
from game.making import sketch_edits as edits
from game.making.boards.assembly import kind_of, pieces_of
from game.making.puzzles.candidates import Candidate, CandidateSolver
from game.making.puzzles.objectives import deep
from game.making.puzzles.search import PuzzleSearch
from game.making.recipes.recipe import Recipe, build
from game.making.sketching import CELL_LETTERS, level_of, scatter
from game.maze import SHAPES, generate
from game.maze.rng import Rng
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.rules.chart import MAX_STATES
from game.rules.level import Level
from game.rules.mechanic import Layer, Mechanic, Role
from game.rules.mechanics import MECHANICS, with_needed_thread
from game.rules.placed import Form
from game.rules.prizes import good_trip
from game.rules.search import Route, walk, winning_route
from game.rules.setbacks import steps_to_exit
from game.rules.sketch import Sketch
from game.rules.work_limit import TooHardError, WorkLimit

MAX_TRIES = 10_000_000
MIN_CELLS, MAX_CELLS = 9, 200
_TRIES = 30_000
_BUDGET, _RULES_IN_BUDGET = 4_000_000, 3  # This many states take about a minute, with up to this many mechanics.
_WORK_PER_TRY = 32  # Making a board takes about as long as examining this many states.
_IDLE_PENALTY = 1000  # for each mechanic that the best route doesn't need


@dataclass(frozen=True)
class PuzzleRequest:
    """The puzzle that is wanted. The same request and number of tries always give the same level."""

    mechanics: tuple[str, ...]
    shape: str = "square"
    size: Size = (8, 8)
    floors: int = 1
    seed: int = 0
    kit: str | None = None  # the most letters to use, in place of the mechanics' own kits
    score: Callable[[Candidate[Sketch]], int] = deep
    read: Callable[[Sketch], Level] = level_of
    max_states: int = 2000  # A board that needs a longer search than this is no fun to solve.
    max_work: int | None = None  # The tries stop after this many states in all. Pruning may add half as many again.

    @classmethod
    def suiting(
        cls, names: Sequence[str], shape: str | None, size: Size | None, floors: int, seed: int
    ) -> "PuzzleRequest":
        """Make a request, with defaults that suit the mechanics for whatever was not given."""
        kinds = [look_up(MECHANICS, name, "mechanic") for name in names]
        kinds = kinds or [kind for kind in MECHANICS.values() if kind.is_hunter]
        fitting = [name for name, form in SHAPES.items() if all(kind.suits(form(3, 3)) for kind in kinds)]
        form = look_up(SHAPES, shape or next(iter(fitting), "square"), "shape")
        size = size or ((3, 3) if form.in_rings else (8, 8))
        return cls(tuple(kind.name for kind in kinds), form.name, size, floors, seed)

    @property
    def usual_tries(self) -> int:
        """Enough for a good puzzle. A board takes longer to judge with each piece that can be moved about."""
        pieces = sum(kind.role is Role.PUZZLE or kind.is_weight for kind in self.kinds)
        return _TRIES // (1 + pieces)

    @property
    def usual_budget(self) -> int:
        """About a minute's worth of states. Each takes longer to examine with each mechanic that has a say."""
        return _BUDGET * _RULES_IN_BUDGET // max(_RULES_IN_BUDGET, len(self.ruled_kinds))

    @property
    def kinds(self) -> list[type[Mechanic]]:
        """The mechanics that were named, and any others that they need."""
        named = with_needed_thread(look_up(MECHANICS, name, "mechanic") for name in self.mechanics)
        has_weight = any(kind.is_weight for kind in named)
        ruled = [kind for kind in named if kind.role is not Role.EXTRA]
        lacks_errand = bool(ruled) and all(kind.needs_errand for kind in ruled)
        needs_gates = any(kind.needs_gates for kind in named)
        return [
            kind
            for kind in MECHANICS.values()
            if kind in named
            or (has_weight and kind.needs_weight)
            or (lacks_errand and kind.is_fetched)
            or (needs_gates and kind.is_switch)
        ]

    @property
    def ruled_kinds(self) -> list[type[Mechanic]]:
        """The mechanics that affect the route. The extras are added after the search."""
        return [kind for kind in self.kinds if kind.role is not Role.EXTRA]

    def check(self) -> None:
        """Raise a ClewError that says why, if no puzzle could meet this request."""
        shape = make_shape(self.shape, self.size)
        if not MIN_CELLS <= shape.slots * self.floors <= MAX_CELLS:
            raise ClewError(
                tr(
                    "A puzzle has from {min_cells} to {max_cells} cells, not {number:,}.",
                    min_cells=MIN_CELLS,
                    max_cells=MAX_CELLS,
                    number=shape.slots * self.floors,
                )
            )
        if unsuited := [kind.name for kind in self.kinds if not kind.suits(shape)]:
            raise ClewError(
                tr(
                    "A {name} puzzle can't have {unsuited}. Choose another shape.",
                    name=shape.name,
                    unsuited=unsuited[0],
                )
            )
        if timed := [kind.name for kind in self.kinds if kind.is_real_time]:
            raise ClewError(tr("A puzzle can't have {name}, which runs in real time. Put it in a maze.", name=timed[0]))
        puzzle_roles = (Role.HAZARD, Role.PUZZLE)
        if not any(kind.role in puzzle_roles for kind in self.kinds):
            turn_based = [kind for kind in MECHANICS.values() if not kind.is_real_time]
            names = ", ".join(kind.name for kind in turn_based if kind.role in puzzle_roles)
            raise ClewError(tr("A puzzle needs at least one of these mechanics: {names}.", names=names))


def _is_connected(level: Level) -> bool:
    return level.maze.cells not in steps_to_exit(level.ways)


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


class _SketchEdits:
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


class _PuzzleObjective:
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
        self._objective = _PuzzleObjective(request, self._solver)
        self._search = PuzzleSearch(_SketchEdits(request, first, self._solver, rng), self._objective, self._solver, rng)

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
