"""A descent's ball of thread, and the ways in which a player might try to get some back."""

from datetime import UTC, datetime
from statistics import median

import pytest

from benchmarks.descent import SKILLS, descents
from game.arcade.descent.mode import DescentMode, build_stair_option, stair_options
from game.arcade.descent.stairs import BALL, HINT_PRICE, STAIRS, stairs_to
from game.arcade.descent.thread_supply import ThreadSupply
from game.errors import ClewError
from game.play.players import Players, ResultNaming
from game.play.playthrough import Playthrough
from game.rules.run import UNDO
from game.storage.journal.descents import Descent, Leg
from game.storage.results.records import Table
from tests.playing import become, drawn_stage, maze, numbered_map, saves, take_hint, walk

SEED = "5"


def left(store):
    return store.descents.read(SEED).left


def pace(playing, steps):
    for _ in range(steps):
        walk(playing, 1).act(UNDO)
    return playing


def alone_with(store, stage, ball):
    depths = {1: Leg(stair="steep")}
    store.descents.add(Descent(seed=SEED, player=store.player, began=datetime.now(UTC), ball=ball, depths=depths))
    return Playthrough(
        store, stage, Table(mode="descent", fingerprint=stage.fingerprint, seed=SEED, depth=1), stake=ThreadSupply
    )


@pytest.fixture(scope="module")
def puzzle():
    return build_stair_option(SEED, 2, STAIRS["riddle"]).stage


def test_walking_uses_thread_and_stars_win_back_what_was_offered(open_store):
    store = open_store()
    playing = walk(DescentMode(store).begin(SEED), 4)
    assert playing.stake.badges(playing.run) == [("clew", f"Thread {BALL - 4}")]
    walk(playing)
    terms = stair_options(SEED, 1)[0].terms
    assert left(store) == BALL - terms.length + terms.for_stars(3)


def test_gems_win_thread_back(open_store):
    store = open_store()
    stage = drawn_stage(numbered_map(1))
    walk(alone_with(store, stage, 50))
    (haul,) = store.descents.read(SEED).hauls
    assert haul.gems == 1 and haul.for_gems and left(store) == 50 - stage.proof.par + haul.for_play + haul.for_gems


def test_undo_restart_quitting_and_deleting_the_save_win_nothing_back(open_store):
    store = open_store()
    playing = walk(pace(DescentMode(store).begin(SEED), 3), 5)
    assert playing.restart() and playing.run.state == playing.stage.level.begin()
    walk(playing, 2).save()
    store.close()
    store = open_store()
    assert left(store) == BALL - 10 and DescentMode(store).go_on(SEED).run.route_cost == 2
    store.saves.delete(saves(store)[0])
    afresh = DescentMode(store).go_on(SEED)
    assert afresh.run.steps == 0 and left(store) == BALL - 10
    assert walk(afresh).result.stars == 3 and store.descents.read(SEED).hauls[0].stars == 3


def test_two_windows_share_one_ball_and_are_paid_once(open_store):
    first, second = open_store(), open_store()
    here = walk(DescentMode(first).begin(SEED), 3)
    first.flush()
    second.journal.refresh()
    there = walk(DescentMode(second).go_on(SEED), 4)
    second.flush()
    first.journal.refresh()
    assert left(first) == BALL - 7
    walk(here)
    first.flush()
    paid = left(first)
    second.journal.refresh()
    walk(there), walk(here.again())
    first.flush(), second.flush()
    first.journal.refresh()
    assert left(first) == left(second) == paid


def test_the_first_stair_taken_stands(open_store):
    mode = DescentMode(open_store())
    walk(mode.begin(SEED))
    gentle, steep, _ = stairs_to(2)
    assert mode.take(SEED, 2, steep).table == mode.take(SEED, 2, gentle).table
    assert mode.current().open_leg.stair == "steep"


def test_running_out_ends_it_and_leaves_no_save(open_store):
    store = open_store()
    playing = walk(alone_with(store, maze(), 6), 3)
    playing.save()
    walk(playing).save()
    assert playing.stake.is_lost and playing.run.steps == 6 and not playing.result and not playing.restart()
    assert not saves(store) and DescentMode(store).current() is None
    with pytest.raises(ClewError):
        DescentMode(store).go_on(SEED)


def test_the_last_of_the_thread_may_reach_the_exit(open_store):
    store = open_store()
    playing = walk(alone_with(store, maze(), maze().proof.par))
    assert playing.result and not playing.stake.is_lost and DescentMode(store).current().cleared == 1


def test_a_puzzle_charges_only_the_final_route(open_store, puzzle):
    store = open_store()
    playing = walk(pace(alone_with(store, puzzle, puzzle.proof.par), 40), 3)
    playing.restart()
    assert walk(playing).result and store.descents.read(SEED).legs[0].used == puzzle.proof.par


def test_a_puzzle_longer_than_the_thread_ends_it(open_store, puzzle):
    assert walk(alone_with(open_store(), puzzle, puzzle.proof.par - 1)).stake.is_lost


def test_a_hint_costs_thread_and_is_refused_if_that_would_end_it(open_store):
    store = open_store()
    playing = alone_with(store, maze(), 2 * HINT_PRICE)
    take_hint(take_hint(playing))
    assert left(store) == HINT_PRICE and playing.run.hints == 1 and "can't spare" in playing.remarks[-1]


def test_descents_are_ranked_and_follow_their_players(open_store):
    store = open_store()
    mode = DescentMode(store)
    for player, seed in (("Ada", "4"), ("Bo", SEED)):
        become(store, player)
        walk(mode.begin(seed))
    walk(mode.take(SEED, 2, stairs_to(2)[0]))
    mode.give_up(SEED)
    Players(store).rename("Bo", "Cy")
    assert [(row.player, row.figures[0]) for row in mode.summary().rows] == [("Cy", "2"), ("Ada", "1")]
    Players(store).delete("Ada")
    assert [row.player for row in mode.summary().rows] == ["Cy"] and mode.current() is None


def test_a_new_rule_and_a_puzzle_are_on_offer_at_the_second_depth():
    _, steep, riddle = stair_options(SEED, 2)
    assert len(steep.stage.level.mechanics) == 2 and riddle.stage.proof.setbacks and riddle.stage.level.maze.cells < 50


@pytest.mark.slow
def test_better_simulated_players_go_deeper():
    careless, careful = (median(map(len, descents(skill, seeds=1, tries=9))) for skill in (SKILLS[0], SKILLS[2]))
    assert 5 <= careless < careful - 3


@pytest.mark.parametrize(("depths", "owner"), [(1, "Bo"), (2, "Ada")])
def test_a_descent_follows_a_new_name_only_with_all_its_results(open_store, depths, owner):
    store = become(open_store(), "Ada")
    mode = DescentMode(store)
    last = walk(mode.begin(SEED))
    if depths == 2:
        last = walk(mode.take(SEED, 2, stairs_to(2)[0]))
    ResultNaming(store, last.result).sign("Bo")
    mode.take(SEED, depths + 1, stairs_to(depths + 1)[0])
    assert store.descents.read(SEED).player == owner
