"""A level file's `gaps` and `solid`: how its maze is printed, where its drawing can't say. They don't affect play."""

from dataclasses import replace

import numpy as np

from game.errors import ClewError, located
from game.language import tr
from game.maze import Maze
from game.maze.arrays import BorderGap
from game.rules.level import Level

Solid = bool | tuple[int, ...]  # A list of slots, or True for every slot that has no cell.


def _slots_with_no_cell(maze: Maze) -> tuple[int, ...]:
    keep = maze.grid.keep
    return () if keep is None else tuple(np.flatnonzero(~keep).tolist())


def with_gaps_and_solid(level: Level, gaps: tuple[BorderGap, ...] | None, solid: Solid) -> Level:
    """Apply a file's `gaps` and `solid` to its level. If `gaps` is None, the gaps of its map are kept."""
    if gaps is None and not solid:
        return level
    maze = level.maze
    try:
        maze = replace(maze, gaps=maze.gaps if gaps is None else gaps)
    except ClewError:
        raise ClewError(located("gaps", tr("Each gap is a cell, and a side of it that is an outer wall."))) from None
    try:
        maze = replace(maze, solid=_slots_with_no_cell(maze) if solid is True else solid or ())
    except ClewError:
        raise ClewError(located("solid", tr("One of these places is outside the maze."))) from None
    return replace(level, maze=maze)


def fields_to_match(written: Maze, wanted: Maze) -> dict[str, object]:
    """What to change in a file that builds `written`, so that it prints as `wanted`. None removes a field."""
    fields: dict[str, object] = {}
    if wanted.gaps is None:
        fields["gaps"] = None
    elif written.gaps is None or set(written.gaps) != set(wanted.gaps):
        fields["gaps"] = [list(gap) for gap in wanted.gaps]
    if written.solid != wanted.solid:
        is_all_solid = wanted.solid and wanted.solid == _slots_with_no_cell(wanted)
        fields["solid"] = True if is_all_solid else list(wanted.solid) or None
    return fields
