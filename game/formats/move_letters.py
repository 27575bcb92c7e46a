"""Moves written as letters, such as RRDL, as in `clew solve --moves` and a level file's solution."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from game.maze import Maze
from game.rules.actions import LETTER_OF_VERB, WAIT
from game.rules.level import Level
from game.rules.search import Route, winning_route

MAX_LETTERS = 100_000
Letters = Annotated[str, Field(max_length=MAX_LETTERS)]


def _letter_of_move(maze: Maze) -> dict[int, str]:
    """On squares, < and > go up and down stairs. Other shapes have no left and right, so their sides go by number."""
    sides = "RDLU<>" if maze.grid.shape.name == "square" else "01234567"
    return dict(enumerate(sides)) | {WAIT: "W"} | LETTER_OF_VERB


def as_letters(maze: Maze, moves: Iterable[int]) -> str:
    letters = _letter_of_move(maze)
    return "".join(letters[move] for move in moves)


def as_moves(level: Level, letters: str) -> list[int]:
    """Letter case and spaces make no difference. Empty if any letter is not a move in this level."""
    known = _letter_of_move(level.maze).items()
    move_of = {letter: move for move, letter in known if move <= WAIT or move in level.verbs}
    letters = "".join(letters.upper().split())
    return [move_of[letter] for letter in letters] if move_of.keys() >= set(letters) else []


def played_solution(level: Level, letters: str) -> Route | None:
    """None unless these moves win this level."""
    return winning_route(level, as_moves(level, letters))
