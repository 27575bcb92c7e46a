"""What the campaign promises. These are floors: they can't tell whether a level is any good."""

from functools import cache
from itertools import pairwise

import pytest

from game.cli.checking import check_stage
from game.formats.level_data import LevelData, fingerprint
from game.formats.packs.pack import campaign
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.search import changes_route
from game.storage.migrations import released
from tests.support import stage_of

FILES = campaign().files
CHAPTERS = [campaign().in_chapter(chapter) for chapter in range(8)]
# Each of these teaches something that the levels after it rely on.
LESSONS = {"1-19", "2-20", "2-29", "4-20", "4-29", "5-21", "8-22"}


@cache
def report_on(file):
    return check_stage(file.label, stage_of(file.label))


def test_each_chapter_has_both_roads_and_only_side_rooms_are_bonus_or_unlisted():
    assert not campaign().broken
    for number, chapter in enumerate(campaign().spec.chapters):
        assert [file.label for file in campaign().on_road("mazes", number)] == list(chapter.mazes)
        assert [file.label for file in campaign().on_road("puzzles", number)] == list(chapter.puzzles)
        assert chapter.mazes and chapter.puzzles
        bonus = [file.label for file in CHAPTERS[number] if file.spec.bonus]
        assert {campaign().find(label).road for label in (*bonus, *chapter.unlisted)} == {"side"}
    assert len({file.name for file in FILES}) == len({stage_of(file.label).fingerprint for file in FILES}) == len(FILES)
    assert not stage_of("1-1").level.mechanics and report_on(FILES[0]).shape == "square"


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.label)
def test_a_level_is_won_its_rules_matter_and_a_puzzle_has_its_idea_written_down(file):
    report, stage = report_on(file), stage_of(file.label)
    assert report.winnable and not report.problems and not report.notes
    assert file.spec.prompt or file.spec.story or file.road == "puzzles"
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
        with_rule = [file for file in files if file.road == "puzzles" and chapter.rule in report_on(file).mechanics]
        assert any(stage_of(file.label).level.is_hunted for file in with_rule)


def test_the_thread_is_solid_all_along_the_puzzle_road_and_always_changes_the_best_route():
    proofs = [stage_of(file.label).proof for file in campaign().on_road("puzzles")]
    for proof in proofs:
        (thread,) = (mechanic for mechanic in proof.level.mechanics if mechanic.is_thread)
        assert changes_route(proof.level, thread, proof.best)
    assert len(proofs) >= 56 and sum(proof.level.is_hunted for proof in proofs) >= 24


@pytest.mark.parametrize("chapter", range(8))
def test_a_worlds_puzzles_rise_in_difficulty_except_where_a_lesson_must_come_first(chapter):
    road = campaign().on_road("puzzles", chapter)
    for earlier, later in pairwise(road):
        is_story_order = earlier.label in LESSONS or later is campaign().on_road("puzzles")[-1]
        # A tenth is within the measure's error, and lets a world end on its best level.
        assert report_on(later).difficulty >= 0.9 * report_on(earlier).difficulty or is_story_order


def test_the_finale_is_to_lead_him_out():
    assert {"leash", "barrels", "plates"} <= set(report_on(campaign().on_road("puzzles")[-1]).mechanics)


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
