"""Woven mazes, from the generator to each way of storing them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.level_data import LevelData, fingerprint
from game.formats.levels.level_files import LevelFile
from game.formats.levels.writing import write_level
from game.formats.maps.writer import write_text
from game.making.boards.board import Board
from game.making.recipes.progression import FixedChoices, choose, missed
from game.making.recipes.recipe import Recipe, build
from game.maze import GENERATORS, NONE, SOLVERS, generate, solve
from game.maze.ends import Ends
from game.maze.playback import Playback
from game.maze.trace import record

WEAVERS = [name for name, generator in GENERATORS.items() if generator.run_woven]
SEEDS = st.integers(0, 10**6)


@settings(max_examples=150, deadline=None)
@given(
    algorithm=st.sampled_from(WEAVERS),
    size=st.tuples(st.integers(2, 18), st.integers(2, 18)),
    seed=SEEDS,
    weave=st.floats(0, 1),
    bias=st.sampled_from([0, 0.6]),
    floors=st.integers(1, 3),
    is_masked=st.booleans(),
    ends=st.sampled_from(Ends),
)
def test_a_woven_maze_is_a_spanning_tree_with_clear_crossings(
    algorithm, size, seed, weave, bias, floors, is_masked, ends
):
    mask = None
    if is_masked and min(size) > 5:
        mask = np.ones(size[::-1], bool)
        rng = np.random.default_rng(seed)
        mask[rng.integers(1, size[1] - 1, 3), rng.integers(1, size[0] - 1, 3)] = False
    maze = generate("square", size, algorithm, seed, bias, floors=floors, mask=mask, ends=ends, weave=weave)
    assert len(maze.edges()) == maze.cells - 1
    assert (maze.distances() != NONE).all()
    crossed = maze.grid.crossing_cells()
    assert all(sorted(maze.passages[pair]) == [0b0101, 0b1010] for pair in crossed)
    assert not np.isin([maze.start, *maze.exits], crossed).any()


@settings(max_examples=25, deadline=None)
@given(st.sampled_from(WEAVERS), SEEDS)
def test_more_weave_gives_more_crossings(algorithm, seed):
    mazes = [generate(algorithm=algorithm, seed=seed, weave=tenths / 10) for tenths in range(11)]
    counts = [len(maze.grid.crossings) for maze in mazes]
    assert counts == sorted(set(counts))
    assert mazes[0] == generate(algorithm=algorithm, seed=seed)


def test_a_maze_too_large_to_search_for_its_ends_exits_at_the_far_corner():
    maze = generate(size=(320, 320), weave=0.5)
    assert maze.row_and_column(maze.exits[0]) == (319, 319)


@pytest.mark.parametrize("algorithm", WEAVERS)
def test_its_trace_replays_to_the_same_maze(algorithm):
    maze, trace = record(lambda trace: generate(algorithm=algorithm, weave=0.8, braid=0.3, trace=trace))
    playback = Playback(GENERATORS[algorithm], maze, trace)
    playback.seek(playback.steps)
    assert (playback.workings.passages == maze.passages).all()


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_finds_the_one_route(solver):
    maze = generate(seed=4, weave=1)
    path = solve(maze, solver).path
    assert len(path) == maze.distances()[maze.exits[0]] + 1
    assert any(map(maze.grid.is_underneath, path))


@pytest.mark.parametrize(
    "recipe",
    [
        Recipe(size=(9, 8), weave=70),
        Recipe(size=(14, 14), algorithm="kruskal", weave=100, floors=2, mask="heart", ends=Ends.ACROSS),
        Recipe(size=(12, 10), weave=60, mechanics=(("keys", 0), ("treasure", 0))),
    ],
)
def test_it_comes_back_whole_from_a_code_a_document_and_a_level_file(recipe, tmp_path):
    level = build(recipe)
    assert level.maze.grid.crossings
    assert share_code.encode(recipe).startswith("W")
    assert share_code.decode(share_code.encode(recipe)) == recipe
    assert LevelData.model_validate_json(LevelData.of(level).model_dump_json()).level() == level
    _, read = LevelFile.of(tmp_path / "woven.toml", write_level(level, {"name": "Woven"})).build()
    assert fingerprint(read) == fingerprint(level)


def test_a_level_file_asks_for_a_weave(tmp_path):
    recipe, level = LevelFile.of(tmp_path / "a.toml", 'name = "A"\ndifficulty = 1\nseed = 1\nweave = 0.7').build()
    assert recipe.weave == 70
    assert level.maze.grid.crossings


@pytest.mark.parametrize("difficulty", [8, 30])
def test_the_simulated_player_sizes_a_woven_maze(difficulty):
    level = choose(difficulty, 3, FixedChoices(weave=70)).level
    assert level.maze.grid.crossings
    assert not missed(difficulty, level)


def test_what_cannot_be_woven_or_hold_a_weave_names_the_cause():
    level = build(Recipe(weave=50))
    for attempt, cause in [
        (lambda: generate("hex", weave=0.5), "Only a square maze"),
        (lambda: generate(algorithm="eller", weave=0.5), "can't weave.*These fit: backtracker"),
        (lambda: generate(weave=1.5), "weave must be from 0 to 1"),
        (lambda: write_text(level.maze), "cross over and under"),
        (lambda: share_code.encode_drawn(level), "woven"),
        (lambda: Board.of(level), "woven"),
    ]:
        with pytest.raises(ClewError, match=cause):
            attempt()
