from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats import share_code
from game.formats.level_data import fingerprint
from game.making.recipe import Recipe
from game.maze import GENERATORS
from game.play.modes.daily import daily_stage
from game.play.targets import open_target
from game.rules.mechanics import MECHANICS
from tests.playing import maze

RECIPES = st.builds(
    Recipe,
    st.sampled_from(["square", "hex"]),
    st.just((4, 6)),
    st.sampled_from(list(GENERATORS)),
    st.integers(0, 2**63 - 1),
    st.integers(0, 100),
    st.integers(0, 100),
    st.integers(1, 20),
    st.sampled_from([None, "heart", b"\xf0\xff\x0f"]),
    st.lists(st.tuples(st.sampled_from(list(MECHANICS)), st.integers(0, 30)), max_size=4).map(tuple),
)


@given(RECIPES)
def test_a_code_forgives_case_spaces_and_lookalikes(recipe):
    code = share_code.encode(recipe)
    assert (
        share_code.decode(code)
        == share_code.decode(f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n")
        == recipe
    )


def test_every_slip_of_one_sign_is_caught():
    code = maze(2, "keys", "treasure").code.replace("-", "")
    slips = {
        code[:at] + sign + code[at + gone :]
        for at in range(len(code))
        for sign in ("", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ")
        for gone in (0, 1)
    }
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(ClewError, match="typo"):
            share_code.decode(slip)


def test_a_code_from_another_version_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(share_code, "_RELEASED", "C")
        code = share_code.encode(Recipe())
    with pytest.raises(ClewError, match="another version"):
        share_code.decode(code)


def test_a_code_gives_the_same_level():
    for stage in (maze(), maze(2, "keys", "fog"), maze(3, "minotaur", braid=60), daily_stage(date(2027, 3, 3))):
        assert fingerprint(open_target(stage.code).level) == fingerprint(stage.level)
