"""The clock, restart, saving and finishing, with no window."""

from dataclasses import replace

import pytest

from game.play.playthrough import Playthrough
from game.play.stages import custom_table
from game.play.tables import Tables
from game.rules.run import UNDO
from tests.playing import become, begin, drawn_stage, finish, maze, saved_run, saves, take_hint, think, walk
from tests.support import everything


def test_the_clock_starts_at_the_first_move_and_stops_at_the_win(open_store):
    playing = begin(open_store(), maze())
    playing.tick(3)
    walk(playing, 1).tick(2)
    playing.tick(3600)  # the computer was asleep
    walk(playing).tick(4)
    assert playing.result.millis == playing.run.millis == pytest.approx(7000, abs=50)


def test_the_clock_runs_as_soon_as_a_save_is_resumed(open_store):
    store = open_store()
    walk(begin(store, maze()), 1).save()
    resumed = begin(store, maze())
    resumed.tick(4)
    assert resumed.run.millis == pytest.approx(4000, abs=5)


def test_time_spent_on_a_restart_that_is_taken_back_still_counts(open_store):
    playing = walk(begin(open_store(), maze()), 3)
    before = everything(playing.run)
    assert playing.restart() and playing.run.steps == 0
    playing.tick(4)
    assert playing.run.millis == 0 and playing.take_back_restart()
    assert everything(playing.run) == before and playing.run.millis == pytest.approx(4000, abs=5)


def test_a_restart_is_only_saved_once_there_is_a_move_after_it(open_store):
    store = open_store()
    playing = walk(begin(store, maze()), 3)
    playing.restart()
    playing.tick(1)
    playing.save()
    assert saved_run(store, maze()).steps == 3
    walk(playing, 1).tick(0.5)
    assert saved_run(store, maze()).steps == 1 and not playing.take_back_restart()


def test_finishing_keeps_the_result_and_its_replay_and_drops_the_save(open_store):
    store = open_store()
    playing = walk(begin(store, maze()), 2)
    playing.tick(1)
    result = walk(playing).result
    for reader in (store, store.close() and open_store()):
        assert Tables.of(reader).ranked(playing.table) == [result] and result.stars == 3
        assert reader.results.replay(result).verified() and not saves(reader) and not reader.saves.earlier("Player")


def test_each_player_keeps_a_game_in_each_level(open_store):
    store, games = open_store(), {}
    for moves, player in ((3, "Ada"), (6, "Bo")):
        for stage in (maze(), maze(2, "keys", "fog")):
            games[player, stage] = walk(begin(become(store, player), stage), moves)
            games[player, stage].save()
    store.close()
    store = open_store()
    for (player, stage), playing in games.items():
        assert everything(begin(become(store, player), stage).run) == everything(playing.run)
        assert len(saves(store)) == 2


def test_two_playthroughs_make_a_race(open_store):
    store, table = open_store(), custom_table(maze())
    ada, bo = (walk(Playthrough(store, maze(), table, player=name), 1) for name in ("Ada", "Bo"))
    bo.tick(4)
    assert [walk(one).result.player for one in (bo, ada)] == ["Bo", "Ada"]
    assert [result.player for result in Tables.of(store).ranked(table)] == ["Ada", "Bo"]


def test_the_best_run_is_the_rival(open_store):
    store = open_store()
    for pace in (900, 100):
        finish(store, maze(), pace=pace)
    rival = begin(store, maze()).rival
    assert [cell for cell, _ in rival.catch_up(250)] == maze().proof.best.cells[1:4]
    store.configure(ghost=False)
    assert begin(store, maze()).rival is None


def test_it_tells_when_the_level_can_no_longer_be_won(open_store):
    playing = think(begin(open_store(), drawn_stage("########\n#..<S.E#\n########")))
    assert not playing.is_stranded
    for _ in range(3):
        playing.act(2)
    assert think(playing).is_stranded
    take_hint(playing)
    assert playing.run.hints == 0 and "Only undo" in playing.remarks[0]
    for _ in range(3):
        playing.act(UNDO)
    assert not think(playing).is_stranded


def test_each_player_is_told_each_new_rule(open_store):
    store, stage = open_store(), maze(2, "keys", "fog")
    first = begin(become(store, "Ada"), stage)
    assert [rule.name for rule in first.new_rules] == ["keys", "fog"]
    first.meet(["keys"])
    assert [rule.name for rule in begin(store, stage).new_rules] == ["fog"]
    assert len(begin(become(store, "Bo"), stage).new_rules) == 2


def test_what_couldnt_be_made_is_said_when_a_level_opens_afresh(open_store):
    store, stage = open_store(), replace(maze(), shortfalls=("Only one key fits.", "It is easier than asked."))
    playing = begin(store, stage)
    assert list(playing.remarks) == ["Only one key fits. It is easier than asked."]
    walk(playing, 1).save()
    assert not begin(store, stage).remarks
