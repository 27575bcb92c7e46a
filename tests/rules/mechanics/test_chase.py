"""The rules of the chase."""

from dataclasses import replace

import pytest

from game.errors import ClewError
from game.formats.codes import share_code
from game.making.proof import Proof
from game.making.puzzles.request import PuzzleRequest
from game.making.recipes.recipe import Recipe, build
from game.maze import SHAPES, Maze
from game.rules.actions import TICK, TICKS_PER_SECOND, verb_move
from game.rules.level import Level
from game.rules.mechanics.chase import FASTEST_PACE, GATE_SECONDS, Chase
from game.rules.pursuit import PARTS_PER_CELL, Pose
from game.rules.run import Run

GATE = verb_move("G")
CHASE = Chase(pace=10, head_start=1, lead=12, gates=1)


def corridor(length=30):
    wall = [1] * (2 * length + 1)
    maze = Maze.from_array([wall, [1, *[0] * (2 * length - 1), 1], wall], start=0, exits=[length - 1])
    return Run(Level(maze, (CHASE,)))


def walk(run, *cells):
    for cell in cells:
        run.act(run.level.maze.grid.side_towards(run.state.cell, cell))


def wait(run, seconds):
    for _ in range(round(seconds * TICKS_PER_SECOND)):
        run.act(TICK)


def pursuit(run):
    return run.level.pursuit(run.state)


def test_he_wakes_after_the_head_start_and_catches_a_player_who_stands_still():
    run = corridor()
    walk(run, 1, 2, 3, 4)
    wait(run, 0.75)
    assert pursuit(run).pose is Pose.ASLEEP
    wait(run, 2)
    assert not run.state.caught
    wait(run, 0.25)
    assert run.state.caught == "chaser"


def test_walking_back_into_him_is_fatal():
    run = corridor()
    walk(run, 1, 2, 3, 4)
    wait(run, 2)
    walk(run, 3)
    assert not run.state.caught
    walk(run, 2)
    assert run.state.caught


def test_a_gate_holds_him_and_the_player_can_slip_past():
    run = corridor()
    walk(run, 1, 2, 3)
    assert run.act(GATE)
    wait(run, 2)
    assert pursuit(run).pose is Pose.STUCK
    walk(run, 2, 1, 0)
    assert not run.act(GATE)
    wait(run, GATE_SECONDS)
    assert not run.state.caught
    wait(run, 1)
    assert run.state.caught


def test_a_gate_that_he_has_not_reached_is_picked_up_on_the_way_back():
    run = corridor()
    walk(run, 1, 2, 3)
    run.act(GATE)
    walk(run, 2)
    assert (pursuit(run).gates_down, pursuit(run).gates_left) == ((), 1)


def test_he_follows_the_thread_round_a_loop_that_the_player_has_left():
    rows = ["#######", "#.....#", "#.#.###", "#...#.#", "#######"]
    maze = Maze.from_array([[sign == "#" for sign in row] for row in rows], start=0, exits=[2])
    run = Run(Level(maze, (CHASE,)))
    walk(run, 3, 4, 1)
    wait(run, 1.5)
    walk(run, 0)
    assert not run.state.caught
    assert pursuit(run).thread == (3, 4, 1, 0)


def test_he_keeps_up_with_a_fast_player_without_catching_them():
    run = corridor(400)
    for cell in range(1, 390, 2):
        walk(run, cell, cell + 1)
        run.act(TICK)
    assert not run.state.caught
    assert 30 < pursuit(run).gap / PARTS_PER_CELL < 60


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("others", [(), (("keys", 1),), (("portals", 1),)])
def test_the_proven_route_escapes_the_hardest_chase_at_the_slowest_walking_speed(shape, others):
    size, numbers = SHAPES[shape].size_for(80, 1), (("chase", (FASTEST_PACE, 2, 4)),)
    level = build(Recipe(shape, size, seed=2, braid=15, floors=2, mechanics=(*others, ("chase", 0)), numbers=numbers))
    proof, run = Proof(level), Run(level)
    for move in proof.best.moves:
        run.act(move)
        run.act(TICK)
        assert all(mechanic.admits(own, level.maze) for mechanic, own in level.owns(run.state))
    assert run.is_won
    assert not proof.is_puzzle


def test_share_codes_carry_the_numbers():
    recipe = Recipe(size=(5, 5), mechanics=(("chase", 4),), numbers=(("chase", (7, 8, 16)),))
    level = build(share_code.decode(share_code.encode(recipe)))
    assert level.mechanics == (Chase(7, 8, 16, 4),)
    assert share_code.read(share_code.encode_drawn(level)) == level
    assert level != replace(level, mechanics=(CHASE,))


def test_the_puzzle_search_refuses_it():
    with pytest.raises(ClewError, match="real time"):
        PuzzleRequest(("minotaur", "chase")).check()
