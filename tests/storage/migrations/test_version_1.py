"""The fixtures were written by release 1, and stand for what players have stored. Never regenerate them."""

import json
import shutil
from datetime import date

import pytest

from game.app.modes import MODES, mode_of
from game.app.replays import VerifiedReplay, verdict
from game.arcade.relaxed_walk import RelaxedWalkMode
from game.campaign.mode import CampaignMode
from game.daily.mode import DailyMode
from game.formats.codes import share_code
from game.formats.level_data import LevelData, fingerprint
from game.formats.packs.pack import campaign
from game.making.recipes.recipe import Recipe
from game.packs.mode import PackMode
from game.play.tables import Tables
from game.play.targets import open_target, read_document, read_replay
from game.rules import scoring
from game.rules.mechanics import fog, minotaur, terrain, traps
from game.rules.run import UNDO
from game.storage.migrations.levels import upgrade_level
from game.storage.migrations.released import chapters_opened
from tests.playing import FAMILY, FIRST_RELEASE, become, begin, family_data, saves, walk

EXPECTED = json.loads((FAMILY / "expected.json").read_text("utf-8"))


@pytest.fixture(params=["as they are", "retuned"])
def rules(request, monkeypatch):
    if request.param == "retuned":
        monkeypatch.setattr(scoring, "ROUTE_POINTS", 5000)
        monkeypatch.setattr(scoring, "EDITION", "later")
        monkeypatch.setitem(terrain.COSTS, "mud", 9)
        monkeypatch.setattr(terrain, "PLAIN", 3)
        monkeypatch.setattr(traps, "PERIOD", 5)
        monkeypatch.setattr(minotaur, "STRIDE", 3)
        monkeypatch.setattr(fog, "SIGHT", 2)


def resumed(store):
    tables = [store.saves.read(name).table for name in saves(store)]
    return [mode_of(store, table).resume(table) for table in tables]


def assert_nothing_was_damage(store):
    assert store.flush() and not store.notices and not (store.folder / "damaged").exists()


def test_every_format_still_opens(open_store, data, rules):
    store = open_store(shutil.copytree(FIRST_RELEASE / "data", data))
    expected = json.loads((FIRST_RELEASE / "expected.json").read_text("utf-8"))
    assert (store.player, store.settings.keys, store.settings.walking_speed) == ("Ελένη", {"hint": 106}, 11)
    found = []
    for playing in resumed(store):
        run, left = playing.run, playing.stage.proof.search.best(playing.run.state).cost
        found.append([run.state.cell, len(run.thread), *vars(run.tally).values(), left])
        assert run.actions  # it was replayed, so it can be undone
    assert sorted(found) == sorted([cell, *rest] for cell, _own, *rest in expected["saves"].values())
    assert [[r.player, r.label, r.score] for r in store.results.all] == expected["results"]
    (kept,) = store.kept.names()
    assert store.kept.read(kept).stage().proven()
    assert read_document(FIRST_RELEASE / "exported-maze.json").stage().proven()
    assert read_replay(FIRST_RELEASE / "exported-replay.json").verified()
    assert_nothing_was_damage(store)


@pytest.mark.slow
def test_every_result_keeps_its_score_can_be_seen_and_verifies(open_store, data, rules, new_campaign):
    for _launch in range(2):
        store = open_store(data if data.exists() else family_data(data))
        results = store.results.all
        assert [[r.id, r.player, r.table.mode, r.label, r.score, r.stars] for r in results] == EXPECTED["results"]
        assert {table for mode in MODES.values() for table in mode(store).tables()} >= set(Tables.of(store).all)
        for result in results:
            replay = store.results.replay(result)
            assert replay.result == result and VerifiedReplay(store, replay).race()
            assert verdict(replay, replay.verified()).startswith("Verified")
        assert_nothing_was_damage(store)
        assert json.loads((data / "scores.json").read_bytes())["version"] == 3


def test_every_save_resumes_and_can_be_finished(open_store, data, rules, new_campaign):
    store = open_store(family_data(data))
    for player, expected in EXPECTED["saves"].items():
        found = []
        for playing in resumed(become(store, player)):
            run = playing.run
            tally = [run.steps, run.cost, run.hints, run.millis]
            found.append([playing.stage.name, run.state.cell, bool(run.state.caught), *tally])
            assert playing.stage.numbered_name == playing.stage.name  # its number is another level's now
            while not playing.stage.proof.search.best(run.state):
                assert playing.act(UNDO)
            replay = store.results.replay(walk(playing).result)
            assert verdict(replay, replay.verified()).startswith("Verified")
        assert sorted(found) == sorted(expected) and not saves(store)
    assert_nothing_was_damage(store)
    assert store.flush() and not list(data.rglob("saves/*/*.json"))


def test_stars_still_count_and_open_chapters_stay_open(open_store, data, new_campaign):
    store = open_store(family_data(data))
    for player, chapters in (("Ada", [0, 1, 2, 3, 4, 5, 6, 7]), ("Bo", [0, 1]), ("Player", [0])):
        progress = CampaignMode(become(store, player)).progress()
        stars = sum(stars for _, who, mode, _, _, stars in EXPECTED["results"] if (who, mode) == (player, "campaign"))
        assert progress.total == stars
        assert [
            file.chapter for file in campaign().files if file.label.endswith("-1") and progress.is_open(file)
        ] == chapters


