from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editor.filling.fill import fill_with_maze
from game.errors import ClewError
from game.making.boards.board import Board, walls_of
from game.making.boards.places import Place
from game.making.checks.verdict import verdict_on
from game.making.sketch_edits import gaps_of
from game.maze.shapes import make_shape
from game.rules.placed import PlacedPiece
from game.rules.search import Search
from game.rules.survey import survey
from tests.support import stage_of

SIZES = {"square": (6, 5), "hex": (5, 5), "triangle": (8, 4), "polar": (3, 3)}
KITS = [
    [],
    [("keys", "key"), ("keys", "door"), ("treasure", "treasure")],
    [("portals", "portal"), ("portals", "portal"), ("treasure", "treasure")],
    [("levers", "lever"), ("levers", "lever-gate")],
    [("one-way", "arrow"), ("one-way", "arrow"), ("traps", "trap")],
]
FIELD = Board.blank(make_shape("square", (9, 7)))


@st.composite
def drawings(draw):
    name = draw(st.sampled_from(list(SIZES)))
    board = Board.blank(make_shape(name, SIZES[name]), draw(st.integers(1, 2)))
    gaps = draw(st.permutations(gaps_of(board.grid)))
    cells = draw(st.permutations(range(1, board.maze.cells - 1)))
    pieces = [
        PlacedPiece(
            mechanic, kind, gaps.pop() if kind in ("lever-gate", "arrow") else (cells.pop(),), int(kind == "trap")
        )
        for mechanic, kind in draw(st.sampled_from(KITS))
    ]
    board = replace(board, pieces=tuple(pieces), pins=frozenset([Place(*gaps.pop())]))
    return board.with_walls(gaps[: draw(st.integers(0, 8))], True)


@pytest.mark.slow
@settings(max_examples=40)
@given(drawings(), st.integers(0, 1000))
def test_what_is_drawn_stays_and_so_does_all_that_could_be_done(board, seed):
    before = survey(board.level())
    once = fill_with_maze(board, seed)
    twice = fill_with_maze(once, seed + 1)
    assert walls_of(once.maze) != walls_of(twice.maze)
    for filled in (once, twice):
        assert (filled.pieces, filled.ends, filled.pins) == (board.pieces, board.ends, board.pins)
        assert all(filled.is_wall(gap) == board.is_wall(gap) for gap in {*board.drawn, *(p.gap for p in board.pins)})
        assert filled.maze.stairs() == board.maze.stairs()
        assert len(walls_of(filled.maze)) > len(walls_of(board.maze))
        after = survey(filled.level())
        assert after.entered >= before.entered
        assert after.on_a_win >= before.on_a_win & {*filled.maze.exits, *filled.level().prizes}


@pytest.mark.parametrize("outline", ["", "heart"])
@pytest.mark.parametrize("shape", SIZES)
def test_a_blank_board_becomes_a_maze_with_no_loops(shape, outline):
    maze = fill_with_maze(Board.blank(make_shape(shape, (9, 9)), 2, outline), 1).maze
    assert len(maze.edges()) == maze.cells - 1
    assert (maze.distances() >= 0).all()


@pytest.mark.parametrize("doorway", [[40], [39, 40]])
def test_a_room_stays_a_room(doorway):
    room = {row * 9 + column for row in (2, 3, 4) for column in (2, 3, 4, 5)}
    ways_in = [(cell, cell + 9) for cell in doorway]
    round_it = [gap for gap in gaps_of(FIELD.grid) if len(room.intersection(gap)) == 1 and gap not in ways_in]
    filled = fill_with_maze(FIELD.with_walls(round_it, True), 3)
    assert not [gap for gap in walls_of(filled.maze) if room.issuperset(gap) or gap in ways_in]


def test_both_halves_of_a_divided_board_are_filled():
    filled = fill_with_maze(FIELD.with_walls([(row * 9 + 3, row * 9 + 4) for row in range(7) if row != 3], True), 1)
    assert len(filled.maze.edges()) == filled.maze.cells - 1


@pytest.mark.parametrize("seed", range(8))
def test_doors_in_the_open_come_to_bar_the_way(seed):
    places = ("key", 8, 0), ("door", 47, 0), ("key", 54, 1), ("door", 24, 1)
    board = replace(FIELD, pieces=tuple(PlacedPiece("keys", kind, (cell,), shape) for kind, cell, shape in places))
    verdict = verdict_on(fill_with_maze(board, seed).level())
    assert {8, 47, 54, 24} <= set(verdict.path)
    assert not verdict.problems


def test_a_hunted_board_is_given_a_maze_that_can_be_won():
    board = replace(FIELD, pieces=(PlacedPiece("minotaur", "minotaur", (34,)),))
    assert not Search(board.level()).best()
    assert Search(fill_with_maze(board, 1).level()).best()


@pytest.mark.parametrize("label", ["3-6", "5-2", "8-6"])
def test_a_puzzle_that_can_be_won_still_can(label):
    board = Board.of(stage_of(label).level, is_drawn=False)
    try:
        filled = fill_with_maze(board, 1)
    except ClewError as error:
        assert "No maze was found" in str(error)
    else:
        assert not [problem for problem in verdict_on(filled.level()).problems if problem.is_fault]


def test_an_unfinished_piece_and_a_guards_route_are_no_obstacle():
    board = replace(FIELD, pieces=(PlacedPiece("keys", "key", (8,)), PlacedPiece("patrols", "guard", (20, 21, 22, 21))))
    filled = fill_with_maze(board, 1)
    assert filled.faults == board.faults
    assert walls_of(filled.maze)


def test_a_board_with_no_open_ground_says_so():
    with pytest.raises(ClewError, match="no open ground"):
        fill_with_maze(Board.of(stage_of("1-1").level), 1)


def test_a_patch_rubbed_out_of_a_drawn_maze_is_filled_afresh_each_time():
    board = Board.of(fill_with_maze(FIELD, 1).level())
    patch = [gap for gap in gaps_of(board.grid) if all(cell % 9 >= 4 for cell in gap)]
    once = fill_with_maze(board.with_walls(patch, False), 1)
    twice = fill_with_maze(once, 2)
    assert set(walls_of(once.maze)) - set(walls_of(twice.maze))
    assert set(walls_of(twice.maze)) - set(patch) == set(walls_of(board.maze)) - set(patch)


def test_an_opening_rubbed_out_in_one_wall_stays_open():
    board = fill_with_maze(FIELD, 1)
    gap = next(gap for gap in walls_of(board.maze) if gap[0] in (30, 31, 32))
    board = board.with_walls([gap], False)
    assert not any(fill_with_maze(board, seed).is_wall(gap) for seed in range(12))


@pytest.mark.parametrize("shape", SIZES)
def test_doors_that_barred_the_way_in_one_maze_bar_it_in_the_next(shape):
    board = fill_with_maze(Board.blank(make_shape(shape, (12, 9) if shape != "polar" else (5, 5))), 2)
    path = verdict_on(board.level()).path
    doors = path[5 : -1 : len(path) // 4][:3]
    pieces = [PlacedPiece("keys", "door", (cell,), number) for number, cell in enumerate(doors)]
    pieces += [PlacedPiece("keys", "key", (path[1 + number],), number) for number in range(len(doors))]
    filled = fill_with_maze(replace(board, pieces=tuple(pieces)), 7)
    assert walls_of(filled.maze) != walls_of(board.maze)
    assert verdict_on(filled.level()).is_winnable
    for door in doors:
        assert not replace(filled.maze, exits=(door,)).reachable()[path[-1]]
