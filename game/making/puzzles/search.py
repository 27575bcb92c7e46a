"""The search for puzzles: improve a board by small changes, judged by the real rules, and then prune it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.errors import ClewError, look_up
from game.language import tr
from game.making import sketch_edits as edits
from game.making.boards.assembly import kind_of, pieces_of
from game.making.puzzles.annealing import FIRST_SLACK, Annealer
from game.making.puzzles.objectives import Candidate, deep
from game.making.recipes.recipe import Recipe, build
from game.making.sketching import CELL_LETTERS, level_of, scatter
from game.maze import SHAPES, generate
from game.maze.rng import Rng
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.rules.level import Level
from game.rules.mechanic import Layer, Mechanic, Role
from game.rules.mechanics import MECHANICS
from game.rules.placed import Form
from game.rules.prizes import good_trip
from game.rules.search import Route, Search, changes_route, walk, winning_route
from game.rules.setbacks import count_setbacks, steps_to_exit
from game.rules.sketch import Sketch

MAX_TRIES = 10_000_000
MIN_CELLS, MAX_CELLS = 9, 200
_TRIES = 30_000
_IDLE_COST = 1000  # for each mechanic that the best route doesn't need


@dataclass(frozen=True)
class PuzzleRequest:
    """What is wanted. The same brief and tries give the same level."""

    mechanics: tuple[str, ...]
    shape: str = "square"
    size: Size = (8, 8)
    floors: int = 1
    seed: int = 0
    kit: str | None = None  # the most letters to use, in place of the mechanics' own kits
    judge: Callable[[Candidate], int] = deep
    read: Callable[[Sketch], Level] = level_of
    most_situations: int = 2000  # a board that needs a longer search than this is no fun to solve
    most_work: int | None = None  # situations, after which the tries stop. Pruning may add half as many again
    # Whether a gate has to be of more use than a wall, and pruning has to leave each mechanic a use. Only the daily
    # puzzles go without, because a date must build the same level in every release.
    is_strict: bool = True

    @classmethod
    def suiting(
        cls, names: Sequence[str], shape: str | None, size: Size | None, floors: int, seed: int
    ) -> "PuzzleRequest":
        """With whatever was left unsaid filled in."""
        kinds = [look_up(MECHANICS, name, "mechanic") for name in names]
        kinds = kinds or [kind for kind in MECHANICS.values() if kind.is_hunter]
        fitting = [name for name, form in SHAPES.items() if all(kind.suits(form(3, 3)) for kind in kinds)]
        form = look_up(SHAPES, shape or next(iter(fitting), "square"), "shape")
        size = size or ((3, 3) if form.in_rings else (8, 8))
        return cls(tuple(kind.name for kind in kinds), form.name, size, floors, seed)

    @property
    def usual_tries(self) -> int:
        """About a minute's worth. A board takes longer to judge with each piece that can be moved about."""
        pieces = sum(kind.role is Role.PUZZLE or kind.is_weight for kind in self.kinds)
        return _TRIES // (1 + pieces)

    @property
    def kinds(self) -> list[type[Mechanic]]:
        """Those named, and any that they need."""
        named = [look_up(MECHANICS, name, "mechanic") for name in self.mechanics]
        has_weight = any(kind.is_weight for kind in named)
        ruled = [kind for kind in named if kind.role is not Role.EXTRA]
        lacks_errand = bool(ruled) and all(kind.needs_errand for kind in ruled)
        return [
            kind
            for kind in MECHANICS.values()
            if kind in named or (has_weight and kind.needs_weight) or (lacks_errand and kind.is_fetched)
        ]

    def check(self) -> None:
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
        thoughtful = (Role.HAZARD, Role.PUZZLE)
        if not any(kind.role in thoughtful for kind in self.kinds):
            names = ", ".join(name for name, kind in MECHANICS.items() if kind.role in thoughtful)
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


def _clutter(sketch: Sketch) -> tuple[int, int, bytes]:
    return len(sketch.letters), len(sketch.gap_letters), sketch.maze.passages.tobytes()


