"""Drawing in the editor, through the real window."""

import numpy as np
import pytest

from game.drawing.tools import tools_by_name
from game.making.boards.board import walls_of
from game.making.checks.verdict import Outcome
from game.maze import SHAPES
from tests.editor.views.support import MIDDLE, RIGHT, drag, edit, pixel, stroke, taps, type_in, verdict


def walls(pilot):
    return set(walls_of(pilot.view.document.board.maze))


def pieces(pilot):
    return [(piece.kind, *piece.cells) for piece in pilot.view.document.board.pieces]


def test_one_fast_drag_draws_a_whole_wall_and_is_one_step_to_undo(pilot, key):
    edit(pilot)
    assert verdict(pilot).par == 12
    drag(pilot, (0, 3), (7, 3.1))
    line = {(14 + column, 21 + column) for column in range(7)}
    assert walls(pilot) == line
    assert verdict(pilot).outcome is Outcome.UNWINNABLE and "Rub out a wall" in pilot.words()
    drag(pilot, (3.5, 2.5), (3.5, 3.5), button=RIGHT)
    assert walls(pilot) == line - {(17, 24)} and verdict(pilot).is_winnable
    pilot.tap(key.Z, modifiers=key.MOD_ACCEL)
    assert walls(pilot) == line
    pilot.tap(key.Z)
    assert not walls(pilot)
    pilot.send("on_key_press", key.Y, 0)
    pilot.wait(1, 0.05)
    pilot.send("on_key_release", key.Y, 0)
    assert walls(pilot) == line - {(17, 24)}


def test_a_drag_from_a_corner_draws_no_wall_that_it_did_not_follow(pilot):
    edit(pilot)
    drag(pilot, (2.02, 2.1), (2.1, 2.05), (4, 2), (4, 4))
    assert walls(pilot) == {(9, 16), (10, 17), (17, 18), (24, 25)}


def test_the_keys_alone_draw_round_a_corner_place_pieces_and_work_the_panels(pilot, key):
    view = edit(pilot)
    pilot.tap(key.DOWN)
    pilot.send("on_key_press", key.SPACE, 0)
    taps(pilot, key.RIGHT, key.RIGHT, key.DOWN, key.DOWN)
    pilot.send("on_key_release", key.SPACE, 0)
    assert walls(pilot) == {(0, 7), (1, 8), (2, 9), (9, 10), (16, 17)}
    taps(pilot, key.X, key.RIGHT)
    assert (16, 17) not in walls(pilot)

    while view.cursor.tool.name != "key-0":
        pilot.tap(key.E)
    taps(pilot, key.SPACE, key.C, key.RIGHT, key.SPACE)
    assert pieces(pilot) == [("key", 17), ("door", 18)]
    taps(pilot, key.KEY_6, key.SPACE, key.DOWN, key.DOWN, key.SPACE)
    assert pieces(pilot) == [("key", 17), ("door", 25)]

    taps(pilot, key.TAB, key.TAB, key.DOWN, key.RIGHT, key.ENTER, key.DOWN, key.RIGHT, key.ESCAPE)
    assert view.document.board.grid.shape.width == 8 and pilot.view is view and not view.is_in_panels


def test_a_problem_is_listed_and_leads_to_its_cell(pilot, key):
    view = edit(pilot)
    pilot.click("Portals")
    drag(pilot, (4.5, 2.5))
    assert verdict(pilot).outcome is Outcome.MISDRAWN and "needs a twin" in pilot.words()
    taps(pilot, key.UP, key.LEFT, key.N)
    assert view.cursor.place.cell == 18
    pilot.tap(key.P)
    assert pilot.view is view
    drag(pilot, (5.5, 6.5))
    assert verdict(pilot).par == 7 and len(view.document.board.links) == 1


def test_every_unfinished_piece_is_listed(pilot):
    view = edit(pilot)
    for label, point in (("Portals", (1.5, 1.5)), ("Plates", (3.5, 1.5))):
        pilot.click(label)
        drag(pilot, point)
    assert {problem.cells for problem in view.solver_panel.problems} == {(8,), (10,)}
    assert "needs a twin" in pilot.words() and "needs a gate" in pilot.words()


def test_a_trial_keeps_nothing_and_comes_back_to_the_same_place(pilot, key, data):
    view = edit(pilot, "1-1")
    moves = verdict(pilot).route.moves
    taps(pilot, key.KEY_8, key.RIGHT, key.PLUS)
    pilot.draw()
    before = view.cursor.point, view.cursor.tool, view.board_panel.viewport.lens
    pilot.tap(key.P)
    pilot.walk(moves[:3])
    pilot.tap(key.ESCAPE)
    pilot.tap(key.P)
    assert pilot.view.run.steps == 0
    pilot.walk(moves)
    pilot.until(lambda: pilot.view is view)
    assert "found the way out" in pilot.words()
    assert (view.cursor.point, view.cursor.tool, view.board_panel.viewport.lens) == before
    pilot.store.flush()
    assert not pilot.store.results.all and not pilot.store.saves.players()


