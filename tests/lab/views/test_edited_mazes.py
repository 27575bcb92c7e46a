"""Nothing made by hand in the Lab is lost."""

import pytest

from game.drawing.tools import EXIT, START, WALL
from game.lab.tools import SLOW_GROUND
from tests.lab.views.support import click, lab, open_lab


def shown_maze(pilot):
    maze = lab(pilot).lanes[0].playback.maze
    costs = None if maze.costs is None else maze.costs.tolist()
    return maze.grid.shape, maze.passages.tolist(), maze.start, maze.exits, costs


def edit_with_every_tool(pilot):
    for tool, point in {WALL: (3, 2.5), START: (4.5, 4.5), EXIT: (6.5, 6.5), SLOW_GROUND: (5.5, 5.5)}.items():
        click(pilot, tool, point)
    return shown_maze(pilot)


def restore_edits(pilot):
    pilot.click("Your edits")
    return shown_maze(pilot)


def kept(pilot):
    pilot.store.flush()
    pilot.wait()
    return pilot.store.kept.names()


@pytest.mark.parametrize("way", ["B", "R", "KEY_2", "Shape", "Straightness", "Loops", "New maze"])
def test_edits_come_back_after_any_change_of_maze(pilot, key, way):
    open_lab(pilot)
    edited = edit_with_every_tool(pilot)
    if hasattr(key, way):
        pilot.tap(getattr(key, way))
    else:
        pilot.click(way)
    assert shown_maze(pilot) != edited and "Z brings it back" in pilot.words()
    pilot.tap(key.Z)
    assert shown_maze(pilot) == edited
    assert len(kept(pilot)) == 1


@pytest.mark.parametrize("leaving_by", ["ESCAPE", "ENTER", None])
def test_edits_outlast_the_lab_and_the_game(pilot, key, data, leaving_by):
    open_lab(pilot)
    edited = edit_with_every_tool(pilot)
    if leaving_by:
        pilot.tap(getattr(key, leaving_by))
        pilot.settle()
    pilot.start_over(data)
    open_lab(pilot, shape="hex")
    assert restore_edits(pilot) == edited


def test_closing_in_the_middle_of_a_stroke_keeps_it(pilot, data):
    open_lab(pilot)
    pilot.view.drawing.tool = SLOW_GROUND
    x, y = pilot.view.lanes.pictures[0].lens.to_screen(2.5, 0.5)
    pilot.send("on_mouse_press", round(x), round(720 - y), 1, 0)
    pilot.start_over(data)
    open_lab(pilot)
    assert restore_edits(pilot)[-1][:4] == [1, 1, 6, 1]


def test_each_edited_maze_comes_back_in_turn_even_with_no_route(pilot, key):
    open_lab(pilot)
    maze = lab(pilot).lanes[0].playback.maze
    for side in maze.open_sides(maze.exits[0]):
        click(pilot, WALL, maze.grid.doorways(maze.exits)[0, side])
    assert "No route" in pilot.words()
    first = shown_maze(pilot)
    pilot.tap(key.R)
    lab(pilot)
    second = edit_with_every_tool(pilot)
    assert [restore_edits(pilot) for _ in range(3)] == [first, second, first]


def test_later_edits_leave_a_maze_that_was_kept_on_purpose(pilot):
    open_lab(pilot, braid=100)
    on_purpose = edit_with_every_tool(pilot)
    pilot.click("Keep")
    lab(pilot)
    for _ in range(3):  # away, back to the very same maze, and away again
        click(pilot, WALL, (8, 2.5))
        kept(pilot)
    assert len(kept(pilot)) == 2 and restore_edits(pilot) == on_purpose


def test_a_version_stays_until_the_next_is_on_the_disk(pilot, data, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    open_lab(pilot)
    click(pilot, WALL, (3, 2.5))
    (first,) = kept(pilot)
    monkeypatch.setattr("game.storage.disk.document_folder.write_atomically", fail)
    click(pilot, WALL, (8, 2.5))
    assert len(kept(pilot)) == 2 and not pilot.store.flush() and (data / first).exists()
    monkeypatch.undo()
    assert len(kept(pilot)) == 1 and first not in kept(pilot)


def test_ground_that_cant_be_kept_is_painted_only_after_asking(pilot):
    open_lab(pilot, size=(110, 100))
    pilot.view.drawing.tool = SLOW_GROUND
    pilot.click_at(570, 380)
    assert "can't be kept" in pilot.words()
    pilot.click("Paint anyway")
    assert shown_maze(pilot)[-1] is None
    click(pilot, SLOW_GROUND, (50.5, 50.5))
    click(pilot, START, (20.5, 20.5))
    *walls_and_ends, costs = shown_maze(pilot)
    pilot.click("New maze")
    assert costs.count(6) == 1 and restore_edits(pilot) == (*walls_and_ends, None)


def test_looking_without_editing_keeps_nothing(pilot, key):
    open_lab(pilot)
    for symbol in (key.S, key.R, key.Z):
        pilot.tap(symbol)
    pilot.settle()
    assert "none yet" in pilot.words() and not kept(pilot)
