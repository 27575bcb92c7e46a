from dataclasses import replace
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.codes import share_code
from game.making.proof import Proof
from game.making.recipes.recipe import Recipe, build
from game.rules import prizes
from game.rules.prizes import Trip
from game.rules.run import Run
from game.rules.scoring import Standard, Tally, rate
from game.rules.tours import short_tour
from tests.rules.levels import level_with, puzzle, world_of
from tests.rules.mechanics.maps import board
from tests.support import play

GEMS = (("treasure", 3),)
WITH_GEMS = {
    "plain": lambda: build(Recipe(size=(9, 7), seed=1, mechanics=GEMS)),
    "terrain": lambda: build(Recipe("hex", (13, 9), "wilson", 16, 20, 60, mechanics=(("terrain", 0), ("treasure", 0)))),
    "one-way": lambda: build(Recipe(size=(9, 7), seed=2, braid=45, mechanics=(("one-way", 0), ("keys", 1), *GEMS))),
    "minotaur": lambda: build(Recipe(size=(7, 5), seed=3, braid=50, mechanics=(("minotaur", 0), *GEMS))),
    "fog": lambda: build(Recipe(size=(9, 7), seed=4, mechanics=(("traps", 2), *GEMS, ("fog", 0)))),
    "thread": lambda: puzzle("square", ("thread", "minotaur", "treasure")),
}


def best_runs(level, pace):
    """For each set of gems that can be won with, a run by the cheapest route that fetches at least those."""
    world = world_of(level)
    costs, paths = nx.single_source_dijkstra(world, level.begin())
    wins = sorted((state for state in costs if level.is_won(state)), key=costs.get)
    for count in range(len(level.prizes) + 1):
        for gems in combinations(level.prizes, count):
            win = next((state for state in wins if level.prizes_taken(state).issuperset(gems)), None)
            if win:
                run = Run(level)
                for state in paths[win][1:]:
                    run.millis += pace
                    run.act(next(move for move in range(9) if level.advance(run.state, move).state == state))
                yield run


@pytest.mark.slow
@pytest.mark.parametrize("can_search", [True, False])
@pytest.mark.parametrize("pace", [120, 900])
@pytest.mark.parametrize("name", WITH_GEMS)
def test_fetching_gems_by_the_best_route_never_costs_score_or_a_star(name, pace, can_search, monkeypatch):
    level = WITH_GEMS[name]()
    if not can_search:
        monkeypatch.setattr(prizes, "_MAX_STATES", 0)
        monkeypatch.setattr(prizes, "_MAX_PUZZLE_STATES", 0)
    proof = Proof(level)
    straight, *others = best_runs(level, pace)
    assert others
    for run in others:
        assert proof.rate(run).stars == 3 and proof.rate(run).score >= proof.rate(straight).score


def test_a_gem_pays_for_its_detour_and_for_nothing_more():
    level = board("$ . . . S . E")
    neat, lost = (Proof(level).rate(play(level, moves)) for moves in ("<<<<>>>>>>", "<<<<>>>><<>>>>"))
    assert (neat.stars, lost.stars, neat.three_star_limit) == (3, 2, 12)


def fetching(level, order):
    """A run that goes to each of these gems in turn, and then to the exit."""
    world, run = world_of(level.without("treasure")), Run(level)
    state = level.without("treasure").begin()
    for goal in (*order, level.maze.exits[0]):
        paths = nx.single_source_shortest_path(world, state)
        path = min((path for end, path in paths.items() if end.cell == goal), key=len)
        for state in path[1:]:
            run.act(level.maze.grid.side_towards(run.state.cell, state.cell))
    return run


def test_the_allowance_for_gems_is_the_same_however_badly_they_were_fetched():
    level = build(share_code.decode("A0Y1Y-10100-10270-30842P"))
    proof, (order, _) = Proof(level), short_tour(level.maze, level.prizes)
    good, bad = fetching(level, order), fetching(level, order[::-2] + order[-2::-2])
    assert good.prizes == bad.prizes == level.prizes and bad.cost > 2000
    assert proof.prepare(level.prizes).cost == 829
    for run in (good, bad):
        assert proof.star_limit(run) == (3, 936) and proof.rate(run).three_star_limit == 936
    assert proof.rate(bad).stars == 1 and proof.rate(bad).score < proof.rate(good).score


def test_where_no_gem_route_is_found_the_walls_set_the_allowance(monkeypatch):
    monkeypatch.setattr(prizes, "_MAX_STATES", 0)
    monkeypatch.setattr(prizes, "_MAX_FOR_LEGS", 0)
    level = board("$ . . . S a A E")
    proof = Proof(level)
    neat, lost = (proof.rate(play(level, moves)) for moves in ("<<<<>>>>>>>", "><<<<<>>>>>><<<>>>>"))
    assert (neat.three_star_limit, lost.three_star_limit, neat.stars, lost.stars) == (13, 13, 3, 1)


@given(st.tuples(*[st.integers(0, 300)] * 4), st.tuples(*[st.integers(0, 50)] * 4), st.booleans())
def test_worse_play_never_scores_higher(base, worse, is_timed):
    standard = Standard(Trip(30, 20), Trip(44, 30), 36, is_timed)
    one = Tally(0, 30 + base[0], base[1] * 1000, base[2] % 4, base[3] % 6)
    other = replace(one, cost=one.cost + worse[0], millis=one.millis + worse[1] * 99, hints=one.hints + worse[2] % 2)
    assert rate(standard, other).score <= rate(standard, one).score
    assert 1 <= rate(standard, other).stars <= rate(standard, one).stars <= 3


def test_in_a_puzzle_undone_moves_and_time_cost_nothing_and_in_a_maze_they_do():
    for cells, is_free in (("L . S!E", True), ("a . S A E", False)):
        level = board(cells)
        direct, dithering = play(level, "<<>>>>"), play(level, "<z" * 20 + "<<>>>>")
        dithering.millis = 600_000
        assert (Proof(level).rate(dithering) == Proof(level).rate(direct)) == is_free


def test_under_fog_stars_come_from_the_simulated_player():
    foggy = level_with("square", "fog")
    assert Proof(foggy).yardstick > Proof(foggy).par == Proof(foggy.without("fog")).yardstick


def test_with_too_many_gems_to_search_a_bad_order_still_scores_less():
    level = build(Recipe(size=(20, 20), seed=1, mechanics=(("treasure", 12),)))
    proof, (order, steps) = Proof(level), short_tour(level.maze, level.prizes)

    def run_through(cells):
        run = Run(level)
        for goal in (*cells, level.maze.exits[0]):
            away = level.maze.distances(goal)
            while run.state.cell != goal:
                sides = level.maze.open_sides(run.state.cell)
                run.act(min(sides, key=lambda side: away[level.maze.cross(run.state.cell, side)]))
        return run

    good, bad = run_through(order), run_through(order[::-2] + order[-2::-2])
    assert good.cost == steps and good.prizes == bad.prizes == level.prizes
    assert proof.rate(good).stars == 3 > proof.rate(bad).stars
