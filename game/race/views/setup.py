"""Who races, where, and with what head start."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.errors import ClewError
from game.formats.levels.level_files import LevelFile
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, INK, LARGE, MUTED, NIGHT, ROW, SMALL
from game.language import phrase, tr
from game.play.players import Players
from game.race import courses
from game.race.courses import Course
from game.race.match import Match
from game.race.views import words
from game.race.views.player_controls import COLOURS, LEFT, RIGHT, PlayerControls
from game.race.views.race_view import begin_race
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.storage.names import GUESTS, MAX_NAME, shown_player
from game.storage.race_settings import RaceChoices

_SECONDS = 3, 5, 10, 20, 30, 60
_HEAD_STARTS = (None, 0, *_SECONDS, *(-seconds for seconds in reversed(_SECONDS)))
_CAMPAIGN = phrase("Campaign level")


class RaceSetupView(Screen):
    def __init__(self, parent: Screen, levels_open_to: Callable[[Iterable[str]], list[LevelFile]]) -> None:
        super().__init__(parent.window, parent)
        self._levels_open_to = levels_open_to
        known = Players(self.store).names
        self._known = list(dict.fromkeys([self.store.player, *known, *(self._choices.names or ()), *GUESTS]))
        self._start_match(self._choices.names or (self._known[0], self._known[1]))

    @property
    def _choices(self) -> RaceChoices:
        return self.window.settings.race

    def _remember(self, **changes: Any) -> None:
        self.store.configure(race=self._choices.model_copy(update=changes))

    def _start_match(self, names: tuple[str, str]) -> None:
        """Start a new match, because each pair of players has a tally of its own."""
        self._levels = courses.from_files(self._levels_open_to(names))
        offered = (*courses.FRESH, *self._levels)
        course = next((course for course in offered if course.numbered_name == self._choices.course), courses.USUAL)
        self.match = Match(self.store, names, course, self._choices.head_start)

    def _choose_name(self, side: int, name: str) -> None:
        left, right = self.match.names
        names = (name, right) if side == LEFT else (left, name)
        self._remember(names=names)
        self._start_match(names)

    def _step_name(self, side: int, by: int) -> None:
        free = [name for name in self._known if name != self.match.names[1 - side]]
        self._choose_name(side, free[(free.index(self.match.names[side]) + by) % len(free)])

    def _type_name(self, side: int, text: str) -> None:
        name = Players(self.store).named(text)
        if name.casefold() == self.match.names[1 - side].casefold():
            raise ClewError(tr("The other player has that name."))
        if name not in self._known:
            self._known.append(name)
        self._choose_name(side, name)

    def _swap(self) -> None:
        match = self.match
        match.names = match.names[1], match.names[0]
        self._remember(names=match.names)
        self._choose_head_start(-match.head_start if match.head_start else match.head_start)

    def _choose_course(self, course: Course) -> None:
        self.match.course = course
        self._remember(course=course.numbered_name)

    def _choose_kind(self, title: str) -> None:
        self._choose_course(
            next((course for course in courses.FRESH if course.numbered_name == title), self._levels[0])
        )

    def _choose_head_start(self, seconds: int | None) -> None:
        self.match.head_start = seconds
        self._remember(head_start=seconds)

    def _name_head_start(self, seconds: int | None) -> str:
        return tr("Adjusts itself") if seconds is None else words.head_start(self.match.names, seconds)

    @property
    def _explanation(self) -> str:
        match = self.match
        if match.head_start is not None:
            return tr("First out of the maze wins. Nobody's saved games or scores are changed.")
        share = match.handicap.share
        if not share:
            return tr("Whoever loses starts a little earlier next time, until either can win. You begin level.")
        name = shown_player(match.names[LEFT if share > 0 else RIGHT])
        return tr(
            "Whoever loses starts a little earlier next time, until either can win. Now it favours {name}.", name=name
        )

    def compose(self) -> None:
        body, beside = self.frame(tr("Two players"), 820, 580)
        start, body = body.cut_bottom(ROW + GAP, GAP)
        self.ui.button(
            start, tr("Race"), partial(begin_race, self, self.match), "play", is_primary=True, size=LARGE - 2
        )
        explanation, body = body.cut_bottom(32, GAP / 2)
        choices, cards = body.cut_bottom(2 * ROW + GAP, 2 * GAP)
        for side, card in enumerate(cards.columns(2, 2 * GAP)):
            self._compose_player(side, card)
        self._compose_choices(choices)
        self.canvas.text(self._explanation, explanation, SMALL, MUTED, "center")
        swap, beside = beside.cut_right(130, GAP)
        self.ui.button(swap, tr("Swap sides"), self._swap, size=SMALL + 1)
        if self.window.gamepads.numbers:
            swap_pads = partial(self._remember, first_pad_side=1 - self._choices.first_pad_side)
            self.ui.button(beside.cut_right(160)[0], tr("Swap gamepads"), swap_pads, size=SMALL + 1)
        self.back_button()

    def _compose_player(self, side: int, card: Rect) -> None:
        canvas, name = self.canvas, shown_player(self.match.names[side])
        canvas.quads.box(card, NIGHT, 12)
        canvas.quads.box(card, COLOURS[side], 12, 2)
        picker, table = card.inset(2 * GAP).cut_top(ROW)
        advice, table = table.cut_top(26, GAP / 2)
        type_name = ask_for_text(self, tr("Who is racing?"), name, MAX_NAME, partial(self._type_name, side))
        self.ui.stepper(picker, "", name, partial(self._step_name, side), type_name, LARGE - 2)
        canvas.text(tr("Choose the name to type another"), advice, SMALL - 1, MUTED, "center")
        legend = PlayerControls(self.window.keymap, self._choices.first_pad_side).legend(
            side, self.window.gamepads.numbers
        )
        uses = (tr("Walk"), tr("Wait"), tr("Stairs"), tr("Undo"), tr("Restart"))
        for use, keys, row in zip(uses, legend, table.inset(2 * GAP, 0).rows(len(uses)), strict=True):
            canvas.text(use, row, BODY - 1, MUTED)
            canvas.text(keys, row, BODY - 1, INK, "right", "bold")

    def _compose_choices(self, rect: Rect) -> None:
        ui, course = self.ui, self.match.course
        (level_label, level), (handicap_label, handicap) = (row.cut_left(110) for row in rect.rows(2, GAP))
        self.canvas.text(tr("Level"), level_label, BODY, MUTED)
        self.canvas.text(tr("Head start"), handicap_label, BODY, MUTED)
        kinds = [*(fresh.numbered_name for fresh in courses.FRESH), _CAMPAIGN]
        if course.is_fresh:
            ui.choice(level, "", course.numbered_name, kinds, self._choose_kind, tr)
        else:
            kind, which = level.cut_left(220, GAP)
            ui.choice(kind, "", _CAMPAIGN, kinds, self._choose_kind, tr)
            ui.choice(which, "", course, self._levels, self._choose_course, lambda level: level.shown_title)
        ui.choice(handicap, "", self.match.head_start, _HEAD_STARTS, self._choose_head_start, self._name_head_start)
