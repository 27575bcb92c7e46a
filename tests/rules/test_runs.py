from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.making.proof import Proof
from game.making.recipe import Recipe, build
from game.maze import SHAPES
from game.play.modes.custom import Custom
from game.rules.chart import TooHardError
from game.rules.level import WAIT, advance
from game.rules.mechanics import MECHANICS
from game.rules.run import HINT, UNDO, Run
from game.rules.scoring import Tally, score, star_limits, stars
from game.rules.search import Search, matters
from game.storage.save_file import Attempt, SaveFile
from tests.support import everything, stage_of

LEVELS = st.sampled_from([f"{chapter}-{level}" for chapter in range(1, 9) for level in (2, 6)])
CHOICES = st.lists(st.integers(0, 99), max_size=80)


def wander(run, choices, extras=(WAIT,)):
    for choice in choices:
        options = run.level.maze.open_sides(run.state.cell) * 3 + extras
        yield options[choice % len(options)]


@given(LEVELS, CHOICES)
def test_undo_restores_the_world_exactly_but_steps_stay_spent(level, choices):
    run, before = Run(stage_of(level).level), []
    for move in wander(run, choices):
        was, steps = everything(run), run.steps
        run.act(move)
        before += [was] * (run.steps - steps)
    steps = run.steps
    while before and not run.is_won:
        run.act(UNDO)
        assert everything(run) == before.pop()
    assert run.steps == steps and not run.act(UNDO)


@given(LEVELS, CHOICES)
def test_a_save_resumes_exactly_and_can_still_undo(level, choices):
    stage = stage_of(level)
    run = Run(stage.level)
    for action in wander(run, choices, (WAIT, UNDO, HINT)):
        run.millis += 70
        run.act(action)
    run.flags = {run.state.cell}
    if not run.is_won:
        save = SaveFile.decode(SaveFile.capture("Ada", stage, Custom.table(stage), Attempt(run))().sealed())
        resumed = save.attempt(save.stage().level).run
        for _ in range(3):
            assert (everything(resumed), resumed.tally, resumed.flags) == (everything(run), run.tally, run.flags)
            resumed.act(UNDO), run.act(UNDO)


@given(LEVELS, st.tuples(*[st.integers(0, 300)] * 4), st.tuples(*[st.integers(0, 50)] * 4))
def test_worse_play_never_scores_higher(level, base, worse):
    proof = stage_of(level).proof
    one = Tally(0, proof.par + base[0], base[1] * 1000, base[2] % 4, base[3] % 6)
    other = Tally(
        0,
        one.cost + worse[0],
        one.millis + worse[1] * 99,
        one.hints + worse[2] % 2,
        max(0, one.treasure - worse[3] % 3),
    )
    assert score(proof, other) <= score(proof, one)
    assert 1 <= stars(proof, other) <= stars(proof, one) <= 3


def test_under_fog_stars_come_from_the_simulated_player():
    proof = stage_of("4-5").proof
    assert proof.yardstick > proof.par and star_limits(proof)[0] > proof.yardstick
    assert stage_of("1-5").proof.yardstick == stage_of("1-5").proof.par


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", MECHANICS)
def test_each_mechanic_works_on_each_shape_and_par_is_exact(shape, name):
    kind = MECHANICS[name]
    level = build(
        Recipe(shape, SHAPES[shape].size_for(110, 1.4), "kruskal", 2, braid=kind.braid, mechanics=((name, 0),))
    )
    world, waiting = nx.DiGraph(), [level.begin()]
    for state in waiting:
        for move in range(WAIT + 1):
            after, _, cost = advance(level, state, move)
            if cost:
                waiting += [after] * (after not in world)
                world.add_edge(state, after, weight=cost)
    costs = nx.single_source_dijkstra_path_length(world, level.begin())
    proof = Proof(level)
    assert proof.par == min(cost for state, cost in costs.items() if level.is_won(state))
    assert not kind.bears_on_route or matters(level, level.mechanics[0], proof.best)


@given(st.sampled_from(list(SHAPES)), st.integers(0, 10**6), st.integers(1, 2))
def test_no_order_of_play_locks_the_player_out(shape, seed, floors):
    mechanics = (("portals", 0), ("one-way", 0), ("keys", 3))
    level = build(Recipe(shape, SHAPES[shape].size_for(90, 1.4), "wilson", seed, 0, 25, floors, None, mechanics))
    assert not Search(level).chart.can_lock_out


def test_a_search_stops_at_its_bound():
    with pytest.raises(TooHardError):
        Search(stage_of("8-6").level).best(bound=50)


@pytest.mark.parametrize(("size", "words"), [((2, 1), "no room for keys"), ((200, 200), "up to 10,000 cells")])
def test_a_mechanic_that_cant_be_placed_is_refused(size, words):
    with pytest.raises(ClewError, match=words):
        build(replace(Recipe(size=size), mechanics=(("keys", 0),)))
