"""The Arcade run, with no window."""

import shutil
from itertools import pairwise

import pytest

from benchmarks.arcade import SKILLS, play_run
from game.arcade.timed import scoring
from game.arcade.timed.mode import ArcadeMode
from game.arcade.timed.naming import RunNaming
from game.errors import ClewError
from game.maze import NONE, SHAPES
from game.play.arcade_mazes import algorithms_for, arcade_maze
from game.play.players import Players
from game.play.targets import open_target
from game.rules.actions import UNDO
from game.storage.journal.arcade_runs import DEFAULT_CHOICES, ArcadeChoices


def clear(game):
    for move in game.maze.stage.proof.route_from(game.playthrough.run.state).moves:
        game.act(move)
    game.go_on()


def wait(game, seconds):
    for _ in range(round(seconds * 20)):
        game.playthrough.tick(0.05)
        game.tick(0.05)


def finished_run(store, mazes=1, choices=DEFAULT_CHOICES, seed=7):
    game = ArcadeMode(store).begin(choices, seed)
    for _ in range(mazes):
        clear(game)
    game.finish()
    return game


def walk(game, cells):
    run = game.playthrough.run
    for cell in cells:
        game.act(list(run.level.links[run.state.cell]).index(cell))


def explore(game, cells_to_avoid):
    """Visit every cell that can be reached from here, and come back."""
    run = game.playthrough.run
    here = run.state.cell
    for cell in set(run.level.links[here]) - {NONE} - cells_to_avoid:
        walk(game, [cell])
        explore(game, cells_to_avoid | {here})
        walk(game, [here])


def test_the_clock_starts_at_the_first_move_and_ends_the_run(store):
    game = ArcadeMode(store).begin(seed=7)
    wait(game, 100)
    assert game.progress.millis_left == 1000 * scoring.FIRST_SECONDS and not store.arcade.all()
    game.act(game.maze.stage.proof.best.moves[0])
    assert game.act(UNDO) == []
    wait(game, scoring.FIRST_SECONDS - 1)
    assert not game.is_over
    wait(game, 1)
    assert game.is_over and game.act(game.maze.stage.proof.best.moves[1]) == []
    assert ArcadeMode(store).current() is None


def test_exits_add_time_and_leave_no_saves_or_results(store):
    game = ArcadeMode(store).begin(seed=7)
    clear(game)
    assert game.progress.millis_left > 1000 * scoring.FIRST_SECONDS and game.maze.number == 2
    assert game.maze.stage.fingerprint == open_target("arcade-7-2").fingerprint
    wait(game, 2)
    assert not store.results.all and not list(store.saves.current(store.player))


def test_straying_ends_the_streak_and_scores_less(store):
    clean = finished_run(store, 2).progress
    game = ArcadeMode(store).begin(seed=7)
    clear(game)
    explore(game, set(game.playthrough.run.level.exits))
    assert game.progress.streak == 0
    clear(game)
    assert (clean.streak, game.progress.streak, game.progress.clean) == (2, 0, 1)
    assert game.progress.score < clean.score


def test_a_gem_pays_once_and_its_detour_is_clean(store):
    game = ArcadeMode(store).begin(seed=7)
    for _ in range(3):
        clear(game)
    wait(game, 20)
    level, before = game.maze.stage.level, game.progress
    paths = [[level.maze.start]]
    for path in paths:
        paths += [[*path, cell] for cell in level.links[path[-1]] if cell not in (NONE, *path, *level.exits)]
    to_gem = next(path for path in paths if path[-1] in level.mechanics[0].prizes())
    walk(game, 2 * (to_gem[1:] + to_gem[-2::-1]))
    assert (game.progress.gems, game.progress.streak) == (1, 3)
    assert game.progress.millis_left == before.millis_left + 1000 * scoring.GEM_SECONDS


