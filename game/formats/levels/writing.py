"""Writing any level as a level file, in full, so that it doesn't depend on how it was made."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from tomlkit.items import String, StringType, Trivia

from game.errors import ClewError
from game.formats.level_data import fields_of, mechanic_from, stored_fields
from game.formats.levels import legends
from game.formats.levels.layouts import write_layout, write_passages, write_walls
from game.formats.maps.writer import write_text
from game.formats.toml_editing import TomlFile
from game.making.sketching import level_of, sketch_of, with_letters
from game.maze import Grid, Maze
from game.maze.places import row_and_column
from game.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from game.rules.level import Level
from game.rules.mechanic import Mechanic
from game.rules.size_limits import check_playable
from game.rules.sketch import Sketch

MAX_LEGIBLE_CELLS = 64_000  # Nobody edits a larger maze as text, so its file is made short instead.


def _is_on_border(grid: Grid, cell: int, side: int) -> bool:
    row, column = row_and_column(grid, cell)
    last_row, last_column = grid.shape.height - 1, grid.shape.width - 1
    return {NORTH: row == 0, SOUTH: row == last_row, WEST: column == 0, EAST: column == last_column}[side]


def write_map(sketch: Sketch) -> str:
    grid = sketch.maze.grid
    # A gap into a place with no cell, if it were drawn, would read as a passage to one.
    gaps = tuple((cell, side) for cell, side in sketch.maze.gaps or () if _is_on_border(grid, cell, side))
    signs, line = bytearray(write_text(replace(sketch.maze, gaps=gaps))), 2 * grid.shape.width + 2

    def place(cell: int) -> int:
        x, y = grid.centre(cell)
        return int(2 * y) * line + int(2 * x)

    for cell, letter in sketch.letters.items():
        signs[place(cell)] = ord(letter)
    for (cell, other), letter in sketch.gap_letters.items():
        signs[(place(cell) + place(other)) // 2] = ord(letter)
    return signs.decode()


def drawing(text: str) -> String:
    """A TOML string in triple quotes, which starts on the line after them.

    No sign is a quote or a backslash, so nothing is escaped.
    """
    return String(StringType.MLB, text, "\n" + text, Trivia())


def _with_letters_if_possible(sketch: Sketch, mechanic: Mechanic) -> Sketch:
    """Add the letters of a mechanic that letters don't fully describe, if each has a place of its own."""
    with suppress(ClewError):
        if fuller := with_letters(sketch, mechanic):
            level_of(fuller)
            return fuller
    return sketch


def _fields_beyond_letters(mechanic: Mechanic, as_drawn: Mechanic, maze: Maze) -> dict[str, Any]:
    """The fields of a mechanic that must be written out, because its letters alone would play differently."""
    values, drawn = fields_of(mechanic), fields_of(as_drawn)
    for field in list(values):
        others = {name: value for name, value in values.items() if name != field}
        trial = mechanic_from(type(mechanic), drawn | others, maze)
        if trial and trial.facts() == mechanic.facts():
            values = others
    return values


@dataclass(frozen=True)
class SpelledLevel:
    """A level as letters, and the fields of its mechanics that letters can't say."""

    sketch: Sketch
    pieces: dict[str, dict[str, Any]]
    is_map: bool

    @classmethod
    def of(cls, level: Level) -> Self:
        grid = level.maze.grid
        check_playable(grid.shape, grid.floors)
        sketch, undrawn = sketch_of(level)
        for mechanic in undrawn:
            sketch = _with_letters_if_possible(sketch, mechanic)
        drawn = {mechanic.name: mechanic for mechanic in level_of(sketch).mechanics}
        pieces = {}
        for mechanic in level.mechanics:
            if mechanic.name not in drawn:
                pieces[mechanic.name] = stored_fields(mechanic)
            elif mechanic.facts() != drawn[mechanic.name].facts():
                pieces[mechanic.name] = _fields_beyond_letters(mechanic, drawn[mechanic.name], level.maze)
        return cls(sketch, pieces, grid.shape.has_rows and grid.floors == 1 and not grid.crossings)

    def fields(self) -> dict[str, object]:
        sketch, grid = self.sketch, self.sketch.maze.grid
        fields: dict[str, object] = {}
        if self.is_map:
            fields["map"] = drawing(write_map(sketch))
        else:
            fields.update(shape=grid.shape.name, size=grid.shape.width if grid.shape.in_rings else grid.shape.label)
            if grid.floors > 1:
                fields.update(floors=grid.floors, stairs=list(grid.stairs))
            if grid.crossings:
                fields["crossings"] = [list(crossing) for crossing in grid.crossings]
            fields["layout"] = drawing(write_layout(sketch))
            if grid.cells > MAX_LEGIBLE_CELLS:
                fields["passages"] = drawing(write_passages(sketch.maze))
            else:
                fields["walls"] = drawing(write_walls(sketch))
        if self.pieces:
            fields["pieces"] = self.pieces
        return fields

    def legends(self) -> dict[str, list[str]]:
        """The comments that go above each field."""
        return {
            "map": legends.of_map(self.sketch),
            "stairs": legends.STAIRS,
            "crossings": legends.CROSSINGS,
            "layout": legends.of_layout(self.sketch),
            "walls": legends.of_walls(self.sketch),
            "passages": legends.PASSAGES,
            "pieces": legends.of_pieces(self.pieces, self.sketch, self.is_map),
        }


def write_level(level: Level, words: Mapping[str, object]) -> str:
    """The text of a level file.

    `words` are the fields that don't affect play, such as the name. Empty ones are left out.
    """
    spelling = SpelledLevel.of(level)
    fields = {field: value for field, value in words.items() if value} | spelling.fields()
    return TomlFile().with_fields(fields).with_legends(spelling.legends()).text
