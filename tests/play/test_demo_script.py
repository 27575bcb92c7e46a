import pytest

from game.formats.move_letters import as_moves
from game.formats.packs.pack import campaign
from game.looks import LOOKS
from game.play.demo_script import script_of
from game.rules.actions import TICK
from game.rules.events import PlayerEvent
from game.rules.mechanics.minotaur import MinotaurEvent
from game.rules.run import Run

VARIANTS = {
    "keys": ("iron", "remote"),
    "crumbling": ("holes",),
    "minotaur": ("1", "3", "4", "several"),
    "terrain": ("3-1-2-5",),
    "rings": ("running",),
}
SHOWN = [name for name, look in LOOKS.items() if look.demo]
LESSONS = [(name, variant) for name in SHOWN for variant in ("", *VARIANTS.get(name, ()))]
STRIDES = [("minotaur", stride) for stride in "134"]


def played(level, take):
    run, events = Run(level), []
    for timed in take.actions:
        if not run.state.caught and (timed.action != TICK or level.is_real_time):
            events = run.act(timed.action)
    return run, [event.kind for event in events]


def outcome(level, take):
    run, _ = played(level, take)
    ends = level.loose_threads(run.state)
    return run.trail, run.thread, run.is_won, run.cost, run.prizes, run.sightings.tolist(), bool(run.state.caught), ends


@pytest.mark.parametrize(("name", "variant", "is_slack"), [*((*one, False) for one in LESSONS), ("plates", "", True)])
def test_a_demonstration_ends_as_its_tick_and_its_cross_claim(name, variant, is_slack):
    look = LOOKS[name]
    demo = look.demo_for(variant, is_slack)
    level, takes = script_of(demo)
    assert not (is_slack and level.has_solid_thread)
    assert [look.variant(one) for one in level.mechanics if one.name == name] == [variant]
    assert all(len(as_moves(level, letters)) == len(letters) for letters in (demo.works, demo.fails))
    won, _ = played(level, takes[-1])
    assert takes[-1].works and won.is_won and won.steps == len(demo.works)
    if demo.fails:
        lost, last_events = played(level, takes[0])
        assert lost.state.caught or PlayerEvent.BARRED in last_events or (lost.is_won and lost.cost > won.cost)


@pytest.mark.parametrize(("name", "variant"), [lesson for lesson in LESSONS if lesson not in STRIDES])
def test_a_demonstration_would_go_otherwise_without_its_rule(name, variant):
    level, takes = script_of(LOOKS[name].demo_for(variant))
    without = level.without(name)
    assert any(outcome(level, take) != outcome(without, take) for take in takes)


def test_the_variants_of_every_rule_are_listed_here():
    usual = type(LOOKS["ice"]).variant
    assert {name for name in LOOKS if LOOKS[name].variant is not usual} == set(VARIANTS)


@pytest.mark.parametrize(("name", "stride"), STRIDES)
def test_a_minotaur_shows_his_whole_stride(name, stride):
    level, takes = script_of(LOOKS[name].demo_for(stride))
    events = Run(level).act(takes[0].actions[0].action)
    assert [event.kind for event in events].count(MinotaurEvent.STEP) == int(stride)


def test_every_rule_in_the_campaign_has_a_demonstration():
    """One that somebody adds for levels of their own need not."""
    assert {kind.name for file in campaign().files for kind in file.mechanic_kinds} <= set(SHOWN)