@pytest.mark.parametrize("choices", [DEFAULT_CHOICES, ArcadeChoices(is_chase=True), ArcadeChoices(view="first-person")])
def test_a_run_resumes_where_it_stood(store, open_store, choices):
    game = ArcadeMode(store).begin(choices, 7)
    clear(game)
    for move in game.maze.stage.proof.best.moves[:8]:
        game.act(move)
        wait(game, 0.25)
    store.flush()
    resumed = ArcadeMode(open_store()).go_on()
    assert resumed.progress.model_copy(update={"saved_at": 0}) == game.progress
    assert resumed.playthrough.run.state == game.playthrough.run.state


def test_being_caught_costs_time_and_restarts_the_maze(store):
    game = ArcadeMode(store).begin(ArcadeChoices(is_chase=True), 7)
    clear(game)
    game.act(game.maze.stage.proof.best.moves[0])
    before = game.progress.millis_left
    wait(game, 30)
    assert game.playthrough.run.state.caught and game.progress.streak == 0
    assert before - game.progress.millis_left == game.progress.millis_played + 1000 * scoring.CAUGHT_SECONDS
    game.go_on()
    assert (game.maze.number, game.playthrough.run.steps) == (2, 0)


def test_the_top_ten_spans_seeds_and_keeps_choices_apart(store):
    hexagons = ArcadeChoices(shape="hex")
    runs = [finished_run(store, 1, seed=1), finished_run(store, 3, seed=2), finished_run(store, 2, hexagons)]
    mode = ArcadeMode(store)
    assert [run.id for run in mode.ranking()] == [runs[1].record.id, runs[0].record.id]
    assert [run.id for run in mode.ranking(hexagons)] == [runs[2].record.id]
    assert [row.figures[1] for row in mode.summary().rows] == ["3", "1"]


def test_a_new_run_ends_the_old_one_with_its_score(store):
    mode = ArcadeMode(store)
    clear(old := mode.begin(seed=1))
    mode.begin(seed=2)
    assert [run.progress.score for run in mode.ranking()] == [old.progress.score]


def test_runs_merge_by_union_and_follow_their_players(store, open_store, data, tmp_path):
    other = open_store(tmp_path / "other")
    finished_run(store)
    RunNaming(other, finished_run(other, 2).as_stored).sign("Ada")
    store.flush(), other.flush()
    shutil.copytree(tmp_path / "other/journal", data / "journal", dirs_exist_ok=True)
    merged = open_store()
    mode, players = ArcadeMode(merged), Players(merged)
    assert [run.player for run in mode.ranking()] == ["Ada", "Player"] and "Ada" in players.names
    players.rename("Player", "Ada")
    assert [run.player for run in mode.ranking()] == ["Ada", "Ada"]
    players.delete("Ada")
    assert not mode.ranking()


def test_the_first_three_mazes_are_plain_and_then_each_differs():
    mazes = [arcade_maze(3, number) for number in range(1, 17)]
    for maze in mazes[:3]:
        grid = maze.stage.level.maze.grid
        assert grid.shape.name == "square" and not maze.stage.level.mechanics and not len(grid.crossings)
    assert all(one.twist != following.twist for one, following in pairwise(mazes[2:]))


@pytest.mark.parametrize("shape", ["", *SHAPES])
def test_every_choice_makes_mazes(shape):
    for place, algorithm in enumerate(algorithms_for(shape)):
        choices = ArcadeChoices(shape=shape, algorithm=algorithm, straightness=90, is_chase=place % 3 == 0)
        stage = arcade_maze(1, 4 + place, choices).stage
        assert stage.algorithm == algorithm and shape in ("", stage.level.maze.grid.shape.name)
        assert stage.level.is_real_time == choices.is_chase


@pytest.mark.parametrize("target", ["arcade-1-0", "arcade-1-1000", "arcade-99999999999-1"])
def test_a_target_out_of_range_is_refused(target):
    with pytest.raises(ClewError, match="must be from"):
        open_target(target)


def test_better_simulated_play_scores_higher_and_runs_last_three_to_ten_minutes(store):
    beginner, expert = (play_run(store, skill, 1) for skill in (SKILLS[0], SKILLS[-1]))
    assert beginner.score < expert.score
    assert 3 * 60_000 <= beginner.millis_played < expert.millis_played <= 10 * 60_000
