"""What the player is told that each move would bring."""

import pytest

from game.making.recipes.recipe import Recipe
from game.maze import SHAPES
from game.play.foresight import foresee
from game.play.stages import recipe_stage
from game.rules.mechanic import Layer
from game.rules.run import Run


def stage_with(shape, *rules):
    size = (4, 4) if shape == "polar" else (9, 7)
    return recipe_stage(Recipe(shape=shape, size=size, seed=3, braid=70, mechanics=tuple((rule, 0) for rule in rules)))


@pytest.mark.parametrize("rule", ["minotaur", "patrols"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_open_move_is_foreseen_as_it_turns_out(shape, rule):
    stage = stage_with(shape, rule)
    level, run = stage.level, Run(stage.level)
    for move in stage.proof.best.moves:
        outcomes = foresee(run)
        assert [one.move for one in outcomes] == [m for m in level.moves(run.state) if level.advance(run.state, m).cost]
        for outcome in outcomes:
            after = level.advance(run.state, outcome.move).state
            assert outcome.is_fatal == bool(after.caught)
            enemies = [marker.cell for marker in level.markers(after) if marker.layer == Layer.ACTOR]
            assert outcome.is_fatal or sorted(walk.cells[-1] for walk in outcome.walks) == sorted(enemies)
        run.act(move)


def test_an_enemy_in_the_fog_is_not_given_away():
    stage = stage_with("square", "patrols", "fog")
    run, counts = Run(stage.level), set()
    for move in stage.proof.best.moves:
        walks = [walk for outcome in foresee(run) for walk in outcome.walks]
        assert all(walk.enemy.cell in run.in_sight() for walk in walks)
        counts.add(len(walks))
        run.act(move)
    assert 0 in counts and len(counts) > 1
