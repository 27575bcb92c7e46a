"""Clew from Python: open any level, play it by its real rules, look at it and save it."""

import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.errors import ClewError, about
from game.formats.files import write_atomically
from game.formats.importing.options import DoubtError, ReadOptions
from game.looks.figures import Drawing
from game.maze import Maze, generate
from game.maze.arguments import instance
from game.maze.datasets import dataset
from game.maze.jit import Flags
from game.maze.maze import MAX_SHOWN_CELLS
from game.maze.own.stepping import OwnFunction
from game.maze.shapes.base import Size
from game.maze.trace import record
from game.maze.visits import solve_with_visits
from game.play.resaving import is_saved_in, loaded_level, stage_to_save
from game.play.targets import open_target
from game.printing.exporting import PICTURES, check_suffix, encode_drawing, encode_stage
from game.printing.notebook import for_notebook
from game.printing.pages import layout
from game.printing.pages.items import PrintItem
from game.printing.pages.style import Style
from game.printing.pages.wall_changes import WallChanges
from game.printing.user_paths import checked_path, checked_visits
from game.printing.writers.animation import SECONDS, write_animation
from game.rules.level import WAIT, Level, State, Step

__all__ = [
    "WAIT",
    "Animation",
    "DoubtError",
    "Level",
    "Picture",
    "State",
    "Step",
    "animation",
    "carving",
    "dataset",
    "load",
    "picture",
    "save",
]

FileName = str | os.PathLike[str]


def _text_of(name: FileName, what: str) -> str:
    text = os.fspath(name) if isinstance(name, os.PathLike) else name
    if not isinstance(text, str):
        raise ClewError(f"A {what} is text or a path, not {type(name).__name__}.")
    if "\0" in text:
        raise ClewError(f"A {what} can't hold a null character.")
    return text


def _level_of(subject: Maze | Level) -> Level:
    if not isinstance(subject, Maze | Level):
        raise ClewError(f"This needs a Maze or a Level, not a {type(subject).__name__}.")
    level = subject if isinstance(subject, Level) else Level(subject)
    level.maze.check_passages()
    return level


def _style(solution: bool, title: str) -> Style:
    if not isinstance(solution, bool):
        raise ClewError("solution is True or False. To draw cells of your own, give them as path.")
    return Style(title=instance(title, str), solution=solution)


def load(
    target: FileName,
    *,
    wall: str | None = None,
    start: str | None = None,
    exit: str | None = None,
    tiles: bool = False,
    cells: bool = False,
) -> Level:
    """Open a campaign level such as "1-1", a file, or a share code.

    A file that could be read two ways raises `DoubtError`, which the keywords settle. Any guess is warned of.
    """
    choices = ReadOptions(wall, start, exit, instance(tiles, bool), instance(cells, bool))
    name = _text_of(target, "target")
    notes: list[str] = []
    stage = open_target(name, notes.append, choices)
    for note in (*notes, *stage.shortfalls):
        warnings.warn(note, stacklevel=2)
    return loaded_level(stage, name)


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing of a maze or a level. A notebook shows it, and `save` writes it to a file."""

    drawing: Drawing
    is_shown: bool

    def __repr__(self) -> str:
        return "<Picture>" if self.is_shown else "<Picture: too large for a notebook, but save() can write it>"

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.drawing) if self.is_shown else None


def _is_shown(maze: Maze) -> bool:
    return maze.grid.shape.slots * maze.grid.floors <= MAX_SHOWN_CELLS


def picture(
    subject: Maze | Level,
    path: Iterable[Any] | None = None,
    *,
    solution: bool = False,
    title: str = "",
    visits: Iterable[Any] | None = None,
    solver: str | OwnFunction | None = None,
) -> Picture:
    """Draw a maze or a level, with the best route or a path of your own, as cells or (row, column) pairs.

    `visits` tints cells in their order. `solver`, a name or a function, is run to give both the visits and the path.
    """
    level, style = _level_of(subject), _style(solution, title)
    if solution and path is not None:
        raise ClewError("A picture shows your path or the solution, not both.")
    if solver is None:
        cells = () if path is None else checked_path(level, path)
        order = () if visits is None else checked_visits(level, visits)
    elif solution or path is not None or visits is not None:
        raise ClewError("A solver gives the visits and the path, so leave out visits, path and solution.")
    else:
        found, order = solve_with_visits(level.costed_maze(), solver)
        cells = tuple(found.path.tolist())
    sheet = PrintItem(level, path=cells, visits=order)
    return Picture(layout.picture(sheet, style), _is_shown(level.maze))


class Animation(Picture):
    """A picture that shows an algorithm at work. It loops."""

    def __repr__(self) -> str:
        return super().__repr__().replace("Picture", "Animation")

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.drawing, SECONDS) if self.is_shown else None


def animation(
    subject: Maze | Level,
    solver: str | OwnFunction | None = None,
    *,
    visits: Iterable[Any] | None = None,
    path: Iterable[Any] | None = None,
    title: str = "",
) -> Animation:
    """Show a solver at work, by default breadth-first search, or else visits and a path of your own."""
    if solver is None and visits is None:
        solver = "bfs"
    still = picture(subject, path, title=title, visits=visits, solver=solver)
    return Animation(still.drawing, still.is_shown)


def carving(
    algorithm: str | OwnFunction = "backtracker",
    *,
    shape: str = "square",
    size: Size | int = (20, 20),
    seed: int = 0,
    bias: float = 0.0,
    braid: float = 0.0,
    floors: int = 1,
    mask: Flags | str | None = None,
    title: str = "",
) -> Animation:
    """Show a generator at work, given by its name or as a function. The options are those of `generate`."""
    maze, trace = record(lambda trace: generate(shape, size, algorithm, seed, bias, braid, floors, mask, trace))
    sheet = PrintItem(Level(maze), wall_changes=WallChanges.of(maze, trace))
    return Animation(layout.picture(sheet, _style(False, title)), _is_shown(maze))


def save(
    subject: Maze | Level | Picture,
    file: FileName,
    *,
    path: Iterable[Any] | None = None,
    solution: bool = False,
    title: str = "",
) -> None:
    """Write a file, in the format that its extension names.

    A file that exists is replaced. If the format can't hold something, there is a warning.
    """
    place, style = Path(_text_of(file, "file's name")), _style(solution, title)
    suffix, losses = place.suffix.lower(), list[str]()
    if not isinstance(subject, Animation):
        check_suffix(suffix, style)
    if isinstance(subject, Picture):
        if path is not None or solution or title:
            raise ClewError("That picture is already drawn. Give its path, solution or title to picture().")
        data = (write_animation if isinstance(subject, Animation) else encode_drawing)(subject.drawing, suffix)
    elif path is not None:
        data = encode_drawing(picture(subject, path, solution=solution, title=title).drawing, suffix)
    else:
        level = _level_of(subject)
        if level.maze.costs is not None and suffix not in PICTURES:
            losses.append("No file holds a maze's costs, so they are left out.")
        stage = stage_to_save(level, place, title)
        if is_saved_in(stage, place) and not losses:
            return
        data = encode_stage(stage, suffix, style, place, losses.append)
    with about(place):
        write_atomically(place, data)
    for loss in losses:
        warnings.warn(loss, stacklevel=2)
