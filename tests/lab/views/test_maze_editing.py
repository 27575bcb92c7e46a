"""The editor's tools, in the Lab."""

from game.drawing.tools import START, WALL
from game.lab.tools import RUB_OUT, SLOW_GROUND
from tests.lab.views.support import click, drag, lab, open_lab, shown_maze

WIDTH = 12


def walls_under_row_three(pilot):
    maze = shown_maze(pilot)
    return [cell + WIDTH not in maze.beyond(cell) for cell in range(2 * WIDTH + 2, 2 * WIDTH + 9)]


def test_a_drag_draws_or_rubs_out_a_whole_line_and_is_one_thing_to_undo(pilot, key):
    open_lab(pilot)
    before = walls_under_row_three(pilot)
    drag(pilot, WALL, (2, 3), (9, 3))
    assert all(walls_under_row_three(pilot)) and not all(before)
    drag(pilot, WALL, (2, 3), (9, 3), button=4)
    assert not any(walls_under_row_three(pilot))
    for symbol, expected in ((key.Z, [True] * 7), (key.Z, before), (key.Z, before), (key.Y, [True] * 7)):
        pilot.tap(symbol, modifiers=key.MOD_ACCEL)
        assert walls_under_row_three(pilot) == expected


def test_slow_ground_is_painted_rubbed_out_and_undone(pilot):
    open_lab(pilot)
    drag(pilot, SLOW_GROUND, (1.5, 0.5), (3.5, 0.5))
    click(pilot, RUB_OUT, (2.5, 0.5))
    assert shown_maze(pilot).costs[:5].tolist() == [1, 6, 1, 6, 1]
    pilot.click("Undo")
    assert shown_maze(pilot).costs[:5].tolist() == [1, 6, 6, 6, 1]


def test_undo_never_brings_back_a_maze_that_was_put_away(pilot, key):
    open_lab(pilot)
    click(pilot, WALL, (3, 2.5))
    pilot.tap(key.R)
    new = shown_maze(pilot)
    pilot.click("Undo")
    assert shown_maze(pilot) is new


def test_the_keyboard_alone_draws_and_undoes(pilot, key):
    open_lab(pilot)
    before = shown_maze(pilot)
    across, step = (key.LEFT, -1) if before.start % WIDTH > 1 else (key.RIGHT, 1)
    for symbol in (key.D, across, key.SPACE):
        pilot.tap(symbol)
    beside = before.start + step
    assert (beside in shown_maze(pilot).beyond(before.start)) != (beside in before.beyond(before.start))
    for symbol in (across, key.E, key.E, key.SPACE):
        pilot.tap(symbol)
    assert shown_maze(pilot).start == beside
    for symbol in (key.Z, key.Z, key.ESCAPE):
        pilot.tap(symbol)
    assert (shown_maze(pilot).start, shown_maze(pilot).passages.tolist()) == (before.start, before.passages.tolist())
    pilot.tap(key.LEFT)
    assert lab(pilot).position == lab(pilot).steps - 1


def test_a_tool_that_refuses_says_why(pilot):
    open_lab(pilot)
    maze = shown_maze(pilot)
    click(pilot, START, maze.grid.centre(maze.exits[0]))
    assert "cells of their own" in pilot.words() and shown_maze(pilot).start == maze.start


def test_the_maze_goes_to_the_editor_with_its_ground(pilot):
    open_lab(pilot)
    click(pilot, SLOW_GROUND, (1.5, 0.5))
    maze = shown_maze(pilot)
    pilot.click("Editor")
    pilot.until(lambda: pilot.view_name == "EditorView")
    board = pilot.view.document.board
    assert board.maze.passages.tolist() == maze.passages.tolist() and [piece.cells for piece in board.pieces] == [(1,)]
