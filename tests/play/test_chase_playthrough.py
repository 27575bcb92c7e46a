"""A chase as it is played: the clock, pausing, resuming, hints and second chances."""

import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import ClewError
from game.formats.levels.level_files import LevelFile
from game.formats.levels.saving import save_stage
from game.making.recipes.recipe import Recipe
from game.play.playthrough import Playthrough
from game.play.solution_demo import SolutionDemo
from game.play.stages import custom_table, recipe_stage
from game.rules.actions import TICK, UNDO
from game.rules.mechanics.chase import Chase
from game.rules.run import Run
from game.storage.store import Store
from tests.playing import take_hint

FRAME = 1 / 64
LEVEL_FILE = 'name = "Run"\ndifficulty = 3\nseed = 1\nchase = { pace = 7, lead = 9 }\n'


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


@pytest.fixture
def game(store):
    stage = recipe_stage(Recipe(size=(12, 9), seed=5, mechanics=(("chase", 0),)))
    return Playthrough(store, stage, custom_table(stage))


def wait(game, seconds):
    for _ in range(round(seconds / FRAME)):
        game.tick(FRAME)


def walk(game, moves, speed=4):
    for move in moves:
        game.act(move)
        wait(game, 1 / speed)


def test_a_won_chase_replays_exactly(game):
    walk(game, game.stage.proof.best.moves)
    assert game.result
    assert TICK in game.run.actions
    assert Run.replayed(game.stage.level, zip(game.run.actions, game.run.times, strict=True)).state == game.run.state


def test_he_waits_for_the_next_move_after_a_pause_and_after_a_resume(game, store):
    moves = game.stage.proof.best.moves
    walk(game, moves[:3])
    wait(game, 5)
    state = game.run.state
    game.save()
    resumed = Playthrough.open(store, game.stage, game.table)
    for each in (game, resumed):
        wait(each, 5)
        assert each.run.state == state
    resumed.act(moves[3])
    wait(resumed, 5)
    assert resumed.run.state.caught


@pytest.mark.parametrize("seconds", [0.11, 0.5, 60])
def test_slow_frames_never_get_anyone_caught(game, seconds):
    walk(game, game.stage.proof.best.moves[:3])
    for _ in range(200):
        game.tick(seconds)
    assert not game.run.state.caught
    wait(game, 0.5)
    assert game.run.state.caught


def test_there_is_no_undo_but_a_second_chance_costs_a_hint(game):
    moves = game.stage.proof.best.moves
    walk(game, moves[:30])
    assert not game.act(UNDO)
    assert not game.take_second_chance()
    wait(game, 20)
    assert game.take_second_chance()
    assert game.run.hints == 1
    wait(game, 20)
    walk(game, moves[len(game.run.route_moves) :])
    assert game.result


def test_a_hint_outlasts_ticks_and_its_ghost_escapes(game):
    walk(game, game.stage.proof.best.moves[:3])
    take_hint(game)
    take_hint(game)
    while game.hints.is_searching:
        time.sleep(0.002)
        game.tick(FRAME)
    moves = game.hints.moves_left
    demo = SolutionDemo(game.run, moves)
    while (move := demo.forward()) is not None:
        for action in (move, *[TICK] * demo.ticks_after(move)):
            demo.run.act(action)
    assert TICK in demo.run.actions
    walk(game, moves[:4])
    assert game.hints.moves_left == moves[4:]


def test_a_level_file_sets_the_numbers():
    level = LevelFile.of(Path("run.toml"), LEVEL_FILE + "mechanics = { chase = 4 }").stage().level
    assert level.is_chase
    assert level.mechanics == (Chase(pace=7, head_start=5, lead=9, gates=4),)
    with pytest.raises(ClewError, match="mechanics"):
        LevelFile.of(Path("run.toml"), LEVEL_FILE)


def test_a_level_file_with_numbers_can_be_saved_after_an_edit(tmp_path):
    path = tmp_path / "run.toml"
    path.write_text(LEVEL_FILE + "mechanics = { chase = 4 }")
    stage = LevelFile.read(path).stage()
    edited = replace(stage, level=replace(stage.level, mechanics=(Chase(8, 5, 9, 4),)))
    save_stage(path, edited)
    assert LevelFile.read(path).stage().level == edited.level
