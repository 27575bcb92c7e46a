"""Draws an answer as a list of moves, measured in points. It uses arrows, which suit every shape and language."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from game.language import tr
from game.looks import LOOKS
from game.looks.figures import BLACK, Drawing, Figure, Path, Text, polyline
from game.printing.fonts import width_of
from game.printing.pages.routes import arrowhead, doubles_back, milestones_of, number_sign
from game.rules.events import PlayerEvent, cells_entered
from game.rules.level import WAIT, Level
from game.rules.search import walk

# These limits count runs of equal moves. A longer list would crowd out the maze, so only the route is drawn.
_MAX_IN_A_PUZZLE, _MAX_IN_A_MAZE = 160, 40
_SIZE, _ROW, _SPACE = 7.5, 11.5, 3.5
_NUMBER_RADIUS = 5
_ARROW = 7  # This is an arrow's length.


class Move(NamedTuple):
    words: str = ""  # A move that has no direction on the page, such as a wait, is written in words.
    degrees: int = 0  # clockwise from east
    slides: bool = False


# An entry is a move and how many times it is made, or one of the numbers along the route.
AnswerEntry = tuple[Move, int] | int


def cells_of(level: Level, moves: Sequence[int]) -> list[int]:
    return [level.maze.start, *(cell for step in walk(level, moves) for cell in cells_entered(step.events))]


def _move(level: Level, cell: int, side: int, steps: int) -> Move:
    grid = level.maze.grid
    if side == WAIT:
        return Move("wait")
    if side in level.verbs:
        return Move(tr(LOOKS[level.verbs[side].name].verb_title))
    if side >= grid.up:
        return Move("upstairs" if side == grid.up else "downstairs")
    return Move(degrees=round(grid.bearing(cell, side)) % 360, slides=steps > 1)


def entries(level: Level, moves: Sequence[int]) -> list[AnswerEntry]:
    """List the answer's entries. The list is empty if the drawn route is clear enough, or if it would be too long."""
    if not level.mechanics:  # The best route through a plain maze never waits or doubles back.
        return []
    path = cells_of(level, moves)
    if not doubles_back(path) and WAIT not in moves and not (moves and level.is_board):
        return []
    milestones = milestones_of(level.maze.grid, path)
    numbers_at: dict[int, list[int]] = {}
    for number, place in {milestone.number: milestone.place for milestone in milestones}.items():
        numbers_at.setdefault(place, []).append(number)

    sequence: list[Move | int] = []
    steps, place = walk(level, moves), 0
    for before, side, step in zip(steps, moves, steps[1:], strict=False):
        sequence.append(_move(level, before.state.cell, side, sum(one.kind is PlayerEvent.STEP for one in step.events)))
        for _ in cells_entered(step.events):
            place += 1
            sequence += numbers_at.get(place, [])
    runs: list[AnswerEntry] = [
        (one, len(list(run))) if isinstance(one, Move) else one for one, run in groupby(sequence)
    ]
    most = _MAX_IN_A_PUZZLE if level.is_board else _MAX_IN_A_MAZE
    return runs if len(runs) <= most else []


def _move_arrow(move: Move) -> list[Figure]:
    """Draw an arrow about one unit long, centred on the origin. The arrow for a slide ends at a bar."""
    angle = math.radians(move.degrees)
    ahead, aside = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    strokes = [np.array([ahead * -0.5, ahead * 0.2])]
    if move.slides:
        strokes.append(np.array([ahead * 0.58 - aside * 0.3, ahead * 0.58 + aside * 0.3]))
    head = arrowhead(angle, 0.48, BLACK).placed(0.22 * math.cos(angle), 0.22 * math.sin(angle), 1)
    return [head, *(Path(polyline(stroke), 0.1) for stroke in strokes)]


def answer_legend(level: Level, moves: Sequence[int]) -> list[tuple[list[Figure], str]]:
    """Return a symbol one cell wide, and its meaning, for each kind of mark that this answer uses."""
    listed = [entry[0] for entry in entries(level, moves) if isinstance(entry, tuple)]
    legend = []
    if level.mechanics and milestones_of(level.maze.grid, cells_of(level, moves)):
        legend.append((number_sign(1, 0.3), tr("Pass these in order")))
    examples = [(Move(), tr("One move; a number repeats it"))] if listed else []
    if any(move.slides for move in listed):
        examples.append((Move(slides=True), tr("One slide")))
    return legend + [([figure.placed(0, 0, 0.5) for figure in _move_arrow(move)], words) for move, words in examples]


def _draw_entry(entry: AnswerEntry) -> Drawing:
    """Draw one entry, starting at the origin and centred on it vertically."""
    sign = Drawing(_ARROW + 1, _ROW)
    if isinstance(entry, int):
        sign.width = 2 * _NUMBER_RADIUS
        sign.add(number_sign(entry, _NUMBER_RADIUS), sign.width / 2)
        return sign
    move, times = entry
    if move.words:
        sign.width, words = 0, move.words if times == 1 else f"{move.words} ×{times}"
    else:
        sign.add(_move_arrow(move), sign.width / 2, 0, _ARROW)
        words = "" if times == 1 else str(times)
    if words:
        sign.add([Text(sign.width, _SIZE * 0.36, words, _SIZE, centred=False)])
        sign.width += width_of(words, _SIZE)
    return sign


def move_list(level: Level, moves: Sequence[int], width: float) -> Drawing:
    """Draw the list of moves in as many rows as it needs, which may be none."""
    listing, x = Drawing(width, 0), math.inf
    for sign in map(_draw_entry, entries(level, moves)):
        if x + sign.width > width:
            x, listing.height = 2, listing.height + _ROW
        listing.add(sign.figures, x, listing.height - _ROW / 2)
        x += sign.width + _SPACE
    if listing.height == _ROW:
        listing.width = x - _SPACE  # Trimming the width lets a short list be centred under its maze.
    return listing
