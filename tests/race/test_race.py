"""Two players, with no window."""

import random

import pytest

from game.play.players import Players
from game.race import courses
from game.race.match import Match
from game.race.race import COUNTDOWN, Race
from game.rules.run import UNDO
from game.storage.race_settings import Lead, RaceChoices
from tests.playing import become, begin, finish, maze, take_hint, walk

NAMES = "Ann", "Ben"


def wait(race, seconds):
    for _ in range(round(seconds * 4)):
        race.tick(0.25)


def get_out(race, side):
    for move in race.stage.proof.best.moves:
        race.act(race.racers[side], move)


def files(store):
    store.flush()
    return {path: path.read_bytes() for path in store.folder.rglob("*.json") if path.name != "settings.json"}


def test_nobody_moves_before_their_start_and_the_first_out_wins(open_store):
    race = Race(open_store(), maze(), NAMES, head_start=-2)
    ann, ben = race.racers
    get_out(race, 1)
    assert ben.playthrough.run.steps == 0
    wait(race, COUNTDOWN + 1)
    get_out(race, 0)
    get_out(race, 1)
    assert ann.playthrough.run.steps == 0 and race.winner is ben and not race.is_over
    wait(race, 3)
    get_out(race, 0)
    assert race.is_over and race.winner is ben and race.margin == 3


def test_two_who_get_out_together_tie_and_nothing_changes(open_store):
    match = Match(open_store(), NAMES, courses.USUAL)
    race = match.race()
    wait(race, COUNTDOWN + 1)
    get_out(race, 0)
    get_out(race, 1)
    match.score(race)
    assert race.is_over and not race.winner and not match.wins and match.handicap.share == 0


def test_a_race_touches_no_save_hint_or_result(open_store):
    store, stage = become(open_store(), "Ann"), maze(1, "treasure")
    finish(store, stage)
    unfinished = walk(begin(store, stage), 3)
    take_hint(unfinished)
    unfinished.save()
    before, met = files(store), store.settings.rules_met
    match = Match(store, NAMES, courses.USUAL)
    race = match.race(stage)
    ann = race.racers[0]
    assert (ann.playthrough.run.steps, ann.playthrough.run.hints, ann.playthrough.rival) == (0, 0, None)
    wait(race, COUNTDOWN)
    for action in (*stage.proof.best.moves[:5], UNDO):
        race.act(ann, action)
        wait(race, 1)
    assert race.restart(ann)
    for side in (0, 1):
        wait(race, 1)
        get_out(race, side)
    match.score(race)
    assert match.wins == {"Ann": 1} and files(store) == before and store.settings.rules_met == met
    assert store.player == "Ann" and "Ben" not in Players(store).names


def test_the_head_start_lets_a_simulated_child_at_a_third_of_the_pace_win_about_half(open_store):
    chance, match = random.Random(1), Match(open_store(), NAMES, courses.USUAL)
    for seed in range(30):
        race = match.race(courses.USUAL.make(seed))
        moves = len(race.stage.proof.best.moves)
        paces = zip(race.racers, (0.25, 0.75), strict=True)
        due = [racer.delay + moves * pace * chance.uniform(0.8, 1.2) for racer, pace in paces]
        wait(race, COUNTDOWN)
        for side in sorted((0, 1), key=due.__getitem__):
            wait(race, due[side] - race.clock)
            get_out(race, side)
        match.score(race)
        if seed == 5:
            assert match.wins["Ben"]
    assert 11 <= match.wins["Ben"] <= 19


def test_a_pairs_head_start_is_kept_whichever_sides_they_take_until_one_is_deleted(open_store):
    store = become(open_store(), "Ann")
    match = Match(store, NAMES, courses.USUAL)
    race = match.race(maze())
    wait(race, COUNTDOWN)
    get_out(race, 0)
    race.call()
    match.score(race)
    store.flush()
    later = open_store()
    assert Match(later, ("Ben", "Ann"), courses.USUAL).race(maze()).head_start > 0
    assert Match(later, ("Ben", "Cy"), courses.USUAL).race(maze()).head_start == 0
    Players(later).delete("Ann")
    assert not later.settings.race_leads


@pytest.mark.slow
@pytest.mark.parametrize("course", courses.FRESH, ids=lambda course: course.numbered_name)
def test_each_fresh_course_gives_new_levels_that_can_be_won(open_store, course):
    race = Race(open_store(), course.make(1), NAMES)
    wait(race, COUNTDOWN)
    get_out(race, 1)
    assert race.winner.name == "Ben" and course.make(2).fingerprint != race.stage.fingerprint


def test_a_head_start_follows_a_rename(open_store):
    store = become(open_store(), "Ann")
    lead = Lead(ahead="Ben", behind="Ann", share=0.5)
    store.configure(race_leads=(lead,), race=RaceChoices(names=NAMES))
    Players(store).rename("Ann", "Anna")
    assert Match(store, ("Ben", "Anna"), courses.USUAL).handicap.share == 0.5
    assert store.settings.race.names == ("Anna", "Ben") and len(store.settings.race_leads) == 1
