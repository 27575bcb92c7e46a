import json

import pytest

from game.drawing.tools import tools_by_name
from game.errors import ClewError
from game.making.boards.board import walls_of
from game.making.boards.places import Place, PlaceKind, gaps_round, place_at, places_along, point_of, step
from game.maze import SHAPES
from game.resources import ASSETS
from tests.making.boards.support import blank, mechanic, use

ARROWS = (1, 0), (-1, 0), (0, 1), (0, -1)


def test_every_tool_has_a_picture_and_a_title_of_its_own():
    atlas = json.dumps(json.loads((ASSETS / "sprites.json").read_text()))
    tools = tools_by_name(SHAPES["polar"](3, 3)).values()
    assert [tool.name for tool in tools if f'"{tool.sprite}"' not in atlas] == []
    assert len({tool.title for tool in tools}) == len(tools)


def test_a_drag_draws_walls_and_a_click_takes_one_away():
    board = use(use(blank(), "wall", (1, 2)), "wall", (2, 1), (6, 7))
    assert walls_of(board.maze) == [(1, 2), (6, 7)]
    board = use(board, "wall", (7, 6))
    assert walls_of(board.maze) == [(1, 2)] and board.drawn == {(1, 2), (6, 7)}


def test_a_wall_and_a_gate_take_each_others_place():
    gated = use(use(blank(), "wall", (1, 2)), "lever-gate-1", (1, 2))
    assert not gated.is_wall((1, 2)) and len(gated.pieces) == 1
    assert not use(gated, "wall", (1, 2)).pieces


def test_a_cell_holds_one_piece_of_each_layer_and_they_are_rubbed_out_from_the_top():
    board = blank()
    for tool in ("mud", "ice", "plate-0", "crate"):
        board = use(board, tool, 7)
    for left in (["crate", "plate", "ice"], ["plate", "ice"], ["ice"], []):
        assert [piece.kind for piece in board.pieces_at(Place(7))] == left
        board = use(board, "rub-out", 7, 8, 7)
    assert board.level().mechanics == ()


def test_the_ends_can_be_moved_but_never_lost_or_covered():
    board = use(use(use(blank(), "start", 6), "exit", 8), "extra-exit", 2)
    assert board.ends == (6, 8, 2)
    assert use(board, "rub-out", 6, 8, 2).ends == (6, 2)
    assert use(board, "move", 8, 9).ends == (6, 9, 2)
    assert mechanic(use(board, "treasure", 5, 6, 7), "treasure").places == (5, 7)
    for tool in ("exit", "crate"):
        with pytest.raises(ClewError, match="cells of their own"):
            use(board, tool, 6)


def test_moving_keeps_the_order_of_pieces_and_never_destroys_one():
    board = use(blank(), "minotaur", 3, 4)
    assert mechanic(use(board, "move", (3, 8), 8, 13), "minotaur").lairs == (13, 4)
    with pytest.raises(ClewError, match="already"):
        use(board, "move", 3, 4)
    with pytest.raises(ClewError, match="nothing there"):
        use(board, "move", 7, 8)
    assert walls_of(use(use(board, "wall", (1, 2)), "move", (1, 2), 2, (2, 7)).maze) == [(2, 7)]


def test_an_arrow_points_the_way_it_is_dragged_and_a_click_turns_it():
    board = use(blank("triangle"), "arrow", (2, 1))
    assert mechanic(board, "one-way").gates == ((2, 1),)
    assert mechanic(use(board, "arrow", (2, 1)), "one-way").gates == ((1, 2),)


def test_a_guard_walks_the_route_that_is_dragged():
    def route(board):
        return mechanic(board, "patrols").guards[0]

    board = use(blank(), "guard", 1, 2, 3, 4, 3)
    assert route(board) == (1, 2, 3, 2)
    assert route(use(blank(), "guard", 1, 2, 7, 6, 1)) == (1, 2, 7, 6)
    assert route(use(board, "move", 1, 3)) == (3, 2, 1, 2)
    assert route(use(board, "move", 1, 11)) == (11, 12, 13, 12)
    with pytest.raises(ClewError, match="doesn't fit"):
        use(board, "move", 1, 9)
    walled = use(board, "wall", (2, 3))
    assert walled.faults[0].cell == 1 and route(use(walled, "rub-out", (2, 3))) == route(board)


