"""A mechanic that works on the solid thread brings it along, however its level is made."""

from dataclasses import dataclass
from typing import ClassVar

import pytest

from game.api import load
from game.making import sketching
from game.making.boards.assembly import assemble
from game.making.puzzles.request import PuzzleRequest
from game.making.recipes.recipe import Recipe, build
from game.rules.mechanic import Layer, Marker, Mechanic, Role
from game.rules.mechanics import MECHANICS
from game.rules.mechanics.thread import Thread
from game.rules.placed import PlacedPiece
from game.rules.sketch import Sketch
from tests.rules.example_mechanics import corridor


@dataclass(frozen=True)
class Bobbins(Mechanic):
    places: tuple[int, ...]

    name = "bobbins"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 92, 5, 920
    letters: ClassVar = {"bobbin": "Q"}
    needs_thread = True

    @classmethod
    def from_sketch(cls, sketch, opening):
        return cls(tuple(sketch.cells("Q")))

    @classmethod
    def kit(cls, cells):
        return "Q"

    def markers(self, own, turn):
        return [Marker("bobbin", cell, Layer.FLOOR) for cell in self.places]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(MECHANICS, "bobbins", Bobbins)
    monkeypatch.setitem(sketching.CELL_LETTERS, "Q", Bobbins)
    monkeypatch.setitem(sketching._OWNERS, "Q", Bobbins)


def threads(level):
    return [mechanic for mechanic in level.mechanics if mechanic.is_thread]


def test_a_sketch_gets_the_thread():
    assert threads(sketching.level_of(Sketch(corridor().maze, {2: "Q"}))) == [Thread()]


def test_a_short_thread_does_not_stop_the_mechanic_being_drawn():
    sketch, rest = sketching.sketch_of(corridor().plus(Bobbins((2,))).plus(Thread(7)))
    assert (sketch.letters, rest) == ({2: "Q"}, [Thread(7)])


@pytest.mark.parametrize(
    ("before", "after", "length"),
    [("", "", 0), ("", "[pieces.thread]\nlength = 7", 7), ("mechanics = { thread = 7 }", "", 7)],
)
def test_a_level_file_gets_one_thread(tmp_path, before, after, length):
    path = tmp_path / "level.toml"
    drawing = 'map = """\n#######\n#S   E#\n#######\n"""'
    path.write_text(f'name = "A"\n{before}\n{drawing}\n[pieces.bobbins]\nplaces = [1]\n{after}')
    assert threads(load(path)) == [Thread(length)]


def test_a_recipe_gets_the_thread():
    assert threads(build(Recipe(size=(4, 4), mechanics=(("bobbins", 1),)))) == [Thread()]


def test_a_puzzle_request_includes_the_thread():
    assert Thread in PuzzleRequest(("bobbins",)).kinds


def test_a_board_gets_the_thread_with_its_length():
    pieces = [PlacedPiece("bobbins", "bobbin", (2,))]
    assert threads(assemble(corridor().maze, pieces, (), {"thread": {"length": 7}}).level) == [Thread(7)]


def test_the_thread_can_still_be_taken_away_to_see_whether_it_matters():
    level = corridor().plus(Bobbins((2,))).without("thread")
    assert level.mechanics == (Bobbins((2,)),)
