"""An answer's written moves are followed as a reader would, by their direction on the page."""

import math

import numpy as np
import pytest

from game.looks.figures import Text
from game.maze import NONE
from game.printing.pages.answers import entries, move_list
from game.printing.pages.items import PrintItem
from game.printing.pages.markers import legend
from game.printing.pages.maze_figures import draw_floor
from game.printing.pages.wall_figures import Pen
from game.rules.level import WAIT
from tests.support import stage_of


def side_meant(grid, cell, move):
    if move.words:
        return {"wait": WAIT, "upstairs": grid.up, "downstairs": grid.down}[move.words]
    pointing = np.array([math.cos(math.radians(move.degrees)), math.sin(math.radians(move.degrees))])
    ways = {
        side: np.subtract(grid.centre(beyond), grid.centre(cell))
        for side, beyond in enumerate(grid.neighbours[cell, : grid.up].tolist())
        if beyond != NONE
    }
    return max(ways, key=lambda side: pointing @ ways[side] / np.linalg.norm(ways[side]))


@pytest.mark.parametrize("label", ["8-3", "2-6", "3-6", "5-9", "5-12", "6-12", "7-9", "8-10"])
def test_the_written_moves_win_and_their_numbers_are_on_the_board(label):
    stage = stage_of(label)
    level, moves = stage.level, stage.proof.best.moves
    state, numbers = level.begin(), []
    for entry in entries(level, moves):
        if isinstance(entry, int):
            numbers.append(entry)
            continue
        for _ in range(entry[1]):
            state = level.advance(state, side_meant(level.maze.grid, state.cell, entry[0])).state
    assert level.is_won(state) and numbers == list(range(1, len(numbers) + 1))
    figures = [
        figure
        for floor in range(level.maze.grid.floors)
        for figure in draw_floor(PrintItem(level), floor, Pen(0.1), moves)
    ]
    assert set(map(str, numbers)) <= {figure.words for figure in figures if isinstance(figure, Text)}
    assert move_list(level, moves, 100).height > move_list(level, moves, 2000).height > 0


def test_a_plain_answer_and_a_question_need_no_list():
    plain = stage_of("1-1")
    assert not entries(plain.level, plain.proof.best.moves) and not legend(plain.level, plain.proof.best.moves)
    assert not move_list(stage_of("8-3").level, [], 200).height
