"""What is shown follows the language. What is stored doesn't, and nor do people's own words."""

import json
import re
from datetime import date

import pytest

from game import language
from game.arcade.descent.mode import DescentMode
from game.arcade.relaxed_walk import RelaxedWalkMode, WalkLevel, endless_stage
from game.campaign.mode import CampaignMode
from game.custom.mode import CustomMode
from game.daily.mode import DailyMode, daily_stage
from game.formats.catalogues import translations
from game.formats.packs.pack import campaign
from game.formats.stage_words import words_of
from game.formats.titles import Title
from game.making.recipes.recipe import Recipe
from game.play.players import Players
from game.play.stages import as_custom, recipe_stage, shared_stage
from game.race import courses
from game.storage.languages import use_stored_language
from game.storage.names import shown_player
from scripts.pseudo_language import PseudoLanguage
from tests.playing import drawn_stage, maze, take_hint, walk

MONDAY = date(2027, 1, 4)
# Ids, moments, and the checksums that cover them.
NEVER_THE_SAME = re.compile(r'\b[0-9a-f]{32}\b|"checksum":"\w+"|\d{4}-\d\d-\d\dT[^"]+|(?<="walked":\{")\w+')


def play_a_little(store):
    """It returns every document that was stored."""
    begin = (
        lambda: CampaignMode(store).play(campaign().files[0]),
        lambda: RelaxedWalkMode(store).play(WalkLevel("7", 1)),
        lambda: DescentMode(store).begin("7"),
        lambda: CustomMode(store).play(recipe_stage(Recipe("polar", (3, 3), floors=2))),
    )
    for one in begin:
        won = walk(one())
        store.kept.add(as_custom(won.stage))
        unfinished = walk(won.again(), 2)
        take_hint(unfinished)
        unfinished.save()
    walk(DailyMode(store).play(MONDAY), 2).save()
    store.flush()
    files = [path for path in store.folder.rglob("*.json") if "backup" not in path.parts]
    texts = [path.read_text(encoding="utf-8") for path in files]
    # How the journal is cut into lines depends on timing, so only the words that it holds are compared.
    texts += [json.dumps(save.header.words) for save in store.saves.current(store.player)]
    return sorted(NEVER_THE_SAME.sub("", text) for text in texts)


@pytest.mark.slow
@pytest.mark.parametrize("other", [translations("zh_CN"), PseudoLanguage()], ids=["chinese", "pseudo"])
def test_the_same_games_store_the_same_data(open_store, tmp_path, monkeypatch, other):
    language.set_language(other)
    theirs = play_a_little(open_store(tmp_path / "other"))
    language.set_language(language.ENGLISH)
    assert len(theirs) > 12 and theirs == play_a_little(open_store(tmp_path / "english"))


def test_every_name_that_clew_gives_is_translated():
    made = [
        campaign().files[0].stage(),
        as_custom(campaign().files[0].stage()),
        endless_stage(WalkLevel("7", 1)),
        daily_stage(MONDAY),
        shared_stage(maze().level),
        recipe_stage(Recipe("hex", (4, 4))),
        recipe_stage(Recipe("polar", (3, 3), floors=2, algorithm="wilson")),
    ]
    language.set_language(PseudoLanguage())
    names = [words_of(stage).name for stage in made] + [course.shown_title for course in courses.FRESH]
    names += [Title.of("puzzle", number=12).worded(), shown_player("Player")]
    assert [name for name in names if re.search("[A-Za-z]{2}", name)] == []


def test_an_authors_words_are_left_alone_even_if_clew_has_the_same():
    first = campaign().files[0].stage()
    language.set_language(PseudoLanguage())
    for own in (
        drawn_stage("#####\n#S E#\n#####", name="Depth 3"),
        drawn_stage("#####\n#S E#\n#####", name=first.name, story="Settings"),
        drawn_stage("#####\n#S E#\n#####", name="Depth 3", label="mine/deep"),
    ):
        assert words_of(own) == (own.name, own.name, own.story, own.prompt, own.hint)


def test_a_stock_name_typed_as_it_is_shown_means_that_player(open_store):
    language.set_language(PseudoLanguage())
    assert Players(open_store()).named(shown_player("Player")) == "Player"


@pytest.mark.parametrize(
    ("system", "stored", "spoken"),
    [
        ({"LANG": "zh_CN.UTF-8"}, None, "zh_CN"),
        ({"LANG": "zh_CN.UTF-8", "LC_MESSAGES": "en_GB"}, None, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "zh_CN"}, None, "zh_CN"),
        ({"LC_ALL": "en_US", "LANGUAGE": "fr:zh_CN"}, None, "zh_CN"),
        ({"LANG": "zh_CN.UTF-8"}, "en", "en"),
        ({"LANG": "en_US"}, "zh_CN", "zh_CN"),
        ({"LANG": "zh_CN"}, "../gone", "zh_CN"),
    ],
)
def test_the_setting_comes_before_the_system(open_store, monkeypatch, system, stored, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, system.get(name, ""))
    if stored:
        store = open_store()
        store.configure(language=stored)
        store.flush()
    use_stored_language()
    assert language.current_language() is translations(spoken)


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff\xfe\x00", json.dumps({"version": 2})[:-1].encode()])
def test_damaged_settings_still_give_their_language(open_store, data, damage):
    store = open_store()
    store.configure(language="zh_CN")
    store.flush()
    (data / "settings.json").write_bytes(damage)
    use_stored_language()
    assert language.current_language() is translations("zh_CN")
