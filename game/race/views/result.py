"""Who won a race, and what comes next."""

from collections.abc import Callable
from functools import partial

from game.formats.stage import Stage
from game.formats.stage_words import shown_road_name
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DISPLAY, GAP, HEADING, INK, LARGE, MUTED, RAISED, ROW, SMALL
from game.language import tr, tr_count
from game.race.match import Match
from game.race.race import Race
from game.race.views import words
from game.race.views.player_controls import COLOURS
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.storage.names import shown_player

_IGNORES_PRESSES_FOR = 0.6  # seconds, because the first presses were meant for the maze


class RaceResultView(Screen):
    backdrop_moves = False

    def __init__(self, setup: Screen, match: Match, race: Race, begin: Callable[[Stage | None], None]) -> None:
        super().__init__(setup.window, setup)
        self._match, self._race, self._begin = match, race, begin
        self._shown_for = 0.0

    def tick(self, seconds: float) -> None:
        self._shown_for += seconds

    def press(self, action: Action, running: bool = False) -> None:
        if self._shown_for > _IGNORES_PRESSES_FOR:
            super().press(action, running)

    @property
    def _margin(self) -> str:
        race, title = self._race, shown_road_name(self._race.stage)
        if race.winner and race.margin is not None:
            return tr("By {margin:.1f} seconds   ·   {title}", margin=max(0.1, race.margin), title=title)
        return title

    @property
    def _next_head_start(self) -> str:
        match, race = self._match, self._race
        if match.head_start is not None:
            return words.head_start(match.names, match.head_start)
        seconds = match.head_start_in(race.stage)
        if not seconds:
            return tr("Next time, you start together")
        name = shown_player(match.names[0 if seconds > 0 else 1])
        if match.course.is_fresh:  # the head start depends on the length of the next level
            return tr("Next time, {name} starts about {seconds} s ahead", name=name, seconds=abs(seconds))
        return tr("Next time, {name} starts {seconds} s ahead", name=name, seconds=abs(seconds))

    def compose(self) -> None:
        canvas, race = self.canvas, self._race
        title, body = self.ui.panel(canvas.area.inset(1.5 * GAP).centred(680, 520)).cut_top(60)
        margin, body = body.cut_top(28, 2 * GAP)
        buttons, body = body.cut_bottom(2 * ROW + 2 * GAP, GAP)
        handicap, cards = body.cut_bottom(36, GAP)
        colour = COLOURS[race.racers.index(race.winner)] if race.winner else INK
        canvas.text(words.verdict(race), title, HEADING + 10, colour, "center", "title")
        canvas.text(self._margin, margin, BODY, MUTED, "center")
        for side, card in enumerate(cards.columns(2, 2 * GAP)):
            self._compose_card(side, card)
        canvas.text(self._next_head_start, handicap, BODY, INK, "center")
        self._compose_buttons(buttons)

    def _compose_card(self, side: int, card: Rect) -> None:
        canvas, racer = self.canvas, self._race.racers[side]
        has_won = racer is self._race.winner
        canvas.quads.box(card, RAISED, 12)
        if has_won:
            canvas.quads.box(card, COLOURS[side], 12, 2.5)
        name, rest = card.inset(2 * GAP, 1.5 * GAP).cut_top(32)
        figures, rest = rest.cut_bottom(28)
        picture, tally = rest.centred(220, rest.height).columns(2)
        count, label = tally.centred(tally.width, 96).cut_top(72)
        wins = self._match.wins[racer.name]
        canvas.text(shown_player(racer.name), name, LARGE + 2, COLOURS[side], "center", "title")
        canvas.quads.sprite("explorer-cheer" if has_won else "explorer-down-0", *picture.centre, 100)
        canvas.text(str(wins), count, DISPLAY - 24, INK, "center", "bold")
        canvas.text(tr_count("win", "wins", wins), label, SMALL, MUTED, "center")
        steps = tr_count("{count:,} step", "{count:,} steps", racer.playthrough.run.steps)
        canvas.text(f"{words.outcome(racer)}   ·   {steps}", figures, BODY, INK, "center")

    def _compose_buttons(self, rect: Rect) -> None:
        first, rest = rect.cut_top(ROW + GAP, GAP)
        is_fresh, again = self._match.course.is_fresh, partial(self._begin, self._race.stage)
        if is_fresh:
            self.ui.button(first, tr("Rematch, in a new level"), partial(self._begin, None), "play", is_primary=True)
        else:
            self.ui.button(first, tr("Rematch"), again, "play", is_primary=True)
        others: list[tuple[str, Callback, str]] = [(tr("Same level"), again, "restart")] if is_fresh else []
        others += [(tr("Change the race"), self.back, "sliders"), (tr("Main menu"), self.window.go.home, "exit-door")]
        for item, spot in zip(others, rest.columns(len(others), GAP), strict=True):
            self.ui.button(spot, *item, size=SMALL + 1)
