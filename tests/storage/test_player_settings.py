"""Settings that belong to each player."""

import json

from game.play.players import Players, ResultNaming
from game.storage.languages import stored_choice
from tests.playing import become, finish, maze


def test_each_player_keeps_their_own_and_the_computers_are_shared(store, open_store):
    become(store, "Ann").configure(relaxed=True, keys={"hint": 106}, effects="low")
    become(store, "Ben").configure(walking_speed=15)
    assert (store.settings.relaxed, store.settings.keys, store.settings.effects) == (False, {}, "low")
    store.flush()
    settings = become(open_store(), "Ann").settings
    assert (settings.relaxed, settings.keys, settings.walking_speed) == (True, {"hint": 106}, 8)


def test_an_earlier_releases_settings_become_every_existing_players(data, open_store):
    old = {"version": 2, "kind": "settings", "player": "Ann", "players": ["Ann", "Ben"], "walking_speed": 12}
    data.mkdir(exist_ok=True)
    (data / "settings.json").write_text(json.dumps(old))
    store = open_store()
    store.configure(walking_speed=5)
    assert [become(store, name).settings.walking_speed for name in ("Ben", "Ann", "Cy")] == [12, 5, 8]


def test_a_new_player_takes_the_language_and_the_volume(store):
    store.configure(language="zh_CN", music_volume=0, high_contrast=True)
    settings = become(store, "Ann").settings
    assert (settings.language, settings.music_volume, settings.high_contrast) == ("zh_CN", 0, False)


def test_settings_follow_a_rename_and_a_merge_keeps_the_heirs(store):
    become(store, "Ann").configure(walking_speed=5)
    become(store, "Ben").configure(walking_speed=15)
    Players(store).rename("Ben", "Benjamin")
    assert store.settings.walking_speed == 15
    Players(store).rename("Benjamin", "Ann")
    assert store.settings.walking_speed == 5 and "Benjamin" not in store.settings.other_players


def test_signing_a_result_with_a_new_name_changes_no_setting(store):
    become(store, "Ann").configure(keys={"hint": 106})
    ResultNaming(store, finish(store, maze())).sign("Bo")
    assert (store.player, store.settings.keys) == ("Bo", {"hint": 106})


def test_commands_speak_the_current_players_language(store):
    become(store, "Ann").configure(language="zh_CN")
    become(store, "Ben").configure(language="en")
    become(store, "Ann").flush()
    assert stored_choice() == "zh_CN"


def test_two_windows_change_only_their_own_players_settings(store, open_store):
    become(store, "Ann").flush()
    become(other := open_store(), "Ben").flush()
    store.configure(walking_speed=5)
    store.flush()
    settings = open_store().settings
    assert (settings.of("Ann").walking_speed, settings.of("Ben").walking_speed, other.player) == (5, 8, "Ben")