@pytest.mark.parametrize(
    ("stars", "opened"), [([3, 3, 1], {0}), ([3, 3, 2], {0, 1}), ([1, 1, 1, 1], {0}), ([1, 1, 1, 1, 1], {0, 1})]
)
def test_a_chapter_opened_on_eight_stars_or_five_levels(stars, opened):
    assert chapters_opened((f"1-{place}", won) for place, won in enumerate(stars, 1)) == opened


@pytest.mark.parametrize("has_replays", [True, False])
def test_the_first_level_keeps_its_table(open_store, data, has_replays):
    for folder in [] if has_replays else list(family_data(data).rglob("replays")):
        shutil.rmtree(folder)
    store = open_store(data if data.exists() else family_data(data))
    playing = CampaignMode(store).play(campaign().find("1-1"))
    assert len(Tables.of(store).ranked(playing.table)) == 3 and len(store.results.all) == len(EXPECTED["results"])


def test_packs_endless_and_the_daily_maze_go_on(open_store, data):
    store = open_store(family_data(data))
    packs, tables = PackMode(store), Tables.of(store)
    (pack,) = packs.installed()
    assert [tables.stars(packs.play(file).table, "Ada") for file in pack.files] == [3, 2, 3]
    assert sorted(label.partition("@")[1] for label in packs.labels().values()) == ["", "", "", "@"]
    assert RelaxedWalkMode(store).ways_on() == [("77", 4)] and RelaxedWalkMode(store).play(("77", 4)).run.steps
    assert DailyMode(store).play(date(2026, 12, 28)).run.steps
    assert store.rules_met == ("treasure", "keys") and become(store, "Bo").rules_met == ()


def test_a_saves_hints_outlive_it(open_store, data):
    store = open_store(family_data(data))
    (hinted,) = (playing for playing in resumed(store) if playing.run.hints)
    assert hinted.hints.showing == "whole"
    store.saves.delete_all("Ada")
    assert begin(store, hinted.stage).run.hints == 2


def test_putting_back_the_old_folder_after_playing_on_loses_nothing(open_store, data, tmp_path):
    store = open_store(family_data(data))
    result = walk(CampaignMode(store).play(campaign().find("1-1"))).result
    count = len(saves(store))
    store.close()
    shutil.copytree(family_data(tmp_path / "old"), data, dirs_exist_ok=True)
    store = open_store()
    assert result in store.results.all and len(store.results.all) == len(EXPECTED["results"]) + 1
    assert len(saves(store)) == count


@pytest.mark.slow
def test_printed_codes_build_the_same_levels(rules):
    for code, level in json.loads((FIRST_RELEASE / "codes.json").read_bytes()).items():
        stage = open_target(code)
        assert stage.code == code
        assert stage.fingerprint == fingerprint(LevelData.model_validate(upgrade_level(level)).level())


def test_a_code_made_under_other_numbers_keeps_them(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(traps, "PERIOD", 5)
        code = share_code.encode(Recipe(size=(8, 6), mechanics=(("traps", 0),)))
    assert code.startswith("B") and open_target(code).level.mechanics[0].period == 5


@pytest.mark.parametrize("is_relaunched", [True, False])
def test_results_find_their_tables_when_their_replays_arrive_late(open_store, data, tmp_path, is_relaunched):
    on_time = open_store(family_data(tmp_path / "on time")).results.all
    for folder in list(family_data(data).rglob("replays")):
        shutil.rmtree(folder)
    store = open_store()
    assert store.results.all != on_time and store.flush()
    misfiled = (data / "scores.json").read_bytes()
    shutil.copytree(FAMILY / "data/replays", data / "replays")
    store = open_store() if is_relaunched else store
    assert store.results.all == on_time and store.flush()
    shutil.rmtree(data / "replays")
    shutil.rmtree(data / "backup/replays", ignore_errors=True)
    (data / "scores.json").write_bytes(misfiled)
    assert open_store().results.all == on_time


def open_doors_pack(open_store, data):
    store = open_store(shutil.copytree(FAMILY.with_name("version-1-doors"), data))
    (pack,) = PackMode(store).installed()
    return store, {file.path.stem: file for file in pack.files}


@pytest.mark.parametrize("name", ["drawn", "placed-minotaur", "placed-both"])
def test_a_drawn_level_with_keys_and_a_minotaur_keeps_its_stars_and_its_save(open_store, data, name):
    store, files = open_doors_pack(open_store, data)
    playing = PackMode(store).play(files[name])
    (result,) = Tables.of(store).ranked(playing.table)
    assert result.stars == 3 and store.results.replay(result).verified()
    assert playing.run.steps == result.steps // 2 and playing.act(UNDO)
    assert_nothing_was_damage(store)


def test_only_a_run_in_which_the_minotaur_passed_a_door_keeps_the_old_doors(open_store, data):
    store, files = open_doors_pack(open_store, data)
    today = PackMode(store).play(files["through"])
    results = [result for result in store.results.all if result.name == "through"]
    assert [(result.steps, result.table == today.table) for result in results] == [(3, False), (1, True)]
    for result in results:
        replay = store.results.replay(result)
        assert replay.result == result and replay.verified()
    (saved,) = (playing for playing in resumed(store) if playing.stage.name == "through")
    assert saved.table == results[0].table and saved.act(UNDO)
