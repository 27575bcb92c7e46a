"""What the pieces tell the player, seen through a brush that notes the sprites."""

import pytest

from game.api import load
from game.formats.codes import share_code
from game.graphics.rect import Rect
from game.graphics.resources import SPRITES
from game.making.proof import Proof
from game.making.recipes.recipe import Recipe
from game.maze.shapes.square import EAST
from game.rules.level import WAIT
from game.rules.mechanic import Layer
from game.rules.run import UNDO, Run
from game.scene.pieces import Pieces
from tests.support import drawn


class Notes:
    def __init__(self):
        self.sprites = []

    def sprite(self, name, x, y, *rest, **more):
        self.sprites.append((name, (x, y)))

    def disc(self, *shape):
        """Only sprites are noted."""

    line = disc


def sprites_of(run):
    notes = Notes()
    Pieces(run).draw(notes, Rect(0, 0, *run.level.maze.grid.shape.extent), 0, 0, 0, range(Layer.ACTOR + 1))
    return notes.sprites


@pytest.mark.parametrize("mechanics", [(("traps", 0),), (("terrain", 0), ("traps", 0))], ids=["plain", "terrain"])
def test_spikes_are_raised_just_where_the_next_move_would_be_caught(mechanics):
    level = load(share_code.encode(Recipe("square", (14, 10), mechanics=mechanics)))
    run, outcomes = Run(level), set()
    for action in Proof(level).best.moves:
        raised = {point for name, point in sprites_of(run) if name == "trap-fire"}
        for move in {*level.moves(run.state), WAIT}:
            after = level.advance(run.state, move).state
            assert (level.maze.grid.centre(after.cell) in raised) == bool(after.caught)
            outcomes.add(bool(after.caught))
        run.act(action)
    assert outcomes == {True, False}


@pytest.mark.parametrize("is_covered", [True, False])
def test_an_exit_is_shown_again_only_if_someone_covers_it(is_covered):
    run, notes = Run(load("1-1")), Notes()
    maze = run.level.maze
    Pieces(run).draw_covered_exits(notes, 0, 0, maze.grid.centre(maze.exits[0] if is_covered else maze.start))
    assert [name for name, _ in notes.sprites] == (["exit-0"] if is_covered else [])


@pytest.mark.parametrize("world", range(1, 9))
def test_every_piece_in_the_campaign_has_its_sprite(world):
    for number in range(1, 13):
        assert {name for name, _ in sprites_of(Run(load(f"{world}-{number}")))} <= SPRITES.keys()


def test_cracked_ice_is_not_drawn_as_stone():
    names = {name for name, _ in sprites_of(Run(load("5-10")))}
    assert "cracked-pale" in names
    assert "cracked" not in names


def test_the_starts_stake_goes_when_a_peg_takes_the_thread_and_undo_brings_it_back():
    run = Run(drawn("#########\n#T I   E#\n#########\n"))
    pieces, has_stake = Pieces(run), []
    for action in (EAST, UNDO):
        pieces.sync(run.act(action))
        has_stake.append(any(shown.marker.kind == "start" for shown in pieces.shown))
    assert has_stake == [False, True]
