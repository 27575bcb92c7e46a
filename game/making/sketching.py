"""Converting between a level and a sketch, which shows its pieces as letters on a maze."""

from collections.abc import Iterable
from dataclasses import replace

from game.errors import ClewError
from game.language import tr
from game.maze import Maze
from game.maze.rng import Rng
from game.rules.level import Level
from game.rules.mechanic import Mechanic
from game.rules.mechanics import MECHANICS
from game.rules.size_limits import check_ruled_size
from game.rules.sketch import Gap, Sketch, gap_between

# Each letter, and the mechanic that it belongs to.
CELL_LETTERS = {letter: kind for kind in MECHANICS.values() for letter in "".join(kind.letters.values())}
GAP_LETTERS = {letter: kind for kind in MECHANICS.values() for letter in "".join(kind.gap_letters.values())}
START_LETTERS = {kind.start_letter: kind for kind in MECHANICS.values() if kind.start_letter}
_OWNERS = CELL_LETTERS | GAP_LETTERS | START_LETTERS


def level_of(sketch: Sketch) -> Level:
    drawn = {_OWNERS[letter] for letter in {*sketch.letters.values(), *sketch.gap_letters.values()}}
    kinds = sorted(drawn, key=lambda kind: kind.placing_order)
    check_ruled_size(sketch.maze.cells, kinds)
    level = Level(sketch.maze)
    for kind in kinds:
        mechanic = kind.from_sketch(sketch, level.at(level.begin()))
        if not mechanic.is_sound(sketch.maze):
            raise ClewError(tr("The map has more {name} than a level can hold.", name=mechanic.name))
        level = level.plus(mechanic)
    return level


def with_letters(sketch: Sketch, mechanic: Mechanic) -> Sketch | None:
    """Add a mechanic's letters to the sketch. Return None if one would land on another letter, the start or an exit."""
    maze, alone = sketch.maze, Level(sketch.maze, (mechanic,))
    letters, gap_letters = dict(sketch.letters), dict(sketch.gap_letters)
    # Another rule's start letter already stands for the thread too.
    if mechanic.start_letter and not (mechanic.is_thread and maze.start in letters):
        letters[maze.start] = mechanic.start_letter
    for marker in alone.markers(alone.begin()):
        letter = mechanic.letter_for(marker, maze)
        if letter in GAP_LETTERS:
            gap_letters[gap_between(marker.cell, marker.toward)] = letter
        elif letter and (marker.cell in letters or marker.cell == maze.start or marker.cell in maze.exits):
            return None
        elif letter:
            letters[marker.cell] = letter
    return Sketch(maze, letters, gap_letters)


def _facts(mechanics: Iterable[Mechanic]) -> dict[str, object]:
    return {mechanic.name: mechanic.facts() for mechanic in mechanics}


def sketch_of(level: Level) -> tuple[Sketch, list[Mechanic]]:
    """Return a sketch of as much as letters can show, and the mechanics that they can't show exactly."""
    sketch, drawn, rest = Sketch(level.maze), Level(level.maze), list[Mechanic]()
    for mechanic in sorted(level.mechanics, key=lambda mechanic: mechanic.placing_order):
        trial, wanted = with_letters(sketch, mechanic), drawn.plus(mechanic)
        try:
            is_exact = trial is not None and _facts(level_of(trial).mechanics) == _facts(wanted.mechanics)
        except ClewError:
            is_exact = False
        if trial and is_exact:
            sketch, drawn = trial, wanted
        else:
            rest.append(mechanic)
    return sketch, rest


def open_gaps(maze: Maze) -> list[Gap]:
    """List the openings between cells of the same floor. Stairs are left out, because they can't hold a letter."""
    per_floor = maze.grid.per_floor
    return [(cell, other) for cell, other in maze.edges().tolist() if cell // per_floor == other // per_floor]


def scatter(sketch: Sketch, letters: str, rng: Rng, taken: Iterable[int] = ()) -> Sketch:
    """Add these letters at random, as far as there is room."""
    maze = sketch.maze
    used = {maze.start, *maze.exits, *sketch.letters, *taken}
    cells = rng.shuffled(cell for cell in range(maze.cells) if cell not in used)
    gaps = rng.shuffled(gap for gap in open_gaps(maze) if gap not in sketch.gap_letters)
    on_cells = [letter for letter in letters if letter in CELL_LETTERS]
    in_gaps = [letter for letter in letters if letter in GAP_LETTERS]
    return replace(
        sketch,
        letters={**sketch.letters, **dict(zip(cells, on_cells, strict=False))},
        gap_letters={**sketch.gap_letters, **dict(zip(gaps, in_gaps, strict=False))},
    )
