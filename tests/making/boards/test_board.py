from dataclasses import dataclass
from typing import ClassVar

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.drawing.tools import dials, toolbox
from game.errors import ClewError
from game.formats.level_data import LevelData, fingerprint
from game.formats.packs.pack import campaign
from game.looks import LOOKS, PIECES
from game.looks.look import Look, PieceLook
from game.making.boards.assembly import pieces_of, with_pieces
from game.making.boards.board import Board
from game.making.boards.places import Place
from game.making.recipes.recipe import Recipe, braid_for, build
from game.maze import SHAPES
from game.rules.level import Level
from game.rules.mechanic import Layer, Marker, Mechanic, Role
from game.rules.mechanics import MECHANICS, with_needed_thread
from game.rules.mechanics.keys import Keys
from game.rules.mechanics.patrols import Patrols
from game.rules.sketch import MisdrawnError
from tests.making.boards.support import blank, mechanic, scribbled, use
from tests.support import stage_of

SUITED = [(name, shape) for name, kind in MECHANICS.items() for shape in SHAPES if kind.suits(SHAPES[shape](3, 3))]


def test_an_unedited_board_gives_back_each_campaign_level():
    for file in campaign().files:
        level = stage_of(file.label).level
        if not file.spec.weave:  # A woven maze can't be edited.
            assert fingerprint(Board.of(level).level()) == fingerprint(level), file.label


@pytest.mark.slow
@pytest.mark.parametrize(("name", "shape"), SUITED)
@settings(max_examples=3)
@given(seed=st.integers(0, 10**6), floors=st.integers(1, 2))
def test_an_unedited_board_gives_back_a_generated_level(name, shape, seed, floors):
    wanted, size = ((name, 0),), SHAPES[shape].size_for(20 if MECHANICS[name].role is Role.PUZZLE else 50, 1)
    try:
        level = build(Recipe(shape, size, "wilson", seed, 0, braid_for(wanted), floors, None, wanted))
    except ClewError:
        assume(False)
    assert fingerprint(Board.of(level).level()) == fingerprint(level)


@given(scribbled())
def test_whatever_is_drawn_can_be_shown_and_what_plays_can_be_stored(board):
    level = LevelData.of(board.partial_level).level()
    assert fingerprint(Board.of(level).level()) == fingerprint(board.partial_level)
    assert all(marker.kind in PIECES and 0 <= marker.cell < board.maze.cells for marker in board.markers)
    assert len(board.left_out_markers) == len(board.faults)


def test_a_blank_board_has_a_way_from_its_start_to_its_exit():
    for name, shape in SHAPES.items():
        board = blank(name, shape.size_for(150, 1), floors=3, outline="heart")
        assert board.level().maze.reachable()[board.maze.exits[0]]
    with pytest.raises(ClewError, match="62,500 cells"):
        blank(size=(300, 300))


@pytest.mark.parametrize("name", MECHANICS)
def test_every_mechanic_can_be_put_in_a_level_with_its_own_tools(name):
    board = blank("polar", (2, 2))
    (group,) = [group for group in toolbox(board.grid.shape) if group.name == name]
    for row, (cell, other) in zip(group.rows, [(1, 7), (3, 11), (5, 15)], strict=False):
        board = row[0].apply(board, [Place(cell), Place(cell, other), Place(other)])
    assert {type(one) for one in board.level().mechanics} == with_needed_thread([MECHANICS[name]])
    assert all(tool.title and tool.help and tool.sprite for row in group.rows for tool in row)


def test_what_letters_cant_show_survives_an_edit():
    level = build(Recipe("hex", (8, 7), seed=3, braid=50, mechanics=(("traps", 4), ("patrols", 2), ("fog", 9))))
    board = Board.of(level)
    free = next(cell for cell in range(56) if not board.pieces_at(Place(cell)) and cell not in board.ends)
    assert fingerprint(use(board, "treasure", free).level().without("treasure")) == fingerprint(level)


def test_a_beetle_with_a_route_of_its_own_keeps_it_until_a_wall_crosses_it():
    board = Board.of(Level(blank().maze, (Patrols((), ((6, 7),)),)))
    assert mechanic(use(board, "wall", (11, 12)), "patrols").beetles == ((6, 7),)
    (loop,) = mechanic(use(board, "wall", (6, 7)), "patrols").beetles
    assert loop[0] == 6 and loop[1] != 7


