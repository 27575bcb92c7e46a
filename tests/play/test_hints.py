"""What hints show, and that they count until the level is finished."""

import shutil
from dataclasses import replace

import pytest

from game.app.replays import VerifiedReplay
from game.campaign.mode import CampaignMode
from game.making.proof import Proof
from game.play.players import ResultNaming
from game.play.playthrough import Playthrough
from game.rules.run import UNDO
from game.rules.work_limit import TooHardError
from tests.playing import become, begin, finish, maze, saves, take_hint, think, walk


def shown(playing):
    hints = think(playing).hints
    return len(hints.route.moves) - hints.followed if hints.route else 0


def ask(playing):
    take_hint(playing)
    return playing.idea, shown(playing), playing.run.hints


def test_hints_show_a_few_moves_and_then_the_whole_route(open_store):
    playing, whole = begin(open_store(), maze()), len(maze().proof.best.moves)
    assert [ask(playing) for _ in range(3)] == [("", 6, 1), ("", whole, 2), ("", whole, 2)]


def test_a_puzzles_idea_comes_first_and_is_free(open_store):
    playing, whole = begin(open_store(), replace(maze(), hint="Go round.")), len(maze().proof.best.moves)
    assert playing.idea == ""
    assert [ask(playing) for _ in range(3)] == [("Go round.", 0, 0), ("Go round.", 6, 1), ("Go round.", whole, 2)]


def test_the_idea_leaves_no_mark_on_the_save_the_result_or_the_replay(open_store):
    store, stage = open_store(), replace(maze(), hint="Go round.")
    take_hint(walk(begin(store, stage), 2)).save()
    result = walk(take_hint(begin(store, stage))).result
    replay = store.results.replay(result)
    assert (result.hints, result.stars) == (0, 3) and "h" not in replay.log.actions and replay.verified()


def test_a_hint_that_finds_nothing_is_free(open_store, monkeypatch):
    def give_up(*_):
        raise TooHardError(1)

    playing = begin(store := open_store(), maze())
    monkeypatch.setattr(Proof, "route_from", give_up)
    assert ask(playing) == ("", 0, 0) and "gave up" in playing.remarks[-1]
    assert begin(store, maze()).run.hints == 0


def test_leaving_before_a_hint_is_found_neither_charges_for_it_nor_shows_it(open_store):
    playing = walk(begin(store := open_store(), maze()), 1)
    playing.hint()
    playing.save()
    resumed = begin(store, maze())
    assert (shown(resumed), resumed.run.hints) == (0, 0)


def test_a_hint_outlasts_a_resume_and_an_undo(open_store):
    store = open_store()
    playing = begin(store, maze())
    take_hint(playing)
    playing.save()
    playing = begin(store, maze())
    assert shown(playing) == 6 and shown(walk(playing, 2)) == 4
    playing.act(UNDO)
    assert (shown(playing), playing.run.hints) == (5, 1)


def restart(playing, store):
    playing.restart()
    return playing


def delete_the_save(playing, store):
    store.saves.delete(*saves(store))
    return begin(store, maze())


def race(playing, store):
    return VerifiedReplay(store, store.results.replay(store.results.all[0])).race()


def play_it_in_another_mode(playing, store):
    return Playthrough.open(store, maze(), CampaignMode.table(maze().fingerprint))


@pytest.mark.parametrize("dodge", [restart, delete_the_save, race, play_it_in_another_mode])
def test_hints_count_until_the_level_is_finished(open_store, dodge):
    store = open_store()
    finish(store, maze())
    playing = walk(begin(store, maze()), 1)
    take_hint(playing)
    take_hint(playing)
    playing.save()
    store.flush()
    if dodge is not restart:
        store = open_store()
    result = walk(dodge(playing, store)).result
    assert (result.hints, result.stars) == (2, 2) and store.results.replay(result).verified()
    assert Playthrough(store, maze(), playing.table).run.hints == 0


def test_taking_back_a_restart_doesnt_take_back_a_hint(open_store):
    playing = walk(begin(open_store(), maze()), 3)
    playing.restart()
    take_hint(playing)
    assert playing.take_back_restart() and (playing.run.steps, playing.run.hints) == (3, 1)


def test_one_players_hints_are_not_anothers(open_store):
    store = open_store()
    take_hint(begin(become(store, "Ada"), maze()))
    assert [begin(become(store, name), maze()).run.hints for name in ("Bo", "Ada")] == [0, 1]


def test_a_run_with_as_many_hints_pays_for_those_of_the_player_who_signs_it(open_store):
    take_hint(begin(store := become(open_store(), "Ann"), maze()))
    playing = begin(become(store, "x"), maze())
    take_hint(playing)
    ResultNaming(store, walk(playing).result).sign("Ann")
    assert store.player == "Ann" and store.hints.of("Ann", maze().fingerprint) == 0


def test_an_older_copy_neither_clears_hints_nor_brings_back_those_paid_for(open_store, data, tmp_path):
    paid = begin(store := open_store(), maze(2))
    take_hint(paid)
    store.flush()
    older = shutil.copytree(data, tmp_path / "older")
    walk(paid)
    take_hint(begin(store, maze()))
    store.close()
    shutil.copytree(older, data, dirs_exist_ok=True)
    store = open_store()
    assert [begin(store, stage).run.hints for stage in (maze(), maze(2))] == [1, 0]


def test_a_resume_shows_only_what_is_left_of_a_hint(open_store):
    store = open_store()
    playing = begin(store, maze())
    ask(playing)
    walk(playing, 4).save()
    assert shown(Playthrough.open(store, playing.stage, playing.table)) == 2