def test_a_beetle_sets_off_the_way_it_is_dragged_and_follows_new_walls():
    board = use(blank(), "beetle", 6, 11)
    (before,) = mechanic(board, "patrols").beetles
    (after,) = mechanic(use(board, "wall", before[1:3]), "patrols").beetles
    assert before[:2] == after[:2] == (6, 11) and before != after


def test_portals_pair_up_as_they_are_put_down_and_can_be_linked_afresh():
    board = use(use(use(blank(), "portal", 1), "portal", 2), "portal", 5, 6, 7)
    assert mechanic(board, "portals").pairs == ((1, 2), (5, 7))
    assert set(mechanic(use(board, "link", 1, 7), "portals").pairs) == {(1, 7), (2, 5)}
    lone = use(board, "rub-out", 1)
    assert [(marker.cell, marker.variant) for marker in lone.markers] == [(5, 0), (7, 0), (2, 1)]
    assert mechanic(use(lone, "link", 2, 3), "portals").pairs == ((2, 3), (5, 7))
    with pytest.raises(ClewError, match="any more pairs"):
        use(use(use(board, "portal", 10, 11), "portal", 12, 13), "portal", 14)


def test_linking_gives_a_piece_its_partner_or_makes_one():
    board = use(use(use(blank(), "key-2", 1), "door-0", 3), "link", 1, 3)
    assert mechanic(use(board, "link", 1, 8), "keys").doors == ((3, 2), (8, 2))
    assert board.links == [(Place(1), Place(3))]
    assert mechanic(use(use(blank(), "plate-1", 1), "link", 1, (7, 8)), "plates").gates == ((7, 8, 1),)
    assert use(use(blank(), "lever", 1), "link", 1, (7, 8)).links == [(Place(1), Place(7, 8))]
    with pytest.raises(ClewError, match="Start a link"):
        use(board, "link", 9, 1)


def test_a_ring_is_the_whole_of_a_circular_wall():
    board = use(use(blank("polar", (2, 2)), "wall", (1, 7)), "ring-0", (1, 7))
    assert mechanic(board, "rings").walls == ((2, 1),) and board.is_wall((1, 7))
    assert mechanic(use(board, "ring-1", (3, 11)), "rings").walls == ((2, -1),)
    assert not use(board, "rub-out", (5, 15)).pieces
    with pytest.raises(ClewError, match="can't go on this wall"):
        use(board, "ring-0", (1, 2))


def test_stairs_are_added_moved_and_removed():
    board = use(blank(floors=2), "stairs", 23)
    assert board.maze.stairs() == [(10, 30), (3, 23)]
    assert use(use(board, "move", 23, 24), "rub-out", 10).maze.stairs() == [(4, 24)]
    with pytest.raises(ClewError, match="another floor"):
        use(blank(), "stairs", 3)


def test_a_stroke_that_begins_on_a_pin_takes_pins_out():
    board = use(blank(), "pin", 1, (2, 1), 2)
    assert board.pins == {Place(1), Place(1, 2), Place(2)}
    assert use(board, "pin", (1, 2), 2, 3).pins == {Place(1)}


def test_a_fast_drag_along_a_line_meets_its_walls_and_no_others():
    passed = places_along(blank().grid, (2.08, 0.2), (1.9, 3.8), 0, PlaceKind.GAP)
    assert [place.gap for place in passed] == [(1, 2), (6, 7), (11, 12), (16, 17)]


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("outline", ["", "ring"])
def test_the_mouse_and_the_arrow_keys_reach_every_cell_and_gap(shape, outline):
    grid = blank(shape, SHAPES[shape].size_for(70, 1), outline=outline).grid
    cells = {Place(cell) for cell in range(grid.cells)}
    every = cells | {gap.either_way for cell in range(grid.cells) for gap in gaps_round(grid, cell)}
    for place in every:
        assert place_at(grid, *point_of(grid, place), 0, PlaceKind.EITHER).either_way == place
    for aim, wanted in ((PlaceKind.CELL, cells), (PlaceKind.GAP, every)):
        reached = [Place(0)]
        for place in reached:
            reached += {step(grid, place, arrow, aim) for arrow in ARROWS}.difference(reached)
        assert {place.either_way for place in reached} == wanted


def test_the_cursor_jumps_a_hole_and_stops_at_the_edge():
    grid = use(blank(size=(5, 1)), "outline", 2).grid
    assert step(grid, Place(1), (1, 0)) == Place(2) and step(grid, Place(3), (1, 0)) == Place(3)
