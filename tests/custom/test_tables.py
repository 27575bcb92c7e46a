"""How custom mazes are ranked, and where a win leads."""

from game.custom.mode import CustomMode
from game.play.stages import custom_table
from game.storage.results.records import Result
from game.storage.results.replays import ReplayFile
from game.storage.run_log import Log
from tests.playing import drawn_stage, finish, maze, walk
from tests.support import played


def test_mazes_of_one_size_with_the_same_rules_share_a_table(store):
    slow, quick = finish(store, maze(1), pace=900), finish(store, maze(2), pace=100)
    others = [maze(1, "keys"), maze(1, size=(8, 6)), drawn_stage("#####\n#S E#\n#####")]
    alone = [finish(store, stage) for stage in others]
    mode = CustomMode(store)
    assert mode.ranked(slow.table) == [quick, slow] and mode.standing(slow) == "Rank 2 of 2"
    assert [mode.standing(result) for result in alone] == ["The score to beat"] * 3
    assert [mode.title_of(table).split(": ")[1:] for table in mode.tables()] == [[], [], ["Keys"], []]
    assert len(mode.labels()) == 5


def test_a_result_from_an_earlier_release_joins_the_table_for_its_rules(store):
    stage = maze(1, "keys")
    run = played(stage)
    old = Result.of("Ann", stage, custom_table(stage), run).model_copy(update={"rules": None})
    store.results.add(old, lambda: ReplayFile.of(stage, result=old, log=Log.capture(run)()))
    assert not CustomMode(store).is_ready
    finish(store, maze(3))
    new = finish(store, maze(2, "keys"))
    assert {result.id for result in CustomMode(store).ranked(new.table)} == {old.id, new.id}


def test_a_win_leads_to_another_maze_or_a_bigger_one_with_the_same_rules(store):
    mode = CustomMode(store)
    won = walk(mode.play(maze(1, "keys")))
    another, bigger = mode.after(won).begin().stage, mode.alternative_after(won).begin().stage
    assert another.fingerprint != won.stage.fingerprint and another.rules == bigger.rules == ("keys",)
    assert won.stage.level.maze.cells == another.level.maze.cells < bigger.level.maze.cells


def test_a_drawn_level_offers_neither(store):
    mode = CustomMode(store)
    won = walk(mode.play(drawn_stage("#####\n#S E#\n#####")))
    assert mode.after(won) is mode.alternative_after(won) is None
