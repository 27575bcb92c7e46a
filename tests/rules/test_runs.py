import json

import pytest
from hypothesis import given

from game.formats.level_data import LevelData, read_state
from game.rules.level import WAIT
from game.rules.run import HINT, UNDO, Run
from tests.rules.levels import CHOICES, LEVELS, wander
from tests.support import everything


@pytest.mark.slow
@given(LEVELS, CHOICES)
def test_undo_restores_the_world_exactly_but_steps_stay_spent(level, choices):
    run, before = Run(level), []
    for move in wander(run, choices):
        was, steps = everything(run), run.steps
        run.act(move)
        if run.steps > steps:
            before.append(was)
    steps = run.steps
    while before and not run.is_won:
        run.act(UNDO)
        assert everything(run) == before.pop()
    assert run.steps == steps and not run.act(UNDO)
    assert run.is_won or run.route_cost == 0


@given(LEVELS, CHOICES)
def test_a_stored_level_replays_a_log_to_the_stored_state(level, choices):
    run = Run(level)
    for action in wander(run, choices, (WAIT, UNDO, HINT)):
        run.act(action)
    stored = LevelData.model_validate_json(LevelData.of(level).model_dump_json()).level()
    again = Run.replayed(stored, zip(run.actions, run.times, strict=True))
    assert (everything(again), again.tally) == (everything(run), run.tally)
    assert read_state(stored, *json.loads(json.dumps(run.state))) == run.state


@given(LEVELS, CHOICES)
def test_the_search_sees_the_same_moves_as_the_player(level, choices):
    run = Run(level)
    for move in wander(run, choices):
        steps = {move: level.advance(run.state, move) for move in level.moves(run.state)}
        alive = [(move, step.state, step.cost) for move, step in steps.items() if step.cost and not step.state.caught]
        assert list(level.following(run.state)) == alive
        unlisted = [side for side in range(WAIT) if side not in steps]
        assert not any(level.advance(run.state, side).cost for side in unlisted)
        run.act(move)
