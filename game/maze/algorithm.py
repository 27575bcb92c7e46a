"""What a generator or a solver says about itself, for the Lab to show."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.maze.trace import Mark


@dataclass(frozen=True, kw_only=True, eq=False)
class Algorithm:
    name: str
    title: str
    good_for: str
    pseudocode: tuple[str, ...]  # the trace's steps name these lines by number
    legend: Mapping[Mark, str]
    is_solver: bool = False
    shows_sets: bool = False  # cells that are joined share a colour
    starts_in_sets: bool = False  # and a cell on its own is a set too
    starts_open: bool = False  # it builds walls where the others carve