class PuzzleSearch:
    def __init__(self, brief: PuzzleRequest, tries: int, first: Sketch | None = None) -> None:
        """With a first sketch, it sharpens that one."""
        brief.check()
        if not 1 <= tries <= MAX_TRIES:
            raise ClewError(tr("The tries must be from 1 to {max_tries:,}.", max_tries=MAX_TRIES))
        self.brief, self.tries, self.tried = brief, tries, 0
        self._rng = Rng(brief.seed, "puzzle")
        self._kinds = [kind for kind in brief.kinds if kind.role is not Role.EXTRA]
        self._blank = (
            first.maze if first else generate(brief.shape, brief.size, "kruskal", brief.seed, floors=brief.floors)
        )
        self._kit = "".join(kind.kit(self._blank.cells) for kind in self._kinds) if brief.kit is None else brief.kit
        self._edits = edits.RandomEdits(self._blank.grid, self._kit, self._rng)
        self._first = first
        self.work = 0  # no fewer than the situations that have been weighed
        self._climb = Annealer[Candidate](self._rng)

    @property
    def best(self) -> Candidate | None:
        return self._climb.best

    @property
    def missing(self) -> list[str]:
        """The mechanics that the best board so far lacks."""
        present = {mechanic.name for mechanic in self.best.level.mechanics} if self.best else set()
        return [kind.name for kind in self._kinds if kind.name not in present]

    @property
    def shortfalls(self) -> tuple[str, ...]:
        return tuple(
            tr("The search found no use for {name}, so this puzzle has none.", name=name) for name in self.missing
        )

    def _fresh(self) -> Sketch:
        """A maze with as many walls knocked out as its mechanics like, and their kits scattered on it."""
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

    def _solve(self, sketch: Sketch) -> Candidate | None:
        self.work += self._blank.cells
        try:
            level = self.brief.read(sketch)
        except ClewError:  # the letters make no sense together
            return None
        search = Search(level)
        try:
            routes = search.best_routes(self.brief.most_situations) if _is_connected(level) else None
        except ClewError:  # the search was too long
            routes = None
        self.work += search.searched
        return Candidate(sketch, level, routes.route, count_setbacks(level, routes)) if routes else None

    def _count_idle(self, board: Candidate) -> int:
        missing = len(self._kinds) - len(board.level.mechanics)
        idle = 0
        for mechanic in board.level.mechanics:
            # One that wasn't asked for may stay as it is, since `finish` turns its gates into walls.
            is_asked_for = mechanic.name in self.brief.mechanics
            if self.brief.is_strict and is_asked_for and acts_as_walls(board.level, mechanic, board.route):
                idle += 1
                continue
            if len(self._kinds) == 1 and board.setbacks:  # nothing else can have caused them
                continue
            self.work += self.brief.most_situations
            try:
                idle += not changes_route(board.level, mechanic, board.route, self.brief.most_situations)
            except ClewError:
                continue  # without it the board is much wider open, so it does something
        return max(0, missing) + idle

    def _try_one(self) -> None:
        if current := self._climb.current:
            sketch = self._edits.apply(current.sketch)
        elif self._first:
            sketch = self._edits.apply(self._first) if self.tried else self._first
        else:
            sketch = self._edits.apply(self._fresh())
        if not (board := self._solve(sketch)):
            return
        slack = FIRST_SLACK * (self.tries - self.tried) // self.tries
        self._climb.offer(board, self.brief.judge(board), slack, lambda board: _IDLE_COST * self._count_idle(board))

    def _has_worked(self, percent: int) -> bool:
        return self.brief.most_work is not None and 100 * self.work >= percent * self.brief.most_work

    def run(self) -> Iterator[int]:
        """Yields the count after each try. It can be left at any point, and `finish` still has the best so far."""
        while self.tried < self.tries and not self._has_worked(100):
            self._try_one()
            self.tried += 1
            yield self.tried

    def _simplifications(self, board: Candidate) -> Iterator[Callable[[Sketch], Sketch]]:
        sketch, level = board.sketch, board.level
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

    def _is_as_good(self, simpler: Candidate, board: Candidate) -> bool:
        if simpler.route.cost != board.route.cost or simpler.setbacks < board.setbacks:
            return False
        if not simpler.level.is_won(walk(simpler.level, board.route.moves)[-1].state):
            return False
        if not self.brief.is_strict:
            return True
        idle = self._count_idle(simpler)
        return not idle or idle <= self._count_idle(board)

    def pruned(self, board: Candidate) -> Candidate:
        """Less each piece and wall without which the best route is the same."""
        while True:
            before = _clutter(board.sketch)
            for simplify in list(self._simplifications(board)):
                if self._has_worked(150):
                    return board
                simpler = self._solve(simplify(board.sketch))
                is_whole = simpler and len(simpler.level.mechanics) == len(board.level.mechanics)
                if simpler and is_whole and self._is_as_good(simpler, board):
                    board = simpler
            if _clutter(board.sketch) == before:
                return board

    def _with_walls_for_unused_gates(self, board: Candidate) -> Candidate:
        """Plates come along with crates or thread. Where the route makes no use of them, plain walls do as well."""
        for mechanic in board.level.mechanics:
            if mechanic.name in self.brief.mechanics or not acts_as_walls(board.level, mechanic, board.route):
                continue
            sketch = board.sketch
            for letter in "".join(mechanic.letters.values()):
                sketch = edits.without_letters(sketch, letter=letter)
            for gap, letter in board.sketch.gap_letters.items():
                if letter in "".join(mechanic.gap_letters.values()):
                    sketch = edits.toggle_wall(sketch, gap)
            level = self.brief.read(sketch)
            if routes := Search(level).best_routes():
                board = Candidate(sketch, level, routes.route, count_setbacks(level, routes))
        return board

    def has_idle(self) -> bool:
        """Whether the best board so far still has a mechanic that its best route doesn't need."""
        return self.best is not None and self._count_idle(self.best) > 0

    def finish(self) -> Level:
        if not self.best:
            raise ClewError(tr("No board that can be won was found. Give it more tries, more room or fewer mechanics."))
        board = self.pruned(self.best)
        if self.brief.is_strict:
            board = self._with_walls_for_unused_gates(board)
        sketch, rest = board.sketch, []
        for kind in self.brief.kinds:
            if kind.role is Role.EXTRA and kind.letters:
                sketch = _with_prize(sketch, "".join(kind.letters.values())[0], self.brief.read)
            elif kind.role is Role.EXTRA:
                rest.append((kind.name, 0))
        return build(Recipe(seed=self.brief.seed, mechanics=tuple(rest)), self.brief.read(sketch))


def _with_prize(sketch: Sketch, letter: str, read: Callable[[Sketch], Level]) -> Sketch:
    """On the free cell that it takes longest to win by way of."""
    level, maze = read(sketch), sketch.maze
    free = set(range(maze.cells)) - {maze.start, *maze.exits, *sketch.letters}
    trips = [(trip, cell) for cell in sorted(free) if (trip := good_trip(level, frozenset([cell])))]
    return edits.with_letter(sketch, max(trips)[1], letter) if trips else sketch
