"""Ways to set up a level and play it."""

import textwrap
from functools import cache

from game.formats.maps.reader import read_drawn_map
from game.formats.packs.pack import campaign
from game.rules.level import WAIT
from game.rules.run import HINT, UNDO, Run

ACTIONS = {">": 0, "v": 1, "<": 2, "^": 3, ".": WAIT, "z": UNDO, "h": HINT}


def drawn(text):
    return read_drawn_map(textwrap.dedent(text))


def play(level, moves):
    run = level if isinstance(level, Run) else Run(level)
    for sign in moves:
        run.act(ACTIONS[sign])
    return run


@cache
def stage_of(level):
    return campaign().find(level).stage()


def played(stage, share=1.0, pace=300):
    """The best route, or the first part of it."""
    moves = stage.proof.best.moves
    return Run.replayed(stage.level, ((move, pace * n) for n, move in enumerate(moves[: int(len(moves) * share)])))


def everything(run):
    """All that undo must restore."""
    return run.state, run.thread[:], run.visits.tolist(), run.sightings.tolist(), set(run.exhausted)
