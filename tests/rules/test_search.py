"""The search, judged by NetworkX on the graph of every situation."""

from itertools import pairwise

import networkx as nx
import pytest

from game.making.proof import Proof
from game.rules.mechanic import Role
from game.rules.search import Search, changes_route
from game.rules.work_limit import TooHardError
from tests.rules.levels import CASES, MIXES, level_with, puzzle, world_of
from tests.rules.mechanics.maps import board


def cheapest_wins(level, world):
    costs = nx.single_source_dijkstra_path_length(world, level.begin())
    par = min((cost for state, cost in costs.items() if level.is_won(state)), default=None)
    return par, [state for state, cost in costs.items() if level.is_won(state) and cost == par]


def fewest_retreats(level):
    world, steps = world_of(level), level.maze.distances(level.maze.exits[0]).tolist()
    counts = []
    for win in cheapest_wins(level, world)[1]:
        for route in nx.all_shortest_paths(world, level.begin(), win, "weight"):
            away = [steps[state.cell] % level.maze.cells for state in route]
            changes = "".join("a" if b > a else " " for a, b in pairwise(away) if a != b)
            counts.append(len(changes.split()))
    return min(counts, default=0)


@pytest.mark.slow
@pytest.mark.parametrize(("shape", "name"), [case for case in CASES if case[1] != "chase"])  # Its states have no end.
def test_each_mechanic_works_on_each_shape_and_par_is_exact(shape, name):
    level = level_with(shape, name)
    proof = Proof(level)
    assert proof.par == cheapest_wins(level, world_of(level))[0]
    (mechanic,) = (mechanic for mechanic in level.mechanics if mechanic.name == name)
    assert mechanic.role is Role.EXTRA or changes_route(level, mechanic, proof.best)


@pytest.mark.parametrize("mix", [*MIXES, ("square", ("minotaur",)), ("hex", ("levers",)), ("square", ("crates",))])
def test_setbacks_are_the_fewest_on_any_best_route(mix):
    level = puzzle(*mix).without("treasure", "fog")
    expected = fewest_retreats(level) - fewest_retreats(level.only(Role.ERRAND))
    assert Proof(level).setbacks == max(0, expected)


@pytest.mark.parametrize(
    ("cells", "setbacks"), [("a . S A E", 0), ("L . S!E", 1), ("S L!E", 0), ("L . a . S!A E", 0), ("S . * . E", 0)]
)
def test_an_errand_is_no_setback(cells, setbacks):
    assert Proof(board(cells)).setbacks == setbacks


def test_a_search_stops_at_its_bound():
    with pytest.raises(TooHardError):
        Search(level_with("square", "minotaur")).best(max_states=5)
