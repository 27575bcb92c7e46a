"""A field that Clew doesn't know is kept, and a bad setting costs only itself."""

import json
import shutil

import pytest

from game.arcade.descent.mode import DescentMode
from game.errors import ClewError
from game.play.players import Players
from game.storage.print_settings import PrintChoices
from game.storage.settings import Settings
from tests.playing import become, finish, maze, walk
from tests.storage.migrations.test_version_2 import EXPECTED, FIXTURES, position, resume


@pytest.fixture
def folder(data):
    """With no backups, so nothing can be restored from one."""
    return shutil.copytree(FIXTURES / "data", data)


def read(path):
    return json.loads(path.read_bytes())


def edit(path, change):
    document = read(path)
    del document["checksum"]
    change(document)
    path.write_text(json.dumps(document, indent=2))


def test_unknown_settings_are_kept_and_written_back(open_store, folder):
    def change(settings):
        settings["weather"] = {"rain": [1, 2]}
        settings["race"]["laps"] = 3

    edit(folder / "settings.json", change)
    store = open_store()
    assert (store.player, store.settings.walking_speed) == ("Ada", 11)
    Players(store).rename("Ada", "Bo")
    assert store.flush() and not store.notices
    written = read(folder / "settings.json")
    assert (written["player"], written["weather"], written["race"]["laps"]) == ("Bo", {"rain": [1, 2]}, 3)


@pytest.mark.parametrize(
    ("field", "bad", "left"),
    [
        ("walking_speed", 900, 8),
        ("effects", None, "full"),
        ("players", ["", "Ada", 7, "Bo"], ["Ada", "Bo"]),
        ("keys", {"hint": "J", "undo": 122}, {"undo": 122}),
        ("rules_met", {"": ["fog"], "Ada": ["keys", 1]}, {"Ada": ["keys"]}),
        ("race_leads", [{"ahead": "Ada", "behind": "Bo", "share": -1}], []),
    ],
)
def test_a_bad_setting_costs_only_itself(open_store, folder, field, bad, left):
    before = Settings.decode((folder / "settings.json").read_bytes()).model_dump(mode="json")
    edit(folder / "settings.json", lambda settings: settings.update({field: bad}))
    assert open_store().settings.model_dump(mode="json") == before | {field: left}


def test_the_backup_stands_in_for_a_bad_setting_and_the_rest_of_an_edit_holds(open_store, data):
    become(open_store(), "Ada").close()
    edit(data / "settings.json", lambda settings: settings.update(player="", music_volume=5))
    store = open_store()
    assert (store.player, store.settings.music_volume) == ("Ada", 5)


def test_the_choices_for_printing_are_treated_as_settings_are(open_store, folder):
    def change(printing):
        printing["stapled"] = True
        printing["choices"]["book"].update(margin=-4, ink="blue")

    edit(folder / "printing.json", change)
    store = open_store()
    store.printing.keep("single", PrintChoices())
    store.flush()
    written = read(folder / "printing.json")
    book = written["choices"]["book"]
    assert (written["stapled"], book["title"], book["margin"], book["ink"]) == (True, "Rainy days", 13, "blue")


def test_every_other_document_opens_and_keeps_the_field(open_store, folder):
    def change(document):
        parts = [document.get(name) for name in ("result", "state", "log", "words", "board")]
        if document["kind"] in ("scores", "descent"):
            parts = document.get("results") or document["legs"]
        for record in filter(None, [document, *parts]):
            record["later"] = 1

    for path in folder.rglob("*.json"):
        edit(path, change)
    store = open_store()
    assert [result.id for result in store.results.all] == [row[0] for row in EXPECTED["results"]]
    assert all(store.results.replay(result).verified() for result in store.results.all)
    assert position(resume(store, "Ada", "custom").run) == EXPECTED["saves"]["Ada"]["custom"]["run"]
    assert store.drafts.all() and store.kept.read(store.kept.names()[0]).stage()
    finish(store, maze())
    walk(DescentMode(become(store, "小明")).go_on("5"))
    assert store.flush() and not store.notices
    scores, descent = read(folder / "scores.json"), open_store().descents.read("5")
    assert scores["later"] == descent.later == descent.legs[-1].later == 1
    assert sum("later" in result for result in scores["results"]) == len(EXPECTED["results"])


def test_an_unknown_field_in_a_maze_stops_it_opening_but_leaves_its_file(open_store, folder):
    (path,) = folder.glob("mazes/*.json")
    edit(path, lambda kept: kept["level"].update(tunnels=[4]))
    store = open_store()
    with pytest.raises(ClewError, match="field 'tunnels'"):
        store.kept.read(store.kept.names()[0]).stage()
    assert store.flush() and read(path)["level"]["tunnels"] == [4]
