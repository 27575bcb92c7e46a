"""The main menu."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.formats import share_code
from game.play.modes.campaign import Campaign
from game.play.modes.daily import Daily
from game.play.stages import recipe_stage
from game.play.tables import Tables
from game.ui.controls import Deed
from game.ui.theme import BODY, DISPLAY, GAP, LARGE, MUTED, ROW, THREAD
from game.ui.views.custom import CustomView
from game.ui.views.dialogs import asking
from game.ui.views.endless import EndlessView
from game.ui.views.help import HelpView
from game.ui.views.packs import PacksView
from game.ui.views.players import PlayersView
from game.ui.views.saved import SavedView
from game.ui.views.screen import Screen
from game.ui.views.settings import SettingsView
from game.ui.window import GameWindow


class MenuView(Screen):
    backdrop = 0.72
    rehearses = True

    def __init__(self, window: GameWindow, open_lab: Deed, open_print: Deed) -> None:
        super().__init__(window)
        self._open_lab, self._open_print = open_lab, open_print
        self._custom = CustomView(window, self)  # kept, so that it remembers its choices

    def on_show_view(self) -> None:
        super().on_show_view()
        self._read_progress()

    def _read_progress(self) -> None:
        self._read_for = self.store.player, Tables.of(self.store)
        self._first, self._streak = self._first_item(), Daily(self.store).streak(self.store.player, date.today())

    def tick(self, seconds: float) -> None:
        # The scores may have just become readable, or another copy of the game may have added to them.
        if self._read_for != (self.store.player, Tables.of(self.store)):
            self._read_progress()
            self.window.is_stale = True

    def _first_item(self) -> tuple[str, Deed]:
        go, saves, campaign = self.window.go, self.store.saves, Campaign(self.store)
        if save := next(filter(None, map(saves.read, saves.names(self.store.player))), None):
            return f"Continue: {save.name}", partial(go.resume, save.table)
        if not campaign.is_ready:
            return "Play the next level", partial(go.play, campaign.play_next)
        file = campaign.progress().next_unfinished
        return f"Play {file.label}: {file.name}", partial(go.play, partial(campaign.play, file))

    def _opens(self, view: Callable[[GameWindow, Screen], Screen]) -> Deed:
        return lambda: self.show(view(self.window, self))

    def _play_daily(self) -> None:
        self.window.go.play(partial(Daily(self.store).play, date.today()))

    def _play_code(self, code: str) -> None:
        self.window.go.open(partial(recipe_stage, share_code.decode(code)))

    def compose(self) -> None:
        canvas, ui = self.canvas, self.ui
        area = canvas.area.inset(1.5 * GAP)
        panel = area.centred(area.width, 660)._replace(x=area.x + min(72, area.width / 20), width=450)
        title, body = ui.panel(panel).cut_top(min(150, panel.height - 440), GAP)
        tagline, title = title.cut_bottom(26)
        ball, name = title.centred(92 + canvas.width_of("Clew", DISPLAY, "title"), title.height).cut_left(84, GAP)
        canvas.text("Clew", name, DISPLAY, face="title")
        canvas.quads.line((ball.right - 6, name.centre[1] + 37), (name.right, name.centre[1] + 37), 4, THREAD)
        canvas.quads.sprite("clew", ball.centre[0], ball.centre[1] + 3, 84)
        canvas.text("Follow the thread", tagline, BODY, MUTED, "center")

        first, body = body.cut_top(56, 1.5 * GAP)
        ui.button(first, *self._first, "play", is_primary=True, size=LARGE - 2)
        enter_code = asking(self, "Share code", "", share_code.MAX_LENGTH, self._play_code)
        items: list[tuple[str, Deed, str]] = [
            ("Campaign", self.window.go.campaign_map, "map"),
            ("Endless", self._opens(EndlessView), "infinity"),
            (f"Daily: {self._streak} in a row" if self._streak else "Daily maze", self._play_daily, "calendar"),
            ("Custom maze", partial(self.show, self._custom), "sliders"),
            ("The Lab", self._open_lab, "flask"),
            ("Print", self._open_print, "printer"),
            ("Saved games", self._opens(SavedView), "pennant"),
            ("High scores", self.window.go.scores, "trophy"),
            ("Level packs", self._opens(PacksView), "folder"),
            ("Enter a code", enter_code, "copy"),
            (self.store.player, self._opens(PlayersView), "person"),
            ("Settings", self._opens(SettingsView), "gear"),
            ("Help", self._opens(HelpView), "help"),
            ("Quit", self.window.close, "exit-door"),
        ]
        for item, cell in zip(items, body.grid(2, 7, GAP, ROW + GAP), strict=True):
            ui.button(cell, *item)

    def back(self) -> None:
        self.ui.focus = 0
