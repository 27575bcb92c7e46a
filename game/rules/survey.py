"""Everything that can happen to a player in a level, found by making every move."""

from collections import defaultdict, deque
from dataclasses import dataclass, field

from game.rules.events import cells_entered
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.work_limit import REPORT_INTERVAL, count_work


@dataclass(frozen=True)
class Survey:
    entered: set[int] = field(default_factory=set)  # cells that the player can stand on or be carried through
    on_a_win: set[int] = field(default_factory=set)  # cells that can be entered on the way to a win
    catchers: set[str] = field(default_factory=set)  # the kinds of marker that can catch the player


def survey(level: Level) -> Survey:
    """Explore every state of the level. This has no limit of its own, so run it inside `giving_up_after`."""
    level = level.only(Role.ERRAND, Role.HAZARD, Role.PUZZLE)
    found, states = Survey({level.maze.start}), [level.begin()]
    numbers = {states[0]: 0}
    # For each state, the earlier states that lead to it, each with the cells entered on the way.
    ways_in = defaultdict[int, list[tuple[int, list[int]]]](list)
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

    winnable = [number for number, state in enumerate(states) if level.is_won(state)]
    seen = set(winnable)
    for number in winnable:
        for earlier, cells in ways_in[number]:
            found.on_a_win.update(cells)
            if earlier not in seen:
                seen.add(earlier)
                winnable.append(earlier)
    return found


def explore_cells(level: Level, max_states: int) -> set[int]:
    """Find the cells that can be entered, examining at most `max_states` states.

    States that enter a new cell are examined first, so that a search that is cut short has still found most of them.
    """
    entered, waiting = {level.maze.start}, deque([level.begin()])
    seen = set(waiting)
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
            if after not in seen:
                seen.add(after)
                (waiting.appendleft if is_new_ground else waiting.append)(after)
    return entered
