"""The bar above an Arcade maze, with the clock, the streak and the score, and the figures that fly up to it."""

import math
from dataclasses import dataclass

from game.arcade.timed import scoring
from game.arcade.timed.game import ArcadeGame
from game.geometry import Point
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import (
    BLACK,
    BODY,
    DANGER,
    FOCUSED,
    GAP,
    GOLD,
    HEADING,
    HINT,
    INK,
    LARGE,
    MUTED,
    NIGHT,
    PANEL,
    PRIMARY,
    SMALL,
    THREAD,
    WHITE,
    Colour,
    faded,
)
from game.language import tr

HEIGHT = 80
URGENT_MILLIS = 10_000

_CLOCK_WIDTH, _CLOCK_SIZE, _FUSE_HEIGHT = 170, 50, 7
_HOVER, _FLIGHT = 0.55, 0.35  # seconds for which a figure stays where it was won, and then flies to the bar
_CATCH_UP = 9  # The score and the fuse close their gaps at this rate a second.


@dataclass
class _Figure:
    """Words that appear in the maze and fly to a part of the bar."""

    words: str
    colour: Colour
    size: float
    start: Point
    end: Point
    age: float = 0


class RunHud:
    def __init__(self, canvas: Canvas, game: ArcadeGame) -> None:
        self._canvas, self._game = canvas, game
        self._figures: list[_Figure] = []
        self._shown_score, self._shown_millis = float(game.progress.score), float(game.progress.millis_left)
        self.clock_point = self.score_point = self.streak_point = canvas.area.centre
        self.is_still = False  # for reduced motion

    @property
    def is_urgent(self) -> bool:
        return self._game.has_begun and self._game.progress.millis_left <= URGENT_MILLIS

    @property
    def is_animating(self) -> bool:
        is_counting = round(self._shown_score) != self._game.progress.score
        return bool(self._figures) or is_counting or (self.is_urgent and not self._game.is_over)

    @property
    def _pulse(self) -> float:
        """This is 1 as each second begins, and fades to 0."""
        return 0.6 if self.is_still or self._game.is_over else (self._game.progress.millis_left % 1000 / 1000) ** 2

    def fly(self, words: str, colour: Colour, size: float, start: Point, end: Point) -> None:
        self._figures.append(_Figure(words, colour, size, start, end))

    def update(self, seconds: float) -> None:
        for figure in self._figures:
            figure.age += seconds
        self._figures = [figure for figure in self._figures if figure.age < _HOVER + _FLIGHT]
        share, progress = 1 if self.is_still else min(1, _CATCH_UP * seconds), self._game.progress
        self._shown_score += (progress.score - self._shown_score) * share
        self._shown_millis += (progress.millis_left - self._shown_millis) * share

    def compose_bar(self, bar: Rect) -> Rect:
        """Returns the room that is left for the pause button."""
        self._canvas.clear(bar, PANEL)
        fuse, bar = bar.cut_bottom(_FUSE_HEIGHT)
        self._compose_fuse(fuse)
        left, rest = bar.inset(2 * GAP, GAP).cut_left((bar.width - _CLOCK_WIDTH) / 2 - 4 * GAP, 2 * GAP)
        clock, right = rest.cut_left(_CLOCK_WIDTH, 3 * GAP)
        button, right = right.cut_right(38, 2 * GAP)
        streak, score = right.cut_left(150, GAP)
        self._compose_maze_name(left)
        self._compose_clock(clock)
        self._compose_streak(streak)
        self._compose_score(score)
        self.clock_point, self.streak_point = clock.centre, streak.centre
        self.score_point = score.right - 50, score.centre[1]
        return button.centred(38, 38)

    def _compose_fuse(self, track: Rect) -> None:
        """The time left is also a length of thread, which shrinks toward the clock from both sides."""
        quads, share = self._canvas.quads, self._shown_millis / (1000 * scoring.MOST_SECONDS)
        quads.box(track, NIGHT)
        quads.box(track.centred(track.width * share, track.height), DANGER if self.is_urgent else THREAD, 3)

    def _compose_maze_name(self, rect: Rect) -> None:
        maze = self._game.maze
        emblem, rect = rect.cut_left(rect.height, 1.5 * GAP)
        self._canvas.quads.sprite(f"chapter-{maze.stage.theme}", *emblem.centre, emblem.height)
        name, twist = rect.cut_top(rect.height * 0.56)
        self._canvas.text(tr("Maze {number}", number=maze.number), name, LARGE + 2, face="title")
        words = tr(maze.twist.title) if self._game.has_begun else tr("The clock starts when you move")
        self._canvas.text(words, twist, BODY, GOLD)

    def _compose_clock(self, rect: Rect) -> None:
        canvas, millis = self._canvas, self._game.progress.millis_left
        canvas.quads.box(rect, NIGHT, 14)
        words = str(math.ceil(millis / 1000))
        if self.is_urgent:
            canvas.quads.box(rect, faded(PRIMARY, 0.55 + 0.45 * self._pulse), 14)
            canvas.quads.box(rect.inset(-3 * self._pulse), WHITE, 16, 2.5)
            words = f"{min(millis, URGENT_MILLIS - 1) // 100 / 10:.1f}"
        icon, figure = rect.inset(1.5 * GAP, 0).cut_left(34, GAP / 2)
        canvas.quads.sprite("clock", *icon.centre, 32, WHITE if self.is_urgent else GOLD)
        canvas.text(words, figure, _CLOCK_SIZE, WHITE, "center", "bold")

    def _compose_streak(self, rect: Rect) -> None:
        """The multiplier, a star for each step up to the highest, and how much more may be wasted in this maze."""
        canvas, game = self._canvas, self._game
        times, is_clean = scoring.multiplier(game.progress.streak), game.progress.maze.is_clean
        figure, rect = rect.cut_left(50, GAP / 2)
        canvas.text(f"×{times}", figure, HEADING, GOLD if times > 1 else MUTED, face="bold")
        stars, rest = rect.cut_top(rect.height * 0.45)
        for place, spot in enumerate(stars.columns(scoring.MOST_MULTIPLIER - 1), 2):
            if place <= times:
                canvas.quads.sprite("star-gold", *spot.centre, 24)
            else:
                canvas.quads.sprite("star-empty", *spot.centre, 22, faded(MUTED, 0.5))
        meter, label = rest.inset(2).cut_top(6, 2)
        canvas.quads.box(meter, FOCUSED, 3)
        if is_clean:
            share = (game.slack_left + 1) / (scoring.slack(game.maze) + 1)
            canvas.quads.box(meter.cut_left(meter.width * max(0, share))[0], HINT, 3)
        canvas.text(tr("Clean") if is_clean else tr("Strayed"), label, SMALL, HINT if is_clean else MUTED, "center")

    def _compose_score(self, rect: Rect) -> None:
        score, best = round(self._shown_score), self._game.score_to_beat
        figure, label = rect.cut_top(rect.height * 0.66)
        self._canvas.text(f"{score:,}", figure, HEADING + 2, INK, "right", "bold")
        if best and score > best:
            self._canvas.text(tr("New high score!"), label, SMALL, GOLD, "right", "bold")
        else:
            self._canvas.text(tr("Best {score:,}", score=best) if best else tr("Score"), label, SMALL, MUTED, "right")

    def compose_over_maze(self, field: Rect) -> None:
        canvas = self._canvas
        canvas.new_layer()
        if self.is_urgent:
            self._compose_red_edges(field)
        for figure in self._figures:
            flown = max(0, figure.age - _HOVER) / _FLIGHT
            share, rise = (0, 0) if self.is_still else (flown**2, 30 * (1 - math.exp(-6 * figure.age)))
            x = figure.start[0] + (figure.end[0] - figure.start[0]) * share
            y = figure.start[1] - rise + (figure.end[1] - figure.start[1] + rise) * share
            self.compose_outlined(figure.words, (x, y), figure.size, faded(figure.colour, 1 - flown**4))

    def _compose_red_edges(self, field: Rect) -> None:
        for band in range(4):
            rect, colour = field.inset(5 * band), faded(THREAD, (0.3 + 0.6 * self._pulse) * (1 - band / 4))
            sides = rect.inset(0, 5)
            for edge in (rect.cut_top(5), rect.cut_bottom(5), sides.cut_left(5), sides.cut_right(5)):
                self._canvas.quads.box(edge[0], colour)

    def compose_outlined(self, words: str, centre: Point, size: float, colour: Colour) -> None:
        """Draw words with a dark outline, so that they can be read on any world and hide little of it."""
        canvas, reach = self._canvas, max(2, size / 16)
        rect = Rect.around(*centre, canvas.width_of(words, size, "bold") + GAP, size * 1.4)
        rect = rect._replace(x=max(0, min(canvas.area.right - rect.width, rect.x)))
        for turn in range(8):
            angle = turn * math.tau / 8
            moved = rect._replace(x=rect.x + reach * math.cos(angle), y=rect.y + reach * math.sin(angle))
            canvas.text(words, moved, size, faded(BLACK, colour[3] ** 2), "center", "bold")
        canvas.text(words, rect, size, colour, "center", "bold")
