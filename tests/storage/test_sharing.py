import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats import share_code
from game.formats.level_data import fingerprint
from game.making.recipe import Recipe
from game.maze import GENERATORS
from game.play.tables import Tables
from game.play.targets import daily_board, daily_stage, open_target
from game.rules.mechanics import MECHANICS
from game.storage.games import ReplayFile, Result
from tests.support import played, stage_of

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
    code = stage_of("2-6").card.code.replace("-", "")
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
        later.setattr(share_code, "VERSION", "B")
        code = share_code.encode(Recipe())
    with pytest.raises(ClewError, match="another version"):
        share_code.decode(code)


def test_a_code_gives_the_same_level():
    for stage in (stage_of("1-6"), stage_of("6-6"), stage_of("8-3"), daily_stage(date(2027, 3, 3))):
        assert fingerprint(open_target(stage.card.code).level) == fingerprint(stage.level)


def test_a_streak_counts_days_in_a_row():
    result = Result.of("Ada", stage_of("1-1"), played(stage_of("1-1")))
    tables = Tables(result.model_copy(update={"board": daily_board(date(2027, 1, day))}) for day in (1, 3, 4, 5))
    assert [tables.streak("Ada", date(2027, 1, day)) for day in (1, 5, 6, 7)] == [1, 3, 3, 0]
    assert tables.streak("Bo", date(2027, 1, 5)) == 0


@pytest.mark.parametrize("field", ["score", "steps", "cost", "millis", "hints", "treasure", "stars", "moves"])
def test_a_replay_that_doesnt_add_up_is_rejected(open_store, field):
    store, stage = open_store(), stage_of("3-3")
    honest = store.replay(store.finish(stage, played(stage)))
    assert honest.verified().proof.par == stage.proof.par
    forged = json.loads(honest.encode())
    if field == "moves":
        forged["log"]["actions"] = "w" + forged["log"]["actions"][1:]
    else:
        forged["result"][field] += -1 if field == "stars" else 1
    with pytest.raises(ClewError, match="doesn't add up"):
        ReplayFile.decode(json.dumps(forged).encode()).verified()
