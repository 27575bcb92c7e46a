"""Writing any level as a level file, in full, so that it doesn't depend on how it was made."""

from collections.abc import Mapping

import tomlkit

from game.errors import ClewError
from game.formats.layouts import write_layout, write_walls
from game.formats.level_data import fields_of
from game.formats.level_files import MAX_TOML_BYTES
from game.formats.print.text import write_text
from game.making.sketching import sketch_of
from game.rules.level import Level
from game.rules.sketch import Sketch

_MOST_CELLS = MAX_TOML_BYTES // 2  # each takes at least two characters


def _drawn_map(sketch: Sketch) -> str:
    grid = sketch.maze.grid
    rows = [list(line) for line in write_text(sketch.maze).decode().splitlines()]
    spots = {cell: (int(2 * y), int(2 * x)) for cell, (x, y) in enumerate(grid.centres(range(grid.cells)).tolist())}
    for cell, letter in sketch.letters.items():
        row, column = spots[cell]
        rows[row][column] = letter
    for (cell, other), letter in sketch.gap_letters.items():
        (row, column), (other_row, other_column) = spots[cell], spots[other]
        rows[(row + other_row) // 2][(column + other_column) // 2] = letter
    return "".join("".join(row) + "\n" for row in rows)


def _block(text: str) -> tomlkit.items.String:
    return tomlkit.string(text, multiline=True)


def write_level(level: Level, words: Mapping[str, object]) -> str:
    """`words` are the fields that don't affect play, such as its name. Empty ones are left out."""
    too_large = ClewError(f"This level is too large for a level file of {MAX_TOML_BYTES:,} bytes. Write it as .json.")
    if level.maze.cells > _MOST_CELLS:
        raise too_large
    document = tomlkit.document()
    document.update({field: value for field, value in words.items() if value})
    (sketch, undrawn), grid = sketch_of(level), level.maze.grid
    if grid.shape.has_rows and grid.floors == 1:
        document["map"] = _block(_drawn_map(sketch))
    else:
        document["shape"] = grid.shape.name
        document["size"] = grid.shape.width if grid.shape.in_rings else grid.shape.label
        if grid.floors > 1:
            document.update(floors=grid.floors, stairs=list(grid.stairs))
        document.update(layout=_block(write_layout(sketch)), walls=_block(write_walls(sketch)))
    if undrawn:
        document["pieces"] = {mechanic.name: fields_of(mechanic) for mechanic in undrawn}
    text = document.as_string()
    if len(text.encode()) > MAX_TOML_BYTES:
        raise too_large
    return text
