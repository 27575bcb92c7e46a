"""The fixtures were written by the release of format 2, and stand for what players have stored. Never regenerate them.

These tests ask only what a player could see, so they hold however the data comes to be stored.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.app.modes import mode_of
from game.app.replays import VerifiedReplay, verdict
from game.arcade.descent.mode import DescentMode
from game.campaign.mode import CampaignMode
from game.daily.mode import DailyMode
from game.editor.document import EditorDocument
from game.formats.codes import share_code
from game.formats.level_data import LevelData, fingerprint
from game.making.recipes.recipe import Recipe, build
from game.packs.mode import PackMode
from game.play.players import Players
from game.play.playthrough import Playthrough
from game.play.tables import Tables
from game.rules.run import UNDO
from game.storage.results.records import Table
from tests.playing import become, saves, walk

FIXTURES = Path(__file__).parents[1] / "version-2"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text("utf-8"))
SAVES = [(player, mode) for player, theirs in EXPECTED["saves"].items() for mode in theirs]


@pytest.fixture(params=["first launch", "second launch"])
def store(request, open_store, data):
    """Each file in `backup` was the same as its twin, so only one of the two is kept in the fixtures."""
    shutil.copytree(FIXTURES / "data", data)
    shutil.copytree(FIXTURES / "data", data / "backup", ignore=shutil.ignore_patterns("packs"))
    if request.param == "second launch":
        earlier = open_store()
        assert (
            earlier.results.all and earlier.descents.all() and all(map(earlier.saves.current, Players(earlier).names))
        )
        assert earlier.close()
    opened = open_store()
    yield opened
    assert opened.flush() and not opened.notices and not (data / "damaged").exists()


def table_of(player, mode):
    return Table.model_validate(EXPECTED["saves"][player][mode]["table"])


def resume(store, player, mode):
    table = table_of(player, mode)
    return mode_of(become(store, player), table).resume(table)


def position(run):
    place = {"cell": run.state.cell, "own": run.state.own, "thread": run.thread, "flags": sorted(run.flags)}
    counts = {name: getattr(run, name) for name in ("actions", "steps", "cost", "hints", "millis")}
    return json.loads(json.dumps(place | counts))


def test_settings_and_players(store):
    settings = store.settings
    assert (store.player, Players(store).names, store.rules_met) == ("Ada", ["Ada", "小明"], ("keys", "fog"))
    assert (settings.walking_speed, settings.music_volume, settings.high_contrast) == (11, 0, True)
    assert (settings.keys, settings.race.names, settings.race.head_start) == ({"hint": 106}, ("Ada", "小明"), 5)
    assert [(lead.ahead, lead.share) for lead in settings.race_leads] == [("Ada", 0.25)]
    book = store.printing.read().choices["book"]
    assert (book.title, book.count) == ("Rainy days", 12)


def test_results_keep_their_figures_and_their_amendments(store):
    found = [
        [r.id, r.player, r.table.mode, r.table.fingerprint, r.label, r.score, r.stars, r.steps, r.millis, r.attempt]
        for r in store.results.all
    ]
    assert found == EXPECTED["results"]
    campaign = [(result.label, result.player) for result in store.results.all if result.table.mode == "campaign"]
    assert campaign == [("1-1", "Ada"), ("1-2", "小明")]  # one was given away, and one was deleted
    assert sorted(CampaignMode(store).labels().values()) == ["1-1", "1-2"]


def test_every_replay_verifies_and_can_be_raced(store):
    for result in store.results.all:
        replay = store.results.replay(result)
        assert replay.result == result and VerifiedReplay(store, replay).race().rival
        assert verdict(replay, replay.verified()).startswith("Verified")


@pytest.mark.parametrize(("player", "mode"), SAVES)
def test_a_save_resumes_with_its_undo_and_can_be_finished(store, player, mode):
    playing = resume(store, player, mode)
    assert position(playing.run) == EXPECTED["saves"][player][mode]["run"] and len(saves(store)) == 2
    assert playing.act(UNDO)
    assert store.results.replay(walk(playing).result).verified() and len(saves(store)) == 1


def test_an_earlier_attempt_can_be_brought_back(store):
    (earlier,) = store.saves.earlier("Ada")
    store.saves.bring_back(earlier.id)
    assert position(store.saves.open("Ada", table_of("Ada", "custom"))[1].run) == EXPECTED["earlier"]


def test_a_hint_is_still_owed_in_a_new_attempt(store):
    playing = resume(store, "Ada", "custom")
    store.saves.discard("Ada", playing.table)
    assert Playthrough(store, playing.stage, playing.table).run.hints == 1


@pytest.mark.parametrize(("keeps_save", "attempt"), [(True, "first"), (False, "practice")])
def test_the_moves_made_in_a_daily_level_still_tell_a_first_attempt(store, keeps_save, attempt):
    if not keeps_save:
        store.saves.discard("小明", table_of("小明", "daily"))
    assert walk(DailyMode(become(store, "小明")).play(date(2027, 1, 4))).result.attempt == attempt


def test_a_descent_goes_on_from_its_save(store):
    mode = DescentMode(become(store, "小明"))
    descent = mode.current()
    stairs = [leg.stair for leg in descent.legs]
    assert {"left": descent.left, "cleared": descent.cleared, "stairs": stairs} == EXPECTED["descent"]
    playing = mode.go_on(descent.seed)
    assert position(playing.run) == EXPECTED["saves"]["小明"]["descent"]["run"]
    walk(playing)
    assert mode.current().cleared == 2


def test_a_kept_maze_and_a_draft(store):
    (kept,), (draft,) = store.kept.names(), store.drafts.all()
    assert store.kept.read(kept).stage().fingerprint == EXPECTED["kept"]
    stage = EditorDocument.reopen(store, draft).stage()
    assert stage.fingerprint == EXPECTED["draft"]
    assert (stage.name, stage.story, stage.hint) == ("Half done", "A story.", "A hint.")


def test_an_installed_pack_keeps_its_levels_and_its_result(store):
    (pack,) = PackMode(store).installed()
    assert [file.name for file in pack.files] == ["First cellar", "第二间"]
    assert Tables.of(store).best(PackMode(store).play(pack.files[0]).table, "Ada")


@pytest.mark.parametrize("code", EXPECTED["codes"])
def test_a_code_gives_the_same_level_and_the_level_the_same_code(code):
    held = share_code.read(code)
    if isinstance(held, Recipe):
        assert (fingerprint(build(held)), share_code.encode(held)) == (EXPECTED["codes"][code], code)
    else:
        assert (fingerprint(held), share_code.encode_drawn(held)) == (EXPECTED["codes"][code], code)


def test_a_level_is_stored_as_it_was():
    documents = [json.loads(path.read_bytes()) for path in (FIXTURES / "data").rglob("*.json")]
    levels = [document["level"] for document in documents if "level" in document]
    assert levels
    for stored in levels:
        again = LevelData.of(LevelData.model_validate(stored).level()).model_dump(mode="json")
        packed = {"passages": stored["passages"]}  # another build of zlib may pack the same bytes differently
        assert again | packed == stored
