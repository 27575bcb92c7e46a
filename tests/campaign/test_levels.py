"""What the campaign promises. These are floors: they can't tell whether a level is any good."""

from functools import cache

import pytest

from game.cli.checking import check_stage
from game.formats.level_data import LevelData, fingerprint
from game.formats.packs.pack import campaign
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.storage.migrations import released
from tests.support import stage_of

FILES = campaign().files
CHAPTERS = [campaign().in_chapter(chapter) for chapter in range(8)]


@cache
def report_on(file):
    return check_stage(file.label, stage_of(file.label))


def test_each_chapter_has_both_roads_and_three_bonus_side_rooms():
    assert not campaign().broken
    for number, chapter in enumerate(campaign().spec.chapters):
        assert [file.label for file in campaign().on_road("mazes", number)] == list(chapter.mazes)
        assert [file.label for file in campaign().on_road("puzzles", number)] == list(chapter.puzzles)
        assert chapter.mazes and chapter.puzzles
        assert [file.road for file in CHAPTERS[number] if file.spec.bonus] == ["side"] * 3
    assert len({file.name for file in FILES}) == len({stage_of(file.label).fingerprint for file in FILES}) == len(FILES)
    assert not stage_of("1-1").level.mechanics and report_on(FILES[0]).shape == "square"


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.label)
def test_a_level_is_won_its_rules_matter_and_a_puzzle_has_its_idea_written_down(file):
    report, stage = report_on(file), stage_of(file.label)
    assert report.winnable and not report.problems and not report.notes
    assert file.spec.prompt or file.spec.story
    assert file.spec.hint or not stage.proof.is_puzzle
    is_spelled_out = file.spec.map or file.spec.layout
    assert is_spelled_out or not stage.level.has(Role.PUZZLE)


def test_it_asks_for_thought():
    setbacks = [report_on(file).setbacks for file in FILES]
    assert sum(count >= 2 for count in setbacks) >= 48 and sum(count >= 7 for count in setbacks) >= 12
    assert all(stage_of(file.label).proof.is_puzzle for file in campaign().on_road("puzzles"))


@pytest.mark.parametrize("name", MECHANICS)
def test_each_rule_is_used_and_each_puzzle_rule_in_six_levels(name):
    least = 6 if MECHANICS[name].role is Role.PUZZLE else 2
    assert sum(name in report_on(file).mechanics for file in FILES) >= least


def test_the_minotaur_comes_early_and_meets_the_rule_of_each_world():
    assert any("minotaur" in report_on(file).mechanics for file in campaign().on_road("puzzles")[:5])
    for chapter, files in zip(campaign().spec.chapters, CHAPTERS, strict=True):
        assert any(
            {"minotaur", chapter.rule} <= set(report_on(file).mechanics) for file in files if file.road == "puzzles"
        )


def test_the_finale_uses_what_was_learned():
    assert set(report_on(campaign().on_road("puzzles")[-1]).mechanics) >= {
        "thread",
        "levers",
        "crates",
        "ice",
        "crumbling",
        "minotaur",
    }


def test_the_other_levels_hold_enough_gems_for_every_bonus_level():
    for chapter, files in zip(campaign().spec.chapters, CHAPTERS, strict=True):
        assert sum(len(stage_of(file.label).level.prizes) for file in files if not file.spec.bonus) > max(
            chapter.bonus_gems
        )


def test_the_best_of_release_1_keep_their_tables():
    then = {
        fingerprint(LevelData.model_validate(released.released_level(label)).level())
        for label in released.released_levels()
    }
    assert all(any(stage_of(file.label).fingerprint in then for file in files) for files in CHAPTERS)
    assert stage_of("1-1").fingerprint in then