def test_a_door_that_a_level_means_to_have_no_key_is_no_slip():
    level = Level(blank().maze, (Keys((), ((3, 2),)),))
    assert fingerprint(Board.of(level).level()) == fingerprint(level)


@pytest.mark.parametrize(
    ("tool", "words"),
    [("portal", "twin"), ("door-1", "needs a key"), ("plate-0", "needs a gate"), ("guard", "needs a route")],
)
def test_an_unfinished_piece_is_shown_and_says_where_it_is(tool, words):
    board = use(use(blank(), "treasure", 3), tool, 7)
    assert [marker.cell for marker in board.markers] == [3, 7]
    with pytest.raises(MisdrawnError, match=words) as raised:
        board.level()
    assert raised.value.cell == 7


def test_one_piece_too_many_is_the_one_that_is_pointed_at():
    board = use(blank(), "minotaur", 9, 8, 7, 6, 5)
    assert [fault.cell for fault in board.faults] == [5] and board.partial_level.mechanics[0].lairs == (9, 8, 7, 6)


@pytest.mark.parametrize(("name", "dial"), [("keys", "is_remote"), ("patrols", "is_unstoppable")])
def test_a_dial_for_migrated_levels_is_hidden_but_survives_an_edit(name, dial):
    level = build(Recipe(size=(8, 6), seed=1, braid=60, mechanics=((name, 0),)))
    board = Board.of(Level(level.maze, (level.mechanics[0].with_settings({dial: 1}),)))
    assert dials(board) == []
    assert getattr(mechanic(use(board, "fog", 0), name), dial) is True


def test_numbers_are_set_within_their_range_and_outlast_their_pieces():
    board = use(use(use(use(blank(), "fog", 0), "mud", 2), "trap-5", 3), "thread", 0)
    wanted = {"reach": 99, "mud": 9, "period": 6, "length": 12}
    for setting in dials(board):
        board = setting.set(board, wanted.get(setting.dial, setting.value))
    assert (mechanic(board, "fog").reach, mechanic(board, "thread").length) == (15, 12)
    assert mechanic(board, "traps").traps == ((3, 5),)
    assert mechanic(board.with_setting("traps", "period", 2), "traps").traps == ((3, 1),)
    assert mechanic(use(use(board, "rub-out", 2), "mud", 4), "terrain").cost(4) == 9
    assert "fog" not in use(board, "fog", 0).mechanics


def test_one_piece_can_be_taken_from_a_level_and_its_numbers_stay():
    level = use(blank(), "trap-3", 3, 4).with_setting("traps", "period", 5).level()
    (traps,) = with_pieces(level, "traps", pieces_of(level)[1:]).mechanics
    assert (traps.traps, traps.period) == (((4, 3),), 5)


@dataclass(frozen=True)
class Pits(Mechanic):
    places: tuple[int, ...]
    depth: int

    name = "pits"
    role = Role.HAZARD
    code_number, placing_order, acting_order = 17, 125, 115
    letters: ClassVar = {"pit": "Q"}

    @classmethod
    def from_sketch(cls, sketch, opening):
        return cls(tuple(sketch.cells("Q")), 3)

    def is_sound(self, maze):
        return self.depth > 0

    def markers(self, own, turn):
        return [Marker("pit", cell, Layer.FLOOR) for cell in self.places]


def test_a_new_mechanic_needs_no_editor_code(monkeypatch):
    monkeypatch.setitem(MECHANICS, "pits", Pits)
    monkeypatch.setitem(LOOKS, "pits", Look(Pits, "Pits", "Don't fall in.", "hole", pieces={"pit": PieceLook("Pit")}))
    ((tool,),) = next(group for group in toolbox(SHAPES["hex"](4, 4)) if group.name == "pits").rows
    assert (tool.title, tool.sprite) == ("Pit", "hole")
    board = use(use(blank("hex"), "pit", 3, 4), "move", 4, 9)
    (depth,) = dials(board)
    assert (depth.title, depth.value) == ("Depth", 3)
    level = depth.set(board, 7).level()
    assert level.mechanics == Board.of(level).level().mechanics == (Pits((3, 9), 7),)
    with pytest.raises(ClewError, match="that number"):
        depth.set(board, 0)
