"""Small changes to a sketch. Each gives a new sketch, and leaves the old one as it was."""

from collections import Counter
from dataclasses import replace

from game.making.sketching import CELL_LETTERS, GAP_LETTERS
from game.maze import Grid
from game.maze.rng import Rng
from game.rules.sketch import Gap, Sketch


def is_open(sketch: Sketch, gap: Gap) -> bool:
    return gap[1] in sketch.maze.beyond(gap[0])


def toggle_wall(sketch: Sketch, gap: Gap) -> Sketch:
    """Add or remove the wall in this gap. Any letter in the gap is removed."""
    (cell, other), grid, passages = gap, sketch.maze.grid, sketch.maze.passages.copy()
    passages[cell] ^= 1 << grid.side_towards(cell, other)
    passages[other] ^= 1 << grid.side_towards(other, cell)
    return replace(without_gap_letter(sketch, gap), maze=replace(sketch.maze, passages=passages))


def with_letter(sketch: Sketch, cell: int, letter: str) -> Sketch:
    return replace(sketch, letters={**sketch.letters, cell: letter})


def without_letter(sketch: Sketch, cell: int) -> Sketch:
    return replace(sketch, letters={at: letter for at, letter in sketch.letters.items() if at != cell})


def with_gap_letter(sketch: Sketch, gap: Gap, letter: str) -> Sketch:
    """Put a letter in a gap, removing any wall there."""
    opened = sketch if is_open(sketch, gap) else toggle_wall(sketch, gap)
    return replace(opened, gap_letters={**sketch.gap_letters, gap: letter})


def without_gap_letter(sketch: Sketch, gap: Gap) -> Sketch:
    return replace(sketch, gap_letters={at: letter for at, letter in sketch.gap_letters.items() if at != gap})


def without_letters(sketch: Sketch, letter: str) -> Sketch:
    """Remove every use of this letter in upper or lower case, such as a key and its doors."""
    return Sketch(
        sketch.maze,
        {cell: drawn for cell, drawn in sketch.letters.items() if drawn.lower() != letter.lower()},
        {gap: drawn for gap, drawn in sketch.gap_letters.items() if drawn.lower() != letter.lower()},
    )


def swap_cells(sketch: Sketch, cell: int, other: int) -> Sketch:
    """Exchange whatever is on these two cells, including the start and the exits."""
    moved, maze = {cell: other, other: cell}, sketch.maze
    exits = tuple(moved.get(end, end) for end in maze.exits)
    if maze.start in moved or exits != maze.exits:
        maze = replace(maze, start=moved.get(maze.start, maze.start), exits=exits)
    return Sketch(maze, {moved.get(at, at): letter for at, letter in sketch.letters.items()}, sketch.gap_letters)


def gaps_of(grid: Grid) -> list[Gap]:
    """List every place where a wall could stand between two cells."""
    rows = enumerate(grid.neighbours[:, : grid.up].tolist())
    return [(cell, other) for cell, neighbours in rows for other in neighbours if other > cell]


class RandomEdits:
    """Makes small random changes to a sketch. It never adds more of a letter than the kit has."""

    def __init__(self, grid: Grid, kit: str, rng: Rng) -> None:
        self._grid, self._kit, self._rng = grid, Counter(kit), rng
        self._gaps = gaps_of(grid)
        on_stairs = {cell for foot in grid.stairs for cell in (foot, foot + grid.per_floor)}
        self._cells = [cell for cell in range(grid.cells) if cell not in on_stairs]
        self._neighbours = {
            cell: [
                other for other in grid.neighbours[cell, : grid.up].tolist() if other >= 0 and other not in on_stairs
            ]
            for cell in self._cells
        }
        self._exit_cells = {cell for cell in self._cells if grid.outer_sides([cell]).any()}
        if grid.shape.in_rings:
            self._exit_cells.add(0)

    def apply(self, sketch: Sketch) -> Sketch:
        rng = self._rng
        choices = (self._toggle_wall,) * 4 + (self._move_piece,) * 2 + (self._move_end, self._add_or_remove)
        for _ in range(rng.choice((1, 1, 2, 2, 3))):
            sketch = rng.choice(choices)(sketch)
        return sketch

    def _toggle_wall(self, sketch: Sketch) -> Sketch:
        gap = self._rng.choice(self._gaps)
        return sketch if gap in sketch.gap_letters else toggle_wall(sketch, gap)

    def _swap(self, sketch: Sketch, cell: int) -> Sketch:
        """Swap the cell with a neighbour half the time, and otherwise with any cell.

        Exits stay on the rim or the hub.
        """
        near = self._neighbours.get(cell)
        swapped = swap_cells(sketch, cell, self._rng.choice(near if near and self._rng.below(2) else self._cells))
        exits = swapped.maze.exits
        return swapped if exits == sketch.maze.exits or self._exit_cells.issuperset(exits) else sketch

    def _move_end(self, sketch: Sketch) -> Sketch:
        return self._swap(sketch, self._rng.choice((sketch.maze.start, *sketch.maze.exits)))

    def _move_piece(self, sketch: Sketch) -> Sketch:
        # Each letter gets an equal share, so that a sheet of ice doesn't crowd out the one crate on it.
        letters = sorted({*sketch.letters.values(), *sketch.gap_letters.values()})
        if not letters:
            return sketch
        letter = self._rng.choice(letters)
        if letter not in GAP_LETTERS:
            return self._swap(sketch, self._rng.choice(sketch.cells(letter)))
        return self._add(without_gap_letter(sketch, self._rng.choice(sketch.gaps(letter))), letter)

    def _add(self, sketch: Sketch, letter: str) -> Sketch:
        if letter in GAP_LETTERS:
            return with_gap_letter(sketch, self._rng.choice(self._gaps), letter)
        cell = self._rng.choice(self._cells)
        is_free = cell not in sketch.letters and cell != sketch.maze.start and cell not in sketch.maze.exits
        return with_letter(sketch, cell, letter) if is_free else sketch

    def _add_or_remove(self, sketch: Sketch) -> Sketch:
        if not self._kit:
            return sketch
        letter = self._rng.choice(list(self._kit))
        cells, gaps = sketch.cells(letter), sketch.gaps(letter)
        count = len(cells) + len(gaps)
        if count < self._kit[letter] and (not count or self._rng.below(3)):
            return self._add(sketch, letter)
        if letter in CELL_LETTERS:
            return without_letter(sketch, self._rng.choice(cells))
        return without_gap_letter(sketch, self._rng.choice(gaps))
