"""The guided search, judged by the unguided one on small boards."""

import random
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from benchmarks.open_boards import open_board
from game.errors import ClewError
from game.making.boards.board import Board
from game.making.checks import verdict
from game.making.proof import Proof
from game.making.sketch_edits import gaps_of, with_letter
from game.making.sketching import level_of, scatter
from game.maze.rng import Rng
from game.maze.shapes import make_shape
from game.rules import search
from game.rules.bounds.guide import can_guide
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.mechanics.plates import Plates
from game.rules.mechanics.thread import Thread
from game.rules.prizes import best_trip
from game.rules.search import Search, winning_route
from game.rules.setbacks import count_setbacks
from game.rules.sketch import Sketch
from game.rules.work_limit import TooHardError, WorkLimit

OTHERS = [
    name
    for name, kind in MECHANICS.items()
    if kind.role is not Role.EXTRA and not kind.is_real_time and kind not in (Thread, Plates)
]


def small_board(seed, others):
    rng = random.Random(seed)
    board = Board.blank(make_shape(*rng.choice([("square", (4, 3)), ("square", (4, 4)), ("hex", (3, 3))])))
    gaps = rng.sample(gaps_of(board.grid), 7)
    start, goal, *plates = rng.sample(range(board.grid.cells), 2 + rng.randint(1, 3))
    exits = [goal, plates.pop()] if len(plates) == 3 and rng.random() < 0.3 else [goal]
    round_exit = [gap for gap in gaps_of(board.grid) if goal in gap]
    gates = {rng.choice(round_exit): 0, gaps.pop(): rng.randint(0, 1)}
    walls = {*gaps[: rng.randint(0, 4)], *round_exit} - set(gates)
    maze = board.with_walls(walls, is_wall=True).maze.with_ends(start, exits)
    kit = "".join("".join(rng.sample(kit, min(3, len(kit)))) for kit in (MECHANICS[name].kit(12) for name in others))
    sketch = scatter(Sketch(maze), kit, Rng(seed, "test"), plates)
    for name in others:
        if MECHANICS[name].start_letter:
            sketch = with_letter(sketch, start, MECHANICS[name].start_letter)
    level = level_of(sketch)
    seals = tuple((cell, rng.randint(0, 1) if place else 0) for place, cell in enumerate(plates))
    level = level.plus(Plates(seals, tuple((*gap, seal) for gap, seal in gates.items())))
    return level.plus(Thread(rng.choice([0, 0, 0, 6, 9])))


def answers(level, state, gem):
    """All that the rest of the game asks of the search."""
    routes, onward = Search(level).best_routes(), Search(level).best(state)
    assert not onward or winning_route(level, onward.moves, state).cost == onward.cost
    return (
        routes and (routes.route.cost, len(routes.route.moves), count_setbacks(level, routes)),
        routes and winning_route(level, routes.route.moves).cost,
        routes and {(earlier.cell, at.cell) for at, before in routes.before.items() for earlier in before},
        onward and (onward.cost, len(onward.moves)),
        best_trip(level, frozenset([gem])),
    )


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.lists(st.sampled_from(OTHERS), max_size=2, unique=True))
def test_the_guide_changes_no_answer(seed, others):
    rng = random.Random(seed)
    try:
        level = small_board(seed, others)
    except ClewError:
        reject()
    state, gem = level.begin(), rng.randrange(level.maze.cells)
    for _ in range(rng.randint(1, 8)):
        onward = [after for _, after, _ in level.following(state) if after.cell not in level.exits]
        state = rng.choice(onward or [state])
    try:
        with patch.object(search, "can_guide", lambda _: False), WorkLimit(8000).applied():
            expected = answers(level, state, gem)
    except TooHardError:
        reject()
    with patch.object(search, "UNGUIDED_STATES", 0):
        assert answers(level, state, gem) == expected


def test_par_is_kept_where_the_best_routes_are_too_many_to_list(monkeypatch):
    maze = Board.blank(make_shape("square", (9, 9))).maze.with_ends(0, [80])
    level = Level(maze).plus(Thread()).plus(MECHANICS["crates"]((8,)))
    monkeypatch.setattr(Search.best_routes, "__defaults__", (3000,))
    proof, shown = Proof(level), next(verdict.verdicts(lambda: level))
    assert (proof.has_given_up, proof.par, proof.setbacks) == (False, 16, 0)
    assert (shown.is_winnable, shown.par, shown.setbacks) == (True, 16, None)


@pytest.mark.parametrize("seed", range(4))
def test_an_open_board_is_proven_in_few_states(seed):
    level = open_board(seed)
    proof = Proof(level)
    assert not proof.has_given_up
    assert proof.work < 20_000
    assert winning_route(level, proof.best.moves).cost == proof.par


def test_a_plate_in_a_room_with_one_doorway_is_seen_to_be_hopeless():
    board = Board.blank(make_shape("square", (9, 9)))
    walls = [(1, 2), (10, 11), (9, 18), (71, 80)]
    maze = board.with_walls(walls, is_wall=True).maze.with_ends(40, [80])
    level = Level(maze).plus(Thread()).plus(Plates(((0, 0),), ((79, 80, 0),)))
    assert Search(level).best(max_states=3000) is None


def test_a_mechanic_that_promises_nothing_turns_the_guide_off():
    level = open_board(0)
    assert can_guide(level)
    assert not can_guide(level.plus(MECHANICS["ice"]((3,))))


def test_recipes_go_on_counting_the_states_of_the_unguided_search():
    assert not can_guide(replace(open_board(0), has_format_2_rules=True))
