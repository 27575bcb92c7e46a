"""What the maze road promises, and the progression that made it."""

from itertools import pairwise

import numpy as np
import pytest

from game.campaign.level_facts import badges, recipe_lines
from game.cli.checking import check_path
from game.formats.packs.pack import campaign
from game.making.difficulty.pace import pace_of, seconds_for
from game.making.recipes.deceit import false_turns
from game.making.recipes.maze_road import RoadPlace, choose_for_road
from game.making.recipes.progression import FixedChoices
from game.maze import NONE
from game.rules.actions import TICK, TICKS_PER_SECOND
from game.rules.run import Run
from tests.support import stage_of

MAZES = campaign().on_road("mazes")
CHASES = [file for file in MAZES if "chase" in file.spec.mechanics]


def seconds(file):
    stage = stage_of(file.label)
    return seconds_for(stage.proof.effort(), pace_of(stage.view == "first-person", stage.level.is_real_time))


def test_difficulty_rises_from_half_a_minute_to_five():
    ranks = np.argsort(np.argsort([stage_of(file.label).proof.effort() for file in MAZES]))
    assert len(MAZES) >= 48 and np.corrcoef(ranks, range(len(MAZES)))[0, 1] >= 0.95
    assert 20 <= seconds(MAZES[0]) <= 40 and 270 <= seconds(MAZES[-1]) <= 330


def test_it_is_varied_from_the_start_and_has_no_puzzle():
    assert len({file.spec.algorithm for file in MAZES}) >= 8
    inside = [file for file in MAZES if stage_of(file.label).view == "first-person"]
    woven = [file for file in MAZES if stage_of(file.label).level.maze.grid.crossings]
    for files in (CHASES, inside, woven):
        assert len(files) >= 6 and files[0].chapter == 0
    assert not any(stage_of(file.label).proof.is_puzzle for file in MAZES)


def wrong_turn(links, route, cell, depth=3):
    """The moves down a side passage and back, or none if this cell has no side passage."""
    path = [cell]
    for _ in range(depth):
        path += [onward for onward in links[path[-1]] if onward not in (NONE, *route, *path)][:1]
    there_and_back = path + path[-2::-1]
    return [links[here].index(onward) for here, onward in pairwise(there_and_back)]


@pytest.mark.parametrize("file", CHASES, ids=lambda file: file.label)
def test_a_chase_is_escaped_at_the_slowest_walk_with_three_wrong_turns_and_no_gate(file):
    stage = stage_of(file.label)
    run, best, links = Run(stage.level), stage.proof.best, stage.level.maze.links().tolist()
    mistakes = 0
    for step, move in enumerate(best.moves):
        is_due = mistakes < 3 and step >= mistakes * len(best.moves) // 4
        if is_due and (detour := wrong_turn(links, best.cells, run.state.cell)):
            mistakes += 1
            for action in [*(action for side in detour for action in (side, TICK)), *[TICK] * TICKS_PER_SECOND]:
                run.act(action)
        run.act(move)
        run.act(TICK)
    assert run.is_won and mistakes == 3


def test_the_progression_meets_a_place_s_effort_with_a_deceitful_maze():
    early, late = (RoadPlace(number, 56, FixedChoices(), False) for number in (9, 50))
    assert early.bias > late.bias and early.effort < late.effort
    assert RoadPlace(9, 56, FixedChoices(), True).effort < early.effort
    maze = choose_for_road(early)
    assert maze.effort == pytest.approx(early.effort, rel=0.08) and false_turns(maze.proof) >= 2


def test_a_card_says_what_the_maze_is():
    assert recipe_lines(MAZES[0].spec) == [
        "Square, 7 × 5",
        "Backtracker: long, wandering passages",
        "Fairly straight corridors",
    ]
    assert [badge.words for badge in badges(MAZES[-1])] == ["Chase", "Woven"]


def test_check_says_a_level_s_road_bias_view_and_chase():
    (chase,), problems = check_path(CHASES[0].path)
    assert (chase.road, chase.bias, chase.view, chase.is_chase) == ("mazes", CHASES[0].spec.bias, "above", True)
    (puzzle,), _ = check_path(campaign().find("1-24").path)
    assert (puzzle.road, puzzle.bias, puzzle.is_chase) == ("puzzles", None, False) and not problems
