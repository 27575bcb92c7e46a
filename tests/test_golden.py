import json

import pytest

from game.formats.level_data import fingerprint
from game.formats.levels.fingerprint_cache import CAMPAIGN_FINGERPRINTS
from game.maze.rng import Rng, below, dice_for
from scripts.record_golden import GOLDEN, cases

CASES = cases()


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_a_recipe_builds_what_it_always_has(name):
    assert fingerprint(CASES[name]()) == json.loads(GOLDEN.read_text())[name]


def test_no_pinned_level_has_gone():
    assert json.loads(GOLDEN.read_text()).keys() == CASES.keys()
    assert {f"campaign {chapter}-{number}" for chapter in range(1, 9) for number in range(1, 13)} <= CASES.keys()


def test_the_game_comes_with_the_campaign_s_pinned_fingerprints():
    pinned = {name: value for name, value in json.loads(GOLDEN.read_text()).items() if name.startswith("campaign ")}
    shipped = json.loads(CAMPAIGN_FINGERPRINTS.read_text())
    assert {f"campaign {label}": value for label, value in shipped.items()} == pinned


def test_python_and_kernels_draw_the_same_numbers():
    import numba

    draw = numba.njit(lambda dice, limit: below(dice, limit))
    rng, dice = Rng(5, "test"), dice_for(5, "test")
    assert [rng.below(n) for n in range(1, 200)] == [draw(dice, n) for n in range(1, 200)]
