"""Nobody passes through an enemy or a crate, and neither ends up on solid thread, whichever rules meet."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.app.replays import VerifiedReplay
from game.custom.mode import CustomMode
from game.formats.level_data import fingerprint, mechanic_from
from game.making.recipes.recipe import Recipe, build
from game.maze import generate
from game.play.persistence import record
from game.play.rival import Rival
from game.play.stages import custom_stage, custom_table
from game.rules.events import cells_entered
from game.rules.level import Level
from game.rules.mechanics import MECHANICS
from game.rules.run import UNDO, Run
from game.storage.attempt import Attempt
from tests.playing import walk
from tests.rules.mechanics.maps import board, outcome, places
from tests.support import play, stage_of

ENEMIES = ("minotaur", "guard", "beetle")
_STATES_EXPLORED = 150


def pieces_for(name, cell, beside, other):
    """One piece at a cell, with its partner beside it or at the other cell."""
    return {
        "barrels": {"places": [cell]},
        "crates": {"places": [cell]},
        "crumbling": {"cracked": [cell], "holes": [other]},
        "fog": {"reach": 2},
        "ice": {"places": sorted({cell, beside, other})},
        "keys": {"keys": [[other, 0]], "doors": [[cell, 0]]},
        "leash": {"lairs": [cell]},
        "levers": {"levers": [other], "gates": [[cell, beside, 0]]},
        "minotaur": {"lairs": [cell], "stride": 1 + other % 2},
        "one-way": {"gates": [[cell, beside]]},
        "patrols": {"guards": [[cell, beside]], "beetles": []},
        "pegs": {"places": [cell]},
        "candles": {"places": [cell]},
        "chasms": {"places": [cell]},
        "plates": {"plates": [[other, 0]], "gates": [[cell, beside, 0]]},
        "portals": {"pairs": [[cell, other]]},
        "shears": {},
        "terrain": {"road": [], "mud": [cell], "water": [], "costs": [1, 2, 3], "plain_cost": 1},
        "thread": {},
        "traps": {"traps": [[cell, 1]], "period": 4},
        "treasure": {"places": [cell]},
    }[name]


# Rings need a round maze, and only open and shut walls. The Minotaur of a chase passes all that the thread does.
NAMES = [name for name in MECHANICS if name not in ("rings", "chase")]


@st.composite
def crowded_levels(draw, names):
    """So small that pieces often share a cell, as the editor lets them."""
    floors = 2 if "crumbling" in names else 1
    maze = generate(size=(3, 3), seed=draw(st.integers(0, 9)), braid=draw(st.sampled_from([0, 1])), floors=floors)
    cells = st.sampled_from([cell for cell in range(maze.cells) if cell not in (maze.start, *maze.exits)])
    level = Level(maze)
    for name in sorted({*names, draw(st.sampled_from(["minotaur", "patrols"]))}):
        cell = draw(cells)
        beside = draw(st.sampled_from(maze.beyond(cell)))
        mechanic = mechanic_from(MECHANICS[name], pieces_for(name, cell, beside, draw(cells)), maze)
        assume(mechanic)
        level = level.plus(mechanic)
    return level


def cells_of(level, state, kinds):
    return {marker.cell for marker in level.markers(state) if marker.kind in kinds}


@pytest.mark.slow
@pytest.mark.parametrize("names", list(combinations(NAMES, 2)), ids="+".join)
@settings(max_examples=20)
@given(choices=st.data())
def test_bodies_are_solid(names, choices):
    level = choices.draw(crowded_levels(names))
    states = [level.begin()]
    for before in states:
        for move in level.moves(before):
            after, events, cost = level.advance(before, move)
            if not cost or after.caught:
                continue
            entered = set(cells_entered(events))
            assert entered.isdisjoint(cells_of(level, before, ENEMIES))
            thread = [cell for mechanic, own in level.owns(after) if mechanic.name == "thread" for cell in own]
            assert cells_of(level, after, (*ENEMIES, "crate", "barrel")).isdisjoint([after.cell, *thread])
            assert cells_of(level, after, ["lost-minotaur"]).isdisjoint([after.cell, *thread[1:]])
            assert entered.isdisjoint(cells_of(level, after, ["crate"]))
            if after not in states and len(states) < _STATES_EXPLORED:
                states.append(after)


def minotaur_on_portal():
    return board("S 1#1 . E", minotaur={"lairs": [1], "stride": 2})


def test_an_enemy_on_either_end_of_a_portal_catches_the_player():
    run = play(minotaur_on_portal(), ">")
    assert (outcome(run), run.state.cell) == ("minotaur", 1)
    assert outcome(play(board("S 1#1 . E", minotaur={"lairs": [2], "stride": 2}), ">")) == "minotaur"
    assert outcome(play(board("S 1 .#1 E", patrols={"guards": [[1, 2]], "beetles": []}), ">")) == "guard"


def test_a_crate_on_a_portal_is_pushed_off_it():
    run = play(board("S 1 .#1 E", crates={"places": [1]}), ">")
    assert (outcome(run), places(run, "crate")) == (3, [2])


def test_the_campaign_level_with_both_keeps_its_par():
    assert stage_of("8-10").proof.par == 28


def test_a_recipe_places_its_pieces_as_format_2_did_and_plays_by_todays_rules():
    drawn = board("E . . . . . . . . . . . S 1#1 . . . . E", minotaur={"lairs": [13], "stride": 1})
    level = build(Recipe(seed=1, mechanics=(("traps", 1),)), drawn)
    assert fingerprint(level) == "4112ff734be6" and outcome(play(level, ">")) == "minotaur"


@pytest.fixture
def stored_in_format_2():
    """A stage that can be won another way too, and a run that goes through its Minotaur."""
    level = board("E . . S 1#1 . E", minotaur={"lairs": [4], "stride": 1})
    return custom_stage("Through", level), Run(replace(level, has_format_2_rules=True))


def test_a_replay_that_went_through_an_enemy_still_verifies_and_plays(open_store, stored_in_format_2):
    store, (stage, run) = open_store(), stored_in_format_2
    result = record(store, "Ada", stage, custom_table(stage), Attempt(play(run, ">>>")))
    replay = store.results.replay(result)
    rival = Rival(replay, replay.verified().level)
    assert [cell for cell, _ in rival.catch_up(10_000)] == [5, 6, 7] and replay.verified().level == stage.level


def test_a_save_that_went_through_an_enemy_goes_on_from_where_it_stood(open_store, stored_in_format_2):
    store, (stage, run) = open_store(), stored_in_format_2
    store.saves.save(store.player, stage, custom_table(stage), Attempt(play(run, ">>")))
    playing = CustomMode(store).play(stage)
    assert (playing.run.state, playing.act(UNDO)) == (run.state, [])
    assert play(playing.run, ">").is_won


def test_an_old_game_opens_even_if_its_only_way_was_through_an_enemy(open_store):
    store = open_store()
    stage = custom_stage("Through", replace(minotaur_on_portal(), has_format_2_rules=True))
    store.saves.save(store.player, stage, custom_table(stage), Attempt(play(stage.level, ">")))
    store.close()
    store = open_store()
    result = walk(CustomMode(store).resume(custom_table(stage))).result
    assert (
        result.steps == 3 and VerifiedReplay(store, store.results.replay(result)).stage.fingerprint == stage.fingerprint
    )
