"""A state that a student built by hand."""

import pytest

from game.api import State, load
from game.errors import ClewError


@pytest.mark.parametrize("junk", [None, 3.5, [], {}])
def test_junk_inside_a_state_is_refused(junk):
    level = load("1-4")
    state = State(level.maze.start, (junk,) * len(level.mechanics))
    with pytest.raises(ClewError, match="not made by this level"):
        for move in level.moves(state):
            level.advance(state, move)
