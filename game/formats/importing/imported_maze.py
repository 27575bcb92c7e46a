"""A maze as it was read from a file: the level, how it was understood, and a route drawn back onto it."""

import unicodedata
from dataclasses import asdict, dataclass
from itertools import pairwise

import numpy as np

from game.formats.maps.sign_grid import SignGrid, Spot
from game.language import phrase, sentences, tr
from game.rules.level import Level

_STARTS = {
    "mark": phrase("The start is the one marked, at line {line}, column {column}."),
    "gap": phrase("The start is at a gap in the outer wall, at line {line}, column {column}."),
    "corner": phrase(
        "The start is the first place from the top left, at line {line}, column {column}. --start chooses another."
    ),
    "place": phrase("The start is the place given, at line {line}, column {column}."),
}
_EXITS = {
    "mark": phrase("The exit is the one marked, at line {line}, column {column}."),
    "gap": phrase("The exit is at a gap in the outer wall, at line {line}, column {column}."),
    "corner": phrase(
        "The exit is the last place, at the bottom right, at line {line}, column {column}. --exit chooses another."
    ),
    "place": phrase("The exit is the place given, at line {line}, column {column}."),
}


@dataclass(frozen=True)
class End:
    source: str  # "mark", "gap", "corner" or "place"
    line: int
    column: int


@dataclass(frozen=True)
class ImportedMaze:
    level: Level
    picture: SignGrid  # in Clew's own signs
    text: str  # the file, if it is text
    is_block: bool
    wall: str  # empty for a picture, or for walls drawn as lines
    start: End
    exit: End
    guesses: tuple[str, ...] = ()  # notes about ends put in corners, which `in_words` also tells
    convention: str = ""  # in words, how a file that is not drawn gives its walls
    route_sign: str = ""  # if the file's legend has one

    def as_facts(self) -> dict[str, object]:
        shape = self.level.maze.grid.shape
        style = "cells" if self.is_block else "tiles"
        ends = {"start": asdict(self.start), "exit": asdict(self.exit)}
        return {"style": style, "width": shape.width, "height": shape.height, "wall": self.wall, **ends}

    def in_words(self) -> str:
        maze = self.level.maze
        size = f"{maze.grid.shape.width}x{maze.grid.shape.height}"
        said = [
            tr("Read as {size} cells with walls between them.", size=size)
            if self.is_block
            else tr("Read as {size} tiles.", size=size)
        ]
        if self.convention:
            said.append(self.convention)
        if self.wall:
            said.append(tr("The wall is {wall!r}.", wall=self.wall))
        said.append(tr(_STARTS[self.start.source], line=self.start.line, column=self.start.column))
        if len(maze.exits) > 1:
            said.append(tr("There are {count:,} exits, and any of them ends the run.", count=len(maze.exits)))
        else:
            said.append(tr(_EXITS[self.exit.source], line=self.exit.line, column=self.exit.column))
        return sentences(*said)

    def _route(self, path: list[int]) -> list[Spot]:
        scale = 2 if self.is_block else 1
        spots = [(int(y * scale), int(x * scale)) for x, y in self.level.maze.grid.centres(path).tolist()]
        if self.is_block:
            spots += [((one[0] + other[0]) // 2, (one[1] + other[1]) // 2) for one, other in pairwise(spots)]
        return [spot for spot in spots if self.picture.signs[spot] in " ."]

    def with_route(self, path: list[int]) -> str:
        """The file's own text where it has a character for every place, and otherwise the maze in blocks."""
        if self.picture.is_redrawn:
            signs = self.picture.signs.copy()
            for spot in self._route(path):
                signs[spot] = "*"
            return "\n".join(np.ascontiguousarray(signs).view(f"U{signs.shape[1]}").ravel().tolist())
        is_wide = any(unicodedata.east_asian_width(sign) == "W" for sign in self.wall)
        dot = self.route_sign or next((sign for sign in ("🟡🟠🔵" if is_wide else "*o~") if sign not in self.text), "*")
        lines = [list(line) for line in self.text.replace("\ufe0f", "").rstrip("\n").split("\n")]
        for spot in self._route(path):
            number, column = self.picture.source(*spot)
            line = lines[number - 1]
            line += " " * (column - len(line))
            line[column - 1] = dot
        return "\n".join(map("".join, lines))
