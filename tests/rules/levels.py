"""Levels with every mechanic, on every shape that suits it, and ways to wander in them."""

from functools import cache

import networkx as nx
from hypothesis import strategies as st

from game.making.puzzles.generator import PuzzleGenerator
from game.making.puzzles.request import PuzzleRequest
from game.making.recipes.recipe import Recipe, build
from game.maze import SHAPES
from game.rules.level import WAIT
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.search import Search, changes_route

CASES = [(shape, name) for shape in SHAPES for name, kind in MECHANICS.items() if kind.suits(SHAPES[shape](3, 3))]
MIXES = [
    ("square", ("thread", "minotaur", "treasure"), 1),
    ("hex", ("ice", "crates", "portals"), 1),
    ("square", ("crumbling", "levers", "keys", "fog"), 2),
    ("polar", ("rings", "patrols", "terrain"), 1),
]


@cache
def level_with(shape, name):
    kind = MECHANICS[name]
    if kind.role is Role.PUZZLE:
        # So short a search seldom finds a use for a rule that works on gates, so it may have several goes.
        levels = (puzzle(shape, (name,), seed=seed) for seed in range(1, 9))
        return next(level for level in levels if not kind.needs_gates or _has_use_for(level, name))
    size = SHAPES[shape].size_for(110, 1.4)
    return build(Recipe(shape, size, "kruskal", 2, braid=kind.braid, mechanics=((name, 0),)))


def _has_use_for(level, name):
    return any(changes_route(level, one, Search(level).best()) for one in level.mechanics if one.name == name)


@cache
def puzzle(shape, names, floors=1, seed=1):
    request = PuzzleRequest(names, shape, SHAPES[shape].size_for(24, 1), floors, seed, max_states=400)
    search = PuzzleGenerator(request, 400)
    for _ in search.run():
        pass
    return search.finish()


LEVELS = st.one_of(
    st.sampled_from(CASES).map(lambda case: level_with(*case)), st.sampled_from(MIXES).map(lambda mix: puzzle(*mix))
)
CHOICES = st.lists(st.integers(0, 99), max_size=80)


def wander(run, choices, extras=(WAIT,)):
    for choice in choices:
        options = run.level.ways.open_sides(run.state.cell) * 3 + extras
        yield options[choice % len(options)]


def world_of(level):
    """Every situation, as a graph. It uses nothing but `advance`, so it can score the search."""
    world, states = nx.DiGraph(), [level.begin()]
    world.add_node(states[0])
    for state in states:
        for move in range(WAIT + 1):
            after, _, cost = level.advance(state, move)
            if cost and after not in world:
                states.append(after)
            if cost and (not world.has_edge(state, after) or cost < world[state][after]["weight"]):
                world.add_edge(state, after, weight=cost)
    return world
