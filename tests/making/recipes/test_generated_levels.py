"""What Clew generates passes its own check, and what was printed before still builds the same."""

from itertools import pairwise

import pytest

from game.arcade.descent.mode import build_stair_option
from game.arcade.descent.stairs import STAIRS
from game.cli.checking import check_stage
from game.errors import ClewError
from game.formats.codes import share_code
from game.making.checks.problems import has_lost_prizes
from game.making.puzzles.small_puzzles import small_puzzle
from game.making.recipes.progression import ChosenLevel, FixedChoices, choose
from game.making.recipes.recipe import build
from game.making.recipes.reseeding import first_winnable
from game.play.stages import custom_stage
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries
from game.rules.search import Search
from tests.rules.mechanics.maps import board

GUARDED = FixedChoices(size=(14, 10), algorithm="backtracker", bias=0, mechanics=(("patrols", 0), ("treasure", 0)))


def test_a_maze_with_a_lost_gem_is_replaced_by_one_with_a_code_of_its_own():
    printed = choose(0, 0, GUARDED)
    old_code = share_code.encode(printed.recipe)
    stage = MazeSeries(MazeRequest(count=1, seed=0, size=GUARDED.size, mechanics=("patrols", "treasure"))).stage(0)
    assert stage.level.prizes and not check_stage("new", stage).problems
    assert stage.code != old_code and build(share_code.decode(stage.code)) == stage.level
    assert has_lost_prizes(build(share_code.decode(old_code)))


def test_a_seed_whose_gems_can_all_be_fetched_is_used_as_it_is():
    assert first_winnable(lambda seed: choose(0, seed, GUARDED), 2).recipe.seed == 2


def test_a_level_that_only_format_2_s_rules_could_win_is_replaced():
    sound = choose(0, 2, GUARDED)
    blocked = ChosenLevel(sound.recipe, board("S 1#1 . E", minotaur={"lairs": [1], "stride": 2}))
    assert Search(blocked.level).best() is None
    assert first_winnable(lambda seed: blocked if seed == 0 else sound, 0) is sound


def test_if_no_seed_will_do_it_says_so(monkeypatch):
    monkeypatch.setattr("game.making.recipes.reseeding._MAX_SEEDS", 3)
    faulty = choose(0, 0, GUARDED)
    with pytest.raises(ClewError, match="every gem"):
        first_winnable(lambda _: faulty, 0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_steep_stair_with_guards_passes_the_check(seed):
    stage = build_stair_option(str(seed), 12, STAIRS["steep"]).stage
    assert stage.level.prizes and not check_stage("steep", stage).problems


@pytest.mark.parametrize(("rule", "seed"), [("plates", 0), ("plates", 3), ("crates", 0), ("thread", 4), ("thread", 9)])
def test_a_riddle_has_a_use_for_each_of_its_rules(rule, seed):
    level = small_puzzle(rule, 1 + seed % 4, seed)
    mechanics = {mechanic.name: mechanic for mechanic in level.mechanics}
    report = check_stage("riddle", custom_stage("Riddle", level))
    assert rule in mechanics and not report.problems and not report.notes
    if "plates" in mechanics:
        steps = {frozenset(step) for step in pairwise(Search(level).best().cells)}
        assert any(frozenset(gate[:2]) in steps for gate in mechanics["plates"].gates)
