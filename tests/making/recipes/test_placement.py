import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.level_data import fingerprint
from game.making.proof import Proof
from game.making.recipes.recipe import Recipe, braid_for, build, shortfalls
from game.maze import SHAPES
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS, with_needed_thread
from game.rules.work_limit import WorkLimit
from tests.rules.levels import world_of
from tests.rules.mechanics.maps import board


def dead_ends(level):
    """The situations from which no exit can be reached, by a judge that knows nothing of the chart."""
    world = world_of(level)
    world.add_edges_from([(state, "out") for state in world if level.is_won(state)])
    return set(world) - nx.ancestors(world, "out") - {"out"}


def test_the_judge_sees_a_lock_out():
    assert {state.cell for state in dead_ends(board(". < S E"))} == {0}
    assert {state.cell for state in dead_ends(board(". . > S E"))} == set()


@pytest.mark.slow
@settings(max_examples=30)
@given(st.sampled_from(list(SHAPES)), st.integers(0, 10**6), st.integers(1, 2))
def test_no_order_of_play_locks_the_player_out_of_a_maze(shape, seed, floors):
    mechanics = (("portals", 0), ("one-way", 0), ("keys", 3))
    level = build(Recipe(shape, SHAPES[shape].size_for(90, 1.4), "wilson", seed, 0, 25, floors, None, mechanics))
    assert not dead_ends(level)


@pytest.mark.parametrize("name", [name for name, kind in MECHANICS.items() if kind.role is Role.PUZZLE])
def test_a_puzzle_rule_can_be_placed_in_a_maze(name):
    wanted, shape = ((name, 0),), "square" if MECHANICS[name].suits(SHAPES["square"](3, 3)) else "polar"
    level = build(Recipe(shape, SHAPES[shape].size_for(48, 1), seed=1, braid=braid_for(wanted), mechanics=wanted))
    assert {type(mechanic) for mechanic in level.mechanics} == with_needed_thread([MECHANICS[name]])
    assert Proof(level).par > 0
    if not MECHANICS[name].start_letter:
        counted = Recipe(shape, SHAPES[shape].size_for(36, 1), braid=braid_for(wanted), mechanics=((name, 1),))
        assert [one.amount() for one in build(counted).mechanics if one.name == name] == [1]


@pytest.mark.parametrize(
    ("size", "name", "words"),
    [((2, 1), "keys", "no room for keys"), ((200, 200), "keys", "up to 10,000 cells"), ((5, 5), "rings", "shape")],
)
def test_a_mechanic_that_cant_be_placed_is_refused(size, name, words):
    with pytest.raises(ClewError, match=words):
        build(Recipe(size=size, mechanics=((name, 0),)))


@given(st.integers(0, 30), st.integers(0, 3000))
def test_a_work_limit_refuses_or_builds_the_very_same_level(seed, situations):
    recipe = Recipe(size=(8, 6), seed=seed, braid=30, mechanics=(("keys", 0), ("traps", 0)))
    try:
        level = build(recipe, limit=WorkLimit(situations))
    except ClewError as error:
        refusal = str(error)
    else:
        refusal = ""
    if refusal:
        assert "No room was found" in refusal
        return
    assert fingerprint(level) == fingerprint(build(recipe))


@pytest.mark.parametrize(("name", "amount"), [("keys", 4), ("keys", 9), ("portals", 6), ("treasure", 30), ("fog", 20)])
def test_an_amount_that_was_not_met_is_said(name, amount):
    wanted = ((name, amount),)
    level = build(Recipe(size=(7, 5), algorithm="kruskal", seed=1, mechanics=wanted))
    (words,) = shortfalls(wanted, level)
    assert f"{name} = {amount}" in words and f"only {level.mechanics[0].amount()}." in words
    assert not shortfalls(((name, level.mechanics[0].amount()),), level)
