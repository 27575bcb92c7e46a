"""What each move that is open to the player would bring. It tells nothing of what the fog hides."""

from typing import NamedTuple

from game.looks import CUES
from game.rules.events import Event
from game.rules.level import Level
from game.rules.mechanic import Layer, Marker, Role
from game.rules.run import Run


class EnemyWalk(NamedTuple):
    enemy: Marker  # as it stands now
    cells: tuple[int, ...]  # from there to where it stops


class MoveForecast(NamedTuple):
    move: int
    cell: int  # where the player comes to rest
    is_fatal: bool
    walks: list[EnemyWalk]


def has_danger(level: Level) -> bool:
    """Whether there is anything to foresee. In real time, the world doesn't answer each move."""
    return (level.has(Role.HAZARD) or level.is_hunted) and not level.is_real_time


def foresee(run: Run) -> list[MoveForecast]:
    level, state = run.level, run.state
    turn, in_sight = level.at(state), run.in_sight()

    def is_known(cell: int) -> bool:
        return in_sight is None or cell in in_sight

    hazards = [(one, own) for one, own in level.owns(state) if one.role is Role.HAZARD or one.is_hunter]
    markers = [marker for mechanic, own in hazards for marker in mechanic.markers(own, turn)]
    enemies = [marker for marker in markers if marker.layer == Layer.ACTOR]
    outcomes = []
    for move in level.moves(state):
        after, events, cost = level.advance(state, move)
        if not cost or not run.has_seen(after.cell):
            continue
        walks = _walks(enemies, events)
        is_ambush = any(after.cell in walk.cells and not is_known(walk.enemy.cell) for walk in walks)
        known = [walk for walk in walks if is_known(walk.enemy.cell) and all(map(run.has_seen, walk.cells))]
        outcomes.append(MoveForecast(move, after.cell, bool(after.caught) and not is_ambush, known))
    return outcomes


def _walks(enemies: list[Marker], events: list[Event]) -> list[EnemyWalk]:
    paths = [[enemy.cell] for enemy in enemies]
    for event in events:
        mover = CUES[event.kind].moves if event.kind in CUES else ""
        for enemy, path in zip(enemies, paths, strict=True):
            if enemy.kind == mover and path[-1] == event.source:
                path.append(event.cell)
                break
    return [EnemyWalk(enemy, tuple(path)) for enemy, path in zip(enemies, paths, strict=True)]