def test_a_level_that_cannot_be_won_can_still_be_tried(pilot, key):
    edit(pilot)
    drag(pilot, (0, 3), (7, 3))
    taps(pilot, key.P, key.RIGHT)
    assert pilot.view.run.state.cell == 1 and "Back to editing" in pilot.words()


@pytest.mark.parametrize("shape", SHAPES)
def test_every_tool_can_be_chosen_and_used_on_every_shape(pilot, key, shape):
    pilot.click("Level editor")
    pilot.view._resize(SHAPES[shape], 0)
    pilot.click("Floors")
    pilot.click("Start blank")
    pilot.settle()
    view, used = pilot.view, set()
    grid = view.document.board.grid
    assert (grid.shape.name, grid.floors) == (shape, 2)
    cell = grid.per_floor // 2
    middle, beside = grid.centre(cell), grid.centre(int(grid.neighbours[cell, : grid.up].max()))
    while view.cursor.tool.name not in used:
        while view.cursor.tool.name not in used:
            used.add(view.cursor.tool.name)
            stroke(pilot, middle, beside)
            pilot.tap(key.C)
        pilot.draw()
        while view.document.can_undo:
            pilot.tap(key.Z)
        pilot.tap(key.E)
    assert used == set(tools_by_name(grid.shape))


def test_what_is_repainted_after_an_edit_matches_a_fresh_picture(pilot):
    edit(pilot, "1-1")
    drag(pilot, (1.5, 1.5), (4.5, 1.5), button=RIGHT)
    drag(pilot, (1, 3), (4, 3))
    verdict(pilot)
    patched = np.asarray(pilot.picture(), int)
    pilot.window.paint_cache.invalidate()
    pilot.window.is_stale = True
    assert np.abs(patched - np.asarray(pilot.picture(), int)).max() < 24


def test_the_wheel_zooms_about_the_pointer_and_the_cursor_stays_in_view(pilot, key):
    view = edit(pilot, "1-10")
    lens, point = view.board_panel.viewport.lens, view.board_panel.viewport.lens.centre
    point = point[0] + 2, point[1] + 1
    at = pixel(pilot, point)
    for _ in range(2):
        pilot.send("on_mouse_scroll", *at, 0, 3)
    assert view.board_panel.viewport.lens.zoom > 1.5 * lens.zoom and pixel(pilot, point) == pytest.approx(at, abs=3)
    drag(pilot, point, (point[0] + 1, point[1]), button=MIDDLE)
    assert pixel(pilot, point)[0] > at[0] + 30 and not view.document.can_undo
    taps(pilot, *[key.LEFT] * 40)
    assert view.board_panel.viewport.lens.view.holds(*view.cursor.point)
    pilot.tap(key.M)
    pilot.draw()
    assert view.board_panel.viewport.lens == lens


def test_words_numbers_and_theme_are_set_and_undone(pilot, key):
    view = edit(pilot, "8-3")
    pilot.click("Rename")
    type_in(pilot, "Bull's eye")
    pilot.click("Words")
    pilot.click("Theme")
    pilot.click("Hint")
    pilot.tap(key.A, modifiers=key.MOD_ACCEL)
    type_in(pilot, "Go round.")
    words = view.document.words
    assert (words.name, words.hint) == ("Bull's eye", "Go round.") and words.theme != "labyrinth"
    numbers = view.document.board.numbers
    pilot.click("Numbers")
    taps(pilot, key.TAB, key.TAB, key.DOWN, key.DOWN, key.LEFT)
    assert view.document.board.numbers != numbers
    taps(pilot, *[key.Z] * 4)
    assert not view.document.can_undo and view.document.words.theme == "labyrinth"


def test_a_slip_in_the_middle_of_a_story_can_be_mended(pilot, key):
    view = edit(pilot)
    view.document.set_details(story="A dork night. " + "The hedges are high. " * 8)
    pilot.click("Words")
    pilot.click("Story")
    assert pilot.words().count("hedges") == 8
    for motion in (key.MOTION_BEGINNING_OF_FILE, *[key.MOTION_RIGHT] * 3, key.MOTION_DELETE):
        pilot.send("on_text_motion", motion)
    type_in(pilot, "a")
    assert view.document.words.story == ("A dark night. " + "The hedges are high. " * 8).strip()


def test_fill_keeps_what_is_drawn(pilot, key):
    edit(pilot)
    drag(pilot, (0, 3), (4, 3))
    drawn = walls(pilot)
    pilot.click("Fill with maze")
    assert verdict(pilot).is_winnable and walls(pilot) > drawn
    pilot.tap(key.Z)
    assert walls(pilot) == drawn


def test_the_best_route_keeps_each_passing_apart_and_numbers_its_turns(pilot, key):
    view = edit(pilot, "8-3")
    path = verdict(pilot).path
    assert view.solver_panel.route is None
    pilot.tap(key.B)
    pilot.until(lambda: view.solver_panel.route)
    route = view.solver_panel.route
    turns = sum(before == after for before, after in zip(path, path[2:], strict=False))
    assert [milestone.number for milestone in route.milestones] == list(range(1, turns + 1)) and turns
    assert len({tuple(point) for _, point, _ in route.arrows}) == len(path) - 1
