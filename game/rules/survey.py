"""Everything that can happen to a player in a level, found by making every move."""

from collections import defaultdict, deque
from dataclasses import dataclass, field

from game.rules.events import cells_entered
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.work_limit import REPORT_INTERVAL, count_work


@dataclass(frozen=True)
class Survey:
    entered: set[int] = field(default_factory=set)  # stood on, or carried through
    on_a_win: set[int] = field(default_factory=set)  # entered with the level still to be won afterwards
    catchers: set[str] = field(default_factory=set)  # kinds of marker


def survey(level: Level) -> Survey:
    """It has no limit of its own, so run it under a meter."""
    level = level.only(Role.ERRAND, Role.HAZARD, Role.PUZZLE)
    found, states = Survey({level.maze.start}), [level.begin()]
    numbers = {states[0]: 0}
    ways_in = defaultdict[int, list[tuple[int, list[int]]]](list)  # the earlier state, and the cells on the way
    for number, state in enumerate(states):
        if not number % REPORT_INTERVAL:
            count_work(REPORT_INTERVAL)
        for move in level.moves(state):
            after, events, cost = level.advance(state, move)
            cells = cells_entered(events)
            found.entered.update(cells)
            if after.caught:
                found.catchers.add(after.caught)
            elif cost:
                if after not in numbers:
                    numbers[after] = len(states)
                    states.append(after)
                ways_in[numbers[after]].append((number, cells))

    hopeful = [number for number, state in enumerate(states) if level.is_won(state)]
    met = set(hopeful)
    for number in hopeful:
        for earlier, cells in ways_in[number]:
            found.on_a_win.update(cells)
            if earlier not in met:
                met.add(earlier)
                hopeful.append(earlier)
    return found


def explore_cells(level: Level, max_states: int) -> set[int]:
    """The cells that can be entered, or as many as so many situations show. It follows up new ground first."""
    entered, waiting = {level.maze.start}, deque([level.begin()])
    met = set(waiting)
    for count in range(max_states):
        if not waiting or len(entered) == level.maze.cells:
            break
        if not count % REPORT_INTERVAL:
            count_work(REPORT_INTERVAL)
        state = waiting.popleft()
        for move in level.moves(state):
            after, events, _ = level.advance(state, move)
            is_new_ground = not entered.issuperset(cells := cells_entered(events))
            entered.update(cells)
            if after not in met:
                met.add(after)
                (waiting.appendleft if is_new_ground else waiting.append)(after)
    return entered
