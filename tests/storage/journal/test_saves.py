"""No attempt is replaced by less without a way back."""

import json
import shutil

import pytest

from game.app.replays import VerifiedReplay, verdict
from game.errors import ClewError
from game.play.players import ResultNaming
from game.rules.level import WAIT
from game.rules.run import UNDO
from game.storage.journal.lines import encode_line
from game.storage.journal.records import KINDS
from tests.playing import become, begin, displaced_steps, maze, save, saved_run, saves, walk


def test_a_restart_and_a_move_leave_the_long_game_within_reach(open_store):
    store = open_store()
    playing = walk(begin(store, maze()), 8)
    playing.restart()
    walk(playing, 1).save()
    assert displaced_steps(store) == [8] and saved_run(store, maze()).steps == 1
    store.saves.bring_back(store.saves.earlier("Player")[0].id)
    assert saved_run(store, maze()).steps == 8 and displaced_steps(store) == []


def test_a_second_window_with_an_older_position_displaces_the_first_ones_game(open_store):
    one, other = open_store(), open_store()
    first = walk(begin(one, maze()), 2)
    first.save()
    one.flush()
    second = begin(other, maze())
    walk(first, 6).save()
    one.flush()
    second.act(WAIT)
    second.save()
    other.journal.refresh()
    assert displaced_steps(other) == [8]


def test_playing_again_under_another_name_displaces_that_players_game(open_store):
    store = open_store()
    hers = save(become(store, "Ada"), maze())
    finished = walk(begin(become(store, "Bo"), maze()))
    ResultNaming(store, finished.result).sign("Ada")
    again = finished.again()
    again.act(WAIT)
    assert walk(again).result.player == "Ada" and displaced_steps(store) == [hers.steps]


def test_going_on_with_an_attempt_displaces_nothing(open_store):
    store = open_store()
    for action in (WAIT, UNDO, WAIT):
        playing = walk(begin(store, maze()), 1)
        playing.act(action)
        playing.save()
        assert displaced_steps(store) == []


def test_many_restarts_keep_the_latest_attempts_and_the_longest(open_store):
    store = open_store()
    playing = begin(store, maze())
    for waits in (30, 29, 28, 27, 9, 8, 7, 6, 5, 1):
        playing.restart()
        for _ in range(waits - 1):
            playing.act(WAIT)
        walk(playing, 1).save()
    assert displaced_steps(store) == [5, 6, 7, 28, 29, 30]


@pytest.mark.parametrize("mark", [" (conflicted copy 2027-01-02)", ".sync-conflict-20270102-ABC", " 2"])
def test_a_conflicted_copy_of_a_journal_is_merged_in_and_removed(open_store, data, mark):
    playing = walk(begin(store := open_store(), maze()), 2)
    playing.save()
    store.flush()
    (path,) = data.glob("journal/*.jsonl")
    older = path.read_bytes()
    walk(playing, 3).save()
    store.close()
    shutil.rmtree(data / "backup")
    path.rename(path.with_stem(path.stem + mark))
    path.write_bytes(older)
    store = open_store()
    assert saved_run(store, maze()).steps == 5 and displaced_steps(store) == [] and not store.notices
    assert len(list(data.glob("journal/*.jsonl"))) == 1 and saved_run(open_store(), maze()).steps == 5


def test_moves_made_in_another_window_outlive_deleting_the_save_here(open_store):
    playing = walk(begin(one := open_store(), maze()), 2)
    playing.save()
    one.flush()
    other = open_store()
    walk(playing, 3).save()
    other.saves.delete(*saves(other))
    assert one.flush() and other.flush() and saved_run(open_store(), maze()).steps == 5


def rewrite(store, data, change):
    """Change every line of the journal, as if another release had written it."""
    store.close()
    for path in data.rglob("*.jsonl"):
        lines = [json.loads(line) for line in path.read_bytes().splitlines()]
        for stored in lines:
            change(stored)
        path.write_bytes(b"".join(encode_line(KINDS[stored["kind"]].model_validate(stored)) for stored in lines))


def test_a_save_that_cant_be_replayed_goes_on_from_its_snapshot(open_store, data):
    stage = maze(2, "keys", "fog")
    run = save(store := open_store(), stage, 0.7)
    rewrite(store, data, lambda stored: "actions" in stored and stored.update(actions="7" * run.steps))
    store = open_store()
    playing = begin(store, stage)
    assert (playing.run.state, playing.run.thread, playing.run.tally) == (run.state, run.thread, run.tally)
    assert playing.act(UNDO) == []
    walk(playing, 2).save()
    store.close()

    store = open_store()
    playing = begin(store, stage)
    assert playing.run.steps == run.steps + 2 and playing.act(UNDO)
    result = walk(playing).result
    replay = store.results.replay(result)
    assert (
        result.steps == len(stage.proof.best.moves) + 1
        and VerifiedReplay(store, replay).race().rival.run.steps == run.steps
    )
    assert f"first {run.steps} steps are taken as recorded" in verdict(replay, replay.verified())
    assert not displaced_steps(store) and not store.notices and not (data / "damaged").exists()


def test_a_save_that_cant_be_opened_at_all_is_kept(open_store, data):
    run = save(store := open_store(), maze())
    rewrite(store, data, lambda stored: stored.get("state", {}).update(own=[1, 2, 3]))
    store = open_store()
    with pytest.raises(ClewError, match="doesn't fit"):
        saved_run(store, maze())
    playing = walk(begin(store, maze()), 1)
    playing.save()
    assert playing.remarks and displaced_steps(store) == [run.steps] and not (data / "damaged").exists()
