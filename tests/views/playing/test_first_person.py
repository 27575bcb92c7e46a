"""Choosing the view, and what follows from it."""

from arcade import key

from game.app.opening import starter_for
from game.campaign.mode import CampaignMode
from game.making.recipes.recipe import Recipe
from game.play.playthrough import Playthrough
from game.play.stages import custom_stage, custom_table, recipe_stage
from tests.support import drawn

HOOK = "#######\n#S    #\n##### #\n#E    #\n#######"
WAY_OUT = key.UP, key.UP, key.RIGHT, key.UP, key.RIGHT, key.UP, key.UP


def hook(pilot):
    stage = custom_stage("Hook", drawn(HOOK))
    return Playthrough.open(pilot.store, stage, custom_table(stage))


def go_inside(pilot):
    pilot.go.play(lambda: hook(pilot).begin_inside())
    pilot.settle()


def tap(pilot, *symbols):
    for symbol in symbols:
        pilot.tap(symbol)
    pilot.settle(0.6)


def test_a_run_from_inside_joins_its_own_table_and_replays_from_inside(pilot):
    go_inside(pilot)
    assert "Left and Right turn" in pilot.words()
    playthrough = pilot.view.playthrough
    tap(pilot, *WAY_OUT)
    assert playthrough.result.table.view == "first-person"
    pilot.store.flush()
    pilot.go.watch(pilot.store.results.replay(playthrough.result))
    pilot.settle(3)
    assert pilot.view.viewpoint.is_inside and pilot.view.run.is_won


def test_a_campaign_level_won_from_inside_earns_its_stars_and_has_a_table_named_for_the_view(pilot):
    pilot.go.play(lambda: starter_for("1-1")(pilot.store).begin_inside())
    pilot.settle()
    playthrough = pilot.view.playthrough
    for move in playthrough.stage.proof.best.moves:
        playthrough.act(move)
    assert CampaignMode(pilot.store).progress().total == 3
    pilot.go.scores(playthrough.result.table)
    pilot.settle()
    assert "The Gate, in first person" in pilot.words()


def test_a_look_from_above_is_remembered_by_the_save_with_the_view_and_the_facing(pilot):
    go_inside(pilot)
    tap(pilot, key.UP, key.UP, key.RIGHT, key.V, key.V)
    pilot.go.home()
    pilot.go.play(lambda: hook(pilot))
    pilot.settle()
    playthrough = pilot.view.playthrough
    assert playthrough.viewpoint.is_inside
    tap(pilot, *WAY_OUT[3:])
    assert playthrough.result.table.view == "above"


def test_a_save_from_inside_still_joins_the_first_person_table(pilot):
    go_inside(pilot)
    tap(pilot, *WAY_OUT[:3])
    pilot.go.home()
    pilot.go.play(lambda: hook(pilot))
    pilot.settle()
    playthrough = pilot.view.playthrough
    tap(pilot, *WAY_OUT[3:])
    assert playthrough.result.table.view == "first-person"


def test_a_level_whose_file_says_first_person_allows_nothing_else(pilot, tmp_path):
    file = tmp_path / "hook.toml"
    file.write_text(f'name = "Hook"\nview = "First-Person"\nmap = """\n{HOOK}\n"""\n')
    pilot.play(str(file))
    tap(pilot, key.V)
    assert pilot.view.viewpoint.is_inside and "only from inside" in pilot.words()


def test_the_mouse_alone_walks_and_turns(pilot):
    go_inside(pilot)
    playthrough, (width, height) = pilot.view.playthrough, pilot.window.size
    for symbol in WAY_OUT:
        pilot.click_at(width // 2 if symbol == key.UP else width - 50, height // 2)
    pilot.settle(0.6)
    assert playthrough.result


def test_stars_from_inside_allow_for_having_no_map():
    above = recipe_stage(Recipe(size=(12, 12), algorithm="wilson", seed=1))
    assert above.inside.proof.yardstick > above.proof.yardstick == above.proof.par


def test_a_held_key_carries_into_the_next_maze(pilot):
    pilot.play("1-1")
    pilot.send("on_key_press", key.RIGHT, 0)
    pilot.view.go_on_to(hook(pilot))
    pilot.wait(1)
    pilot.send("on_key_release", key.RIGHT, 0)
    assert pilot.view.run.trail == [0, 1, 2]


def test_the_first_chalk_cross_is_explained_once(pilot):
    stage = custom_stage("Fork", drawn("#######\n#S    #\n### ###\n#E    #\n#######"))
    for is_first in (True, False):
        pilot.go.play(lambda: Playthrough(pilot.store, stage, custom_table(stage)))
        pilot.settle()
        tap(pilot, key.RIGHT, key.RIGHT, key.LEFT)
        assert ("chalk cross" in pilot.words()) == is_first


def test_leaving_a_start_that_is_in_a_dead_end_does_not_explain_the_chalk(pilot):
    stage = custom_stage("Fork", drawn("#########\n#S      #\n##### ###\n#E      #\n#########"))
    pilot.go.play(lambda: Playthrough(pilot.store, stage, custom_table(stage)))
    pilot.settle()
    tap(pilot, key.RIGHT, key.RIGHT)
    assert pilot.view.run.steps == 2 and "chalk cross" not in pilot.words()


def test_the_first_maze_from_inside_does_not_begin_facing_a_dead_end(pilot):
    pilot.play("1-15")
    assert pilot.view.viewpoint.facing.side == pilot.view.stage.proof.best.moves[0]


def test_a_drag_leaves_a_maze_that_fits_where_it_is(pilot):
    pilot.play("1-1")
    lens = pilot.view.scene.projection.lens
    pilot.send("on_mouse_press", 30, 400, 1, 0)
    pilot.send("on_mouse_drag", 230, 450, 200, 50, 1, 0)
    pilot.settle()
    assert pilot.view.scene.projection.lens == lens
