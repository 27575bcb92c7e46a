"""The titles of the stages that Clew names, and their recovery from the names that formats 1 and 2 stored."""

import json
from dataclasses import replace
from datetime import date

import pytest

from game import language
from game.formats.packs.pack import campaign
from game.formats.stage_words import shown_name
from game.formats.titles import CAMPAIGN_TITLE, Title
from game.making.recipes.recipe import Recipe
from game.play.stages import as_custom, custom_stage, recipe_stage
from game.storage.migrations.titles import add_titles
from game.storage.stage_documents import MazeFile
from scripts.pseudo_language import PseudoLanguage
from tests.playing import drawn_stage

TITLES = [Title.of("depth", number=3), Title.of("daily-puzzle", day=date(2026, 1, 6)), Title.of("two-floor-maze")]
RECIPES = [Recipe("hex", (4, 3), seed=7), Recipe("polar", (3, 3), floors=2, algorithm="wilson")]


def corridor():
    return drawn_stage("#####\n#S E#\n#####")


def named_stages():
    level = corridor().level
    first = campaign().files[0].stage()
    return [*(custom_stage(title, level) for title in TITLES), *map(recipe_stage, RECIPES), first, as_custom(first)]


def test_names_are_english_whatever_is_spoken():
    language.set_language(PseudoLanguage())
    assert [stage.name for stage in named_stages()[:5]] == [
        "Depth 3",
        "Daily puzzle, 2026-01-06",
        "Two-floor maze",
        "Hex 4x3, backtracker, seed 7",
        "Polar 3 rings, 2 floors, wilson, seed 0",
    ]


def test_a_stored_stage_is_still_translated():
    language.set_language(PseudoLanguage())
    for stage in named_stages():
        stored = MazeFile.decode(MazeFile.of(stage).encode()).stage()
        assert shown_name(stored) == shown_name(stage) != stage.name


def test_an_old_document_gets_the_title_that_a_new_one_has():
    for stage in named_stages():
        old = MazeFile.of(stage).model_dump(exclude={"title"}) | {"version": 2}
        assert MazeFile.decode(json.dumps(old).encode()).title == stage.title


def test_an_old_result_for_a_kept_campaign_level_is_known_by_its_fingerprint():
    first = campaign().files[0].stage()
    results = [
        {"name": first.name, "label": "", "table": {"fingerprint": first.fingerprint}},
        {"name": first.name, "label": "", "table": {"fingerprint": "another"}},
        {"name": "Depth 3", "label": "mine/deep"},
        {"name": 3},
        None,
    ]
    add_titles({"results": results})
    assert Title(**results[0]["title"]) == CAMPAIGN_TITLE
    assert not any("title" in result for result in results[1:4])


@pytest.mark.parametrize(
    "title", [Title.of("later"), Title.of("depth", level=3), Title.of("daily-maze", day="soon"), Title.of("recipe")]
)
def test_a_title_that_cannot_be_worded_falls_back_on_the_name(title):
    language.set_language(PseudoLanguage())
    assert shown_name(replace(corridor(), name="Stored", title=title)) == "Stored"
