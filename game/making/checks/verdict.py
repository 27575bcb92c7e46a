"""What the solver makes of a level that is being drawn: first whether it can be won, and then what is wrong with it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from game.errors import ClewError
from game.language import phrase, tr
from game.making.checks.idle_pieces import advice_on_idle
from game.making.checks.problems import START_IS_EXIT, Problem, locked_away_pieces, lost_prizes, obstacles, try_survey
from game.rules.bounds.guide import can_guide
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.search import Route, Search, path_of
from game.rules.setbacks import count_setbacks
from game.rules.sketch import MisdrawnError
from game.rules.work_limit import giving_up_after

QUICK_STATES = 25_000  # This is several times what any campaign board needs, and takes a third of a second.
# This is far below the game's own limit, which can take over 600 MB and stall the window in garbage collection.
LONG_STATES, _EXTRA_STATES_PER_CELL = 100_000, 15


class Outcome(Enum):
    """Each value is the headline that the editor shows."""

    WINNABLE = phrase("It can be won.")
    WON_BY_AUTHOR = phrase("You have shown that it can be won.")
    UNWINNABLE = phrase("It can't be won.")
    MISDRAWN = phrase("Something needs mending.")
    LARGE = phrase("This is a very large search. Still trying…")
    TOO_LARGE = phrase("This is too large to solve as you draw.")


@dataclass(frozen=True)
class BoardVerdict:
    outcome: Outcome
    route: Route | None = None  # the best that is known
    setbacks: int | None = 0  # None where there are too many best routes to count them
    path: tuple[int, ...] = ()  # every cell that the route enters, slides and both ends of a jump included
    problems: tuple[Problem, ...] = ()  # Faults come before advice.
    is_final: bool = True

    @property
    def is_winnable(self) -> bool:
        """Whether the search itself found a win, in which case the par is exact."""
        return self.outcome is Outcome.WINNABLE

    @property
    def par(self) -> int | None:
        return self.route.cost if self.route else None


def _solved(level: Level) -> BoardVerdict:
    route, setbacks = None, 0
    if not level.has(Role.HAZARD) and not level.has(Role.PUZZLE):
        route = Search(level).best() if level.exits else None
    elif routes := Search(level).best_routes():
        route, setbacks = routes.route, count_setbacks(level, routes)
    if route is None:
        return BoardVerdict(Outcome.UNWINNABLE, is_final=False)
    return BoardVerdict(Outcome.WINNABLE, route, setbacks, path_of(level, route), is_final=False)


def solved_within(level: Level, max_states: int) -> BoardVerdict | None:
    """Solve the level without listing its problems. Return None if that takes more than `max_states`."""
    with giving_up_after(max_states):
        return _solved(level)
    return None


def _par_alone(level: Level) -> BoardVerdict | None:
    """Finding one best route on an open board can be far quicker than finding them all."""
    if can_guide(Search(level).ruled):
        with giving_up_after(QUICK_STATES):
            if route := Search(level).best():
                return BoardVerdict(Outcome.WINNABLE, route, None, path_of(level, route), is_final=False)
    return None


def _misdrawn(error: ClewError) -> BoardVerdict:
    words = str(error)
    cells = (error.cell,) if isinstance(error, MisdrawnError) else ()
    return BoardVerdict(Outcome.MISDRAWN, problems=(Problem(words[:1].upper() + words[1:], cells),))


def _unsolved(level: Level, win: Route | None, is_final: bool) -> BoardVerdict:
    """Make the verdict for a level that the search has not settled."""
    if win:
        words = tr("This is too large to solve as you draw, so your best win stands as a provisional par.")
        advice = (Problem(words, is_fault=False),) if is_final else ()
        return BoardVerdict(Outcome.WON_BY_AUTHOR, win, path=path_of(level, win), problems=advice, is_final=is_final)
    if not is_final:
        return BoardVerdict(Outcome.LARGE, is_final=False)
    words = tr("It isn't known whether it can be won. Play it and win, and that is kept as proof.")
    return BoardVerdict(Outcome.TOO_LARGE, problems=(Problem(words, is_fault=False),))


def verdicts(
    make_level: Callable[[], Level], known_win: Callable[[Level], Route | None] = lambda _: None
) -> Iterator[BoardVerdict]:
    """Yield verdicts as the checks go on. Each says more than the one before, and the last is final."""
    try:
        level = make_level()
        if level.maze.start in level.exits:
            raise MisdrawnError(level.maze.start, START_IS_EXIT)
    except ClewError as error:
        yield _misdrawn(error)
        return
    verdict = solved_within(level, QUICK_STATES)
    if verdict is None:
        par_alone = _par_alone(level)
        yield par_alone or _unsolved(level, known_win(level), is_final=False)
        verdict = solved_within(level, LONG_STATES + _EXTRA_STATES_PER_CELL * level.maze.cells) or par_alone
    if verdict is None:
        yield _unsolved(level, known_win(level), is_final=True)
        return
    yield verdict
    found = try_survey(level)
    if not verdict.is_winnable:
        yield replace(verdict, problems=tuple(obstacles(level, found)), is_final=True)
        return
    faults = (*lost_prizes(level, found), *locked_away_pieces(level, found))
    if faults:
        yield replace(verdict, problems=faults)
    blamed = {cell for fault in faults for cell in fault.cells}
    advice = [problem for problem in advice_on_idle(level) if blamed.isdisjoint(problem.cells)]
    yield replace(verdict, problems=(*faults, *advice), is_final=True)


def verdict_on(level: Level) -> BoardVerdict:
    """Run every check, and return the final verdict."""
    *_, last = verdicts(lambda: level)
    return last
