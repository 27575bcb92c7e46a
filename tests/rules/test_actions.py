"""A mechanic can add a verb, or put its level on a clock, with no change anywhere else."""

import pytest

from game.errors import ClewError
from game.formats.level_data import LevelData
from game.formats.move_letters import as_letters, played_solution
from game.making.difficulty.simulated_player import simulate
from game.maze.shapes.square import EAST
from game.play.rival import Rival
from game.play.stages import custom_stage, custom_table
from game.rules.actions import HINT, LETTER_OF_VERB, TICK, UNDO, WAIT, verb_move
from game.rules.mechanics import MECHANICS
from game.rules.run import Run
from game.rules.search import Search
from game.storage.results.records import Result
from game.storage.results.replays import ReplayFile
from game.storage.run_log import Log, Snapshot, decode_actions, encode_actions
from tests.rules.example_mechanics import CRANK, Flood, Winch, corridor

WINCH = Winch(winch=1, door=3)
WAY_OUT = [EAST, CRANK, EAST, EAST, EAST]
IN_REAL_TIME = [EAST, TICK, CRANK, TICK, TICK, UNDO, CRANK, EAST, TICK, HINT, EAST, EAST]


def played(level, actions):
    run = Run(level)
    for action in actions:
        run.millis += 70
        run.act(action)
    return run


def test_every_action_has_a_sign_and_the_released_ones_keep_theirs():
    actions = [*range(TICK + 1), *LETTER_OF_VERB]
    assert encode_actions(actions).startswith("01234567wuhtABC")
    assert decode_actions(encode_actions(actions)) == actions


@pytest.mark.parametrize("letter", ["R", "W", "c", "", "AB"])
def test_a_verb_needs_a_capital_letter_that_no_other_move_has(letter):
    with pytest.raises(ValueError, match="A verb's letter"):
        verb_move(letter)


def test_no_two_mechanics_share_a_verb():
    verbs = [verb_move(kind.verb) for kind in MECHANICS.values() if kind.verb]
    assert len(verbs) == len(set(verbs))


def test_the_search_and_the_simulated_player_use_a_verb():
    search = Search(corridor(WINCH))
    assert search.best().moves == WAY_OUT
    assert set(simulate(search)) == {(5, 5)}


def test_a_verb_is_logged_undone_and_redone_unless_it_is_refused():
    run = played(corridor(WINCH), [CRANK, EAST, CRANK, CRANK])
    assert (run.actions, run.state.own, run.steps, run.thread) == ([EAST, CRANK], (1,), 2, [0, 1])
    run.act(UNDO)
    assert (run.state.cell, run.state.own, run.move_to_redo) == (1, (0,), CRANK)


def test_a_verb_is_written_in_a_solution():
    level = corridor(WINCH)
    assert as_letters(level.maze, WAY_OUT) == "RCRRR"
    assert played_solution(level, "rc rrr").moves == WAY_OUT
    assert played_solution(corridor(), "RCRRR") is None


@pytest.mark.parametrize("action", [CRANK, TICK])
def test_a_level_refuses_an_action_that_it_does_not_have(action):
    with pytest.raises(ClewError, match="A move is"):
        Run(corridor()).act(action)


def test_in_real_time_only_ticks_move_the_world_and_they_are_not_steps():
    run = played(corridor(Flood(delay=3)), [EAST, EAST, WAIT])
    assert run.state.own == (0,)
    run.act(TICK)
    assert (run.state.own, run.steps, run.cost) == ((1,), 2, 2)
    assert (run.actions, run.route_moves) == ([EAST, EAST, TICK], [EAST, EAST])


def test_the_world_waits_for_the_first_move():
    run = played(corridor(Flood(delay=1)), [TICK, EAST, UNDO, TICK])
    assert (run.actions, run.state) == ([EAST, UNDO], run.level.begin())


def test_a_player_who_stands_still_is_caught_and_undo_takes_back_the_ticks_with_the_move():
    run = played(corridor(Flood(delay=1)), [EAST, TICK, EAST, *[TICK] * 9])
    assert (run.state.caught, run.actions.count(TICK)) == ("flood", 3)
    run.act(UNDO)
    assert run.state == (1, (1,), "")


def test_the_search_proves_a_real_time_level_at_one_move_for_each_tick():
    level, too_quick = corridor(WINCH, Flood(delay=2)), corridor(WINCH, Flood(delay=1))
    paced = [action for move in Search(level).best().moves for action in (move, TICK)]
    assert played(level, paced).is_won
    assert Search(too_quick).best() is None
    assert played(too_quick, paced).state.caught


def test_verbs_and_ticks_come_back_from_a_stored_log_and_a_snapshot():
    level = corridor(WINCH, Flood(delay=4))
    run = played(level, IN_REAL_TIME[:-1])
    log = Log.model_validate_json(Log.capture(run)().model_dump_json())
    assert log.actions == "0tCttuC0th0"
    again = log.played(level)
    assert (again.state, again.actions, again.times, again.tally) == (run.state, run.actions, run.times, run.tally)
    restored = Snapshot.capture(run)().run(level)
    restored.act(TICK)
    assert restored.state.own == (1, 3)


def test_a_replay_file_plays_verbs_and_ticks_at_their_times(monkeypatch):
    monkeypatch.setitem(MECHANICS, "winch", Winch)
    monkeypatch.setitem(MECHANICS, "flood", Flood)
    level = corridor(WINCH, Flood(delay=4))
    assert LevelData.of(level).level() == level
    run, stage = played(level, IN_REAL_TIME), custom_stage("Corridor", level)
    result = Result.of("Ada", stage, custom_table(stage), run)
    written = ReplayFile.of(stage, result=result, log=Log.capture(run)()).model_dump_json()
    rival = Rival(ReplayFile.model_validate_json(written), level)
    list(rival.catch_up(5 * 70))
    assert rival.run.state.own == (1, 3)
    list(rival.catch_up(run.millis))
    assert (rival.run.is_won, rival.run.state) == (True, run.state)
