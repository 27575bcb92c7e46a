"""No attempt is replaced by less without a way back."""

import json
import shutil

import pytest

from game.app.replays import VerifiedReplay, verdict
from game.errors import ClewError
from game.play.players import ResultNaming
from game.rules.level import WAIT
from game.rules.run import UNDO
from game.storage.save_file import SaveFile
from tests.playing import become, begin, displaced_steps, maze, save, saved_run, saves, walk


def test_a_restart_and_a_move_leave_the_long_game_within_reach(open_store):
    store = open_store()
    playing = walk(begin(store, maze()), 8)
    playing.restart()
    walk(playing, 1).save()
    assert displaced_steps(store) == [8] and saved_run(store, maze()).steps == 1
    store.saves.bring_back(*store.saves.displaced("Player"))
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
def test_a_conflicted_copy_of_a_save_becomes_an_earlier_attempt(open_store, data, tmp_path, mark):
    elsewhere, store = open_store(tmp_path / "elsewhere"), open_store()
    theirs = begin(elsewhere, maze())
    theirs.act(WAIT)
    theirs.save()
    ours = save(store, maze())
    assert elsewhere.flush() and store.flush()
    (path,) = data.glob("saves/*/*.json")
    shutil.copy(elsewhere.folder / path.relative_to(data), path.with_stem(path.stem + mark))
    assert len(saves(store)) == 1 and saved_run(store, maze()).steps == ours.steps
    assert displaced_steps(store) == [1] and list(data.glob("saves/*/*.json")) == [path]


def test_a_conflicted_copy_that_is_the_only_one_is_the_save_and_can_be_deleted(open_store, data):
    save(store := open_store(), maze())
    store.flush()
    for path in list(data.rglob("saves/*/*.json")):
        path.rename(path.with_stem(f"{path.stem} (conflicted copy)"))
    assert saved_run(store, maze())
    store.saves.delete(*saves(store))
    assert store.flush() and not list(data.rglob("saves/*/*.json"))


def test_putting_back_an_older_save_keeps_the_later_position(open_store, data):
    save(store := open_store(), maze(), 0.2)
    store.flush()
    (path,) = data.glob("saves/*/*.json")
    older, later = path.read_bytes(), save(store, maze(), 0.8)
    store.flush()
    path.write_bytes(older)
    assert saved_run(open_store(), maze()).steps == later.steps


def rewrite(data, change):
    """As another release might have written it."""
    for path in [*data.rglob("saves/*/*.json"), *data.rglob("spares/*/*.json")]:
        stored = json.loads(path.read_bytes())
        change(stored)
        path.write_bytes(SaveFile.model_validate_json(json.dumps(stored)).with_checksum())


def test_a_save_that_cant_be_replayed_goes_on_from_its_snapshot(open_store, data):
    stage = maze(2, "keys", "fog")
    run = save(store := open_store(), stage, 0.7)
    store.flush()
    rewrite(data, lambda stored: stored["log"].update(actions="7" * run.steps))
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
    store.flush()
    rewrite(data, lambda stored: stored["state"].update(own=[1, 2, 3]))
    with pytest.raises(ClewError, match="doesn't fit"):
        saved_run(store, maze())
    playing = walk(begin(store, maze()), 1)
    playing.save()
    assert playing.remarks and displaced_steps(store) == [run.steps] and not (data / "damaged").exists()


def test_a_senseless_edit_by_hand_falls_back_on_the_backup(open_store, data):
    run = save(store := open_store(), maze())
    store.flush()
    (path,) = data.glob("saves/*/*.json")
    stored = json.loads(path.read_bytes())
    path.write_text(json.dumps({**stored, "state": {**stored["state"], "position": 10**6}}))
    assert saved_run(store, maze()).state == run.state and len(list(data.glob("damaged/*"))) == 1
