import pytest

from game.api import load
from game.errors import ClewError


def test_a_level_can_be_solved_with_nothing_but_the_api():
    level = load("1-1")
    costs, states = {level.begin(): 0}, [level.begin()]
    for state in states:
        for move in level.moves(state):
            step = level.advance(state, move)
            if step.cost and step.state not in costs:
                costs[step.state] = costs[state] + step.cost
                states.append(step.state)
    assert [cost for state, cost in costs.items() if level.is_won(state)] == [23]


def test_rules_can_be_set_aside(tmp_path):
    (tmp_path / "a.toml").write_text('name = "A"\nmap = "#######\\n#$S*ME#\\n#######\\n#######"')
    level = load(tmp_path / "a.toml")
    assert [mechanic.name for mechanic in level.without("treasure", "fog").mechanics] == ["traps", "minotaur"]
    assert level.without().mechanics == level.mechanics


@pytest.mark.parametrize("call", [lambda: load(3), lambda: load("1-1").without("ise"), lambda: load("9-9")])
def test_a_bad_argument_is_refused(call):
    with pytest.raises(ClewError):
        call()


@pytest.mark.parametrize("move", [-1, 9, "up", None, 1.5])
def test_a_move_that_is_none_is_refused(move):
    level = load("1-1")
    with pytest.raises(ClewError, match="A move is"):
        level.advance(level.begin(), move)
