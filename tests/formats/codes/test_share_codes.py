from contextlib import suppress
from datetime import date

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.arcade.descent.mode import DescentMode
from game.daily.mode import daily_stage
from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.level_data import LevelData, fingerprint
from game.making.recipes.recipe import Recipe, build
from game.maze import GENERATORS
from game.play.stages import custom_stage
from game.play.targets import open_target
from game.rules.mechanics import MECHANICS
from tests.formats.levels.strategies import any_levels
from tests.playing import maze

# Codes that may be on paper somewhere, and their levels' fingerprints. Never change one.
PRINTED = {
    "DCH5A-6AJTY-VFDVZ-PVPVP-ZVQYK-KVV5N-QZYCJ-C35E2-T72C0-0NH4Q-9HNHE-3MEKF-F384M-4RPN3T": "93ff5f0fc833",
    (
        "D9QZ3-3RZZX-ZF0SC-W684Y-PJ0Q9-G6WS0-62SP8-G0421-C011G-8DR00-C310J-66C4K-AD2MC-H9B0R-KMH4M-CV9K8-"
        "TC4S0-GJS1Z-021ZR"
    ): "e6fb6077b77a",
    (
        "DJ4PV-ZFZZZ-ZZZVZ-EBVQ3-7KRVB-ZZZC2-9ZS29-H4D98-NP64K-K1D8W-EQMRB-D8N14-SJ6CN-T76MA-HA5FH-90HW4-"
        "3J8S5-J9MS2-W7D8H-W9115-340EPV4"
    ): "a95ec6618981",
    "D49YJ-CGS1H-6364R-CEXVQ-F67N8-GGJ93-4T94C-MR844-MAT3V-JATN0-8C1Q": "5ce782d3fadd",
    "DPVDX-ZZZZX-XZBEZ-TZZWK-ZSARG-N54J8-NPTK8-NA0AM-532VB-ZZZZF-22A9G-M2TT": "a94225dd6cce",
    "DPHVN-JQJ1B-84988-M6M4C-28JDNQ": "4f9b4d54e8b1",
    "DPJBZ-ZVYWH-T1GPT-H3WKD-H2M2J-41EJK-821S4-8K4KD-1241H-4R81": "19acedfe5c01",
    "DPRVY-RAA3H-C42J4-10WJP-96T6P-0VB20-VK22": "58bb554f9eb1",
    "DPMVX-HGG6A-R8A8G-6JAGM-FQK": "eae64f409eee",
}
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
        later.setattr(share_code, "_VERSION_A", "Z")
        code = share_code.encode(Recipe())
    with pytest.raises(ClewError, match="another version"):
        share_code.decode(code)


def test_a_code_gives_the_same_level():
    for stage in (maze(), maze(2, "keys", "fog"), maze(3, "minotaur", braid=60), daily_stage(date(2027, 3, 3))):
        assert fingerprint(open_target(stage.code).level) == fingerprint(stage.level)


@given(any_levels())
def test_a_drawn_level_comes_back_from_its_code_however_it_is_typed(level):
    assume(code := share_code.encode_drawn_if_small(level))
    typed = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert share_code.looks_like_code(typed) and fingerprint(share_code.read(typed)) == fingerprint(level)


@pytest.mark.parametrize(("code", "expected"), PRINTED.items(), ids=range(len(PRINTED)))
def test_a_printed_code_opens_the_same_level_for_ever(code, expected):
    level = share_code.read(code)
    assert fingerprint(level) == expected and share_code.encode_drawn(level) == code


def test_the_printed_codes_hold_every_mechanic():
    assert {mechanic.name for code in PRINTED for mechanic in share_code.read(code).mechanics} == set(MECHANICS)


@given(st.sampled_from(list(PRINTED)), st.integers(0, 999), st.text(share_code._SIGNS, max_size=3), st.booleans())
def test_damage_behind_a_right_check_gives_a_sound_level_or_a_refusal(code, place, signs, is_cut):
    body = code.replace("-", "")[:-4]
    place = 1 + place % (len(body) - 1)
    body = body[:place] + signs + ("" if is_cut else body[place + len(signs) :])
    with suppress(ClewError):
        level = share_code.read(body + share_code._checksum(body))
        assert fingerprint(LevelData.of(level).level()) == fingerprint(level)


def test_a_daily_puzzle_and_a_descents_depth_have_codes(open_store):
    daily = daily_stage(date(2027, 1, 5))
    assert daily.code.startswith("D") and open_target(daily.code).fingerprint == daily.fingerprint
    depth = DescentMode(open_store()).begin("5").stage
    assert open_target(depth.code).fingerprint == depth.fingerprint


def test_a_drawn_level_past_a_limit_has_no_code():
    with pytest.raises(ClewError, match="only up to 400 cells"):
        share_code.encode_drawn(build(Recipe(size=(21, 20))))
    crowded = build(Recipe("hex", (20, 20))).plus(MECHANICS["ice"](tuple(range(2, 398, 2))))
    with pytest.raises(ClewError, match="more than 300 characters"):
        share_code.encode_drawn(crowded)
    assert custom_stage("", crowded).code == ""
