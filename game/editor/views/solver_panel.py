"""The panel that shows the solver's verdict on the board, its problems, and the best route."""

from collections.abc import Callable
from functools import partial

from game.editor.live_solver import LiveSolver
from game.editor.views.route_line import RouteLine
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, GOLD, HINT, INK, LARGE, MUTED, NIGHT, SMALL, Colour, faded, rgb
from game.language import tr
from game.making.boards.board import Board
from game.making.checks.problems import Problem
from game.making.checks.verdict import BoardVerdict, Outcome
from game.play.background import Job
from game.shell.screen import Screen
from game.shell.widgets.controls import Control

HEIGHT = 96
_STALE_AFTER = 0.25  # The previous verdict stays up for this many seconds, so that quick edits don't make it flicker.
_SIGNS = {
    Outcome.WINNABLE: ("check", rgb(0x8FE38A)),
    Outcome.WON_BY_AUTHOR: ("check", rgb(0x8FE38A)),
    Outcome.UNWINNABLE: ("close", DANGER),
    Outcome.MISDRAWN: ("pencil", DANGER),
    Outcome.LARGE: ("wait", GOLD),
    Outcome.TOO_LARGE: ("infinity", GOLD),
}
_PROBLEM_ROW = 62


def colour_of(problem: Problem) -> Colour:
    return DANGER if problem.is_fault else HINT


class SolverPanel:
    def __init__(self, view: Screen, point_at: Callable[[int], object]) -> None:
        self._view, self._point_at, self._solver = view, point_at, LiveSolver()
        self._board: Board | None = None
        self._solution = ""
        self.verdict: BoardVerdict | None = None  # This is about the board as it is now.
        self._last: BoardVerdict | None = None
        # This lists every unfinished piece, whereas a verdict names only the first.
        self._unfinished_pieces: tuple[Problem, ...] = ()
        self._waited = 0.0
        self.shows_route = False
        self._route: Job[RouteLine] | None = None
        self.chosen: Problem | None = None
        self._shown: object = None

    @property
    def is_busy(self) -> bool:
        is_tracing = self._route is not None and not self._route.is_done
        return self._solver.is_busy or self._solver.verdict is not self.verdict or is_tracing

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self._unfinished_pieces or (self.verdict.problems if self.verdict else ())

    @property
    def is_unwinnable(self) -> bool:
        """Whether the verdict that is on show says so."""
        return self._last is not None and self._last.outcome is Outcome.UNWINNABLE

    @property
    def route(self) -> RouteLine | None:
        return self._route.result() if self.shows_route and self._route and self._route.is_done else None

    def follow(self, board: Board, solution: str) -> None:
        if board is not self._board or solution != self._solution:
            self._solution = solution
            self._board, self.verdict, self._route, self.chosen, self._waited = board, None, None, None, 0
            self._unfinished_pieces = tuple(Problem(cause, (cell,)) for cell, cause in board.faults)
            self._solver.consider(board.level, solution)

    def stop(self) -> None:
        """Stop the solver. An interrupted search starts again at the next `follow`."""
        if self._solver.is_busy:
            self._solver.stop()
            self._board = None

    def tick(self, seconds: float) -> bool:
        """Collect the solver's answer, and return True if there is something new to show."""
        self._waited += seconds
        if (verdict := self._solver.verdict) is not self.verdict:
            self.verdict = self._last = verdict
        if self._board and verdict and len(verdict.path) > 1 and not self._route:
            self._route = Job(partial(RouteLine, self._board.grid, verdict.path))
        shown, self._shown = self._shown, (id(verdict), self._is_overdue, self.route)
        return shown != self._shown

    @property
    def _is_overdue(self) -> bool:
        return self.verdict is None and self._waited >= _STALE_AFTER

    def _choose(self, problem: Problem) -> None:
        self.chosen = problem
        if cells := problem.cells or [gap[0] for gap in problem.gaps]:
            self._point_at(cells[0])

    def choose_next(self) -> None:
        if problems := self.problems:
            index = problems.index(self.chosen) + 1 if self.chosen in problems else 0
            self._choose(problems[index % len(problems)])

    def compose_verdict(self, rect: Rect) -> None:
        canvas = self._view.canvas
        canvas.quads.box(rect, NIGHT, 10)
        head, figures = rect.inset(1.5 * GAP, GAP / 2).cut_top(42)
        verdict = None if self._is_overdue else self._last
        icon, colour = _SIGNS[verdict.outcome] if verdict else ("wait", MUTED)
        spot, words = head.cut_left(26, GAP)
        canvas.quads.sprite(icon, *spot.centre, 26, colour)
        headline = tr(verdict.outcome.value) if verdict else tr("Solving…")
        if canvas.width_of(headline, BODY, "bold") <= words.width:
            canvas.text(headline, words, BODY, colour, face="bold")
        else:
            self._view.ui.wrapped(headline, words, BODY - 1, colour)
        is_won = verdict is not None and verdict.route is not None
        values = (
            f"{verdict.par:,}" if verdict and is_won else "–",
            str(verdict.setbacks) if verdict and verdict.is_winnable and verdict.setbacks is not None else "–",
        )
        for label, value, half in zip(
            (tr("Par"), tr("Setbacks")), values, figures.cut_left(figures.width * 0.45), strict=True
        ):
            number = half.cut_left(canvas.text(label, half, SMALL, MUTED), GAP)[1]
            canvas.text(value, number, LARGE, INK if is_won else faded(MUTED, 0.6), face="bold")

    def compose_problems(self, rect: Rect) -> None:
        view, canvas = self._view, self._view.canvas
        if not self.problems:
            words = tr("A setback is a stretch where the best route leads away from the exit. Good puzzles have some.")
            if self._last and self._last.is_winnable and not self._last.problems and not self._is_overdue:
                rect = canvas.paragraph(tr("No problems were found."), rect.inset(GAP / 2), SMALL + 1).cut_top(GAP)[1]
                canvas.paragraph(words, rect, SMALL, MUTED)
            return
        for (number, problem), row in view.paged(list(enumerate(self.problems, 1)), rect, _PROBLEM_ROW):
            view.ui.add(Control(row, problem.words, partial(self._choose, problem)))
            if problem is self.chosen:
                canvas.quads.box(row, colour_of(problem), 9, 1.5)
            spot, words_spot = row.inset(GAP, 0).cut_left(22, GAP)
            compose_badge(view, number, *spot.centre, colour_of(problem))
            is_long = len(canvas.wrap(problem.words, words_spot.width, SMALL - 1)) > 3
            view.ui.wrapped(problem.words, words_spot, SMALL - 1 if is_long else SMALL + 1)
        view.pager()


def compose_badge(view: Screen, number: int, x: float, y: float, colour: Colour, radius: float = 10) -> None:
    view.canvas.quads.disc(x, y, radius + 1.5, NIGHT)
    view.canvas.quads.disc(x, y, radius, colour)
    view.canvas.text(str(number), Rect.around(x, y, 40, 20), radius * 1.3, NIGHT, "center", "bold")
