"""The main menu."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.app.views.players import PlayersView
from game.app.views.saved_games import SavedView
from game.app.views.settings import SettingsView
from game.arcade.views.start import EndlessView
from game.campaign.mode import CampaignMode
from game.custom.views.maze import CustomView
from game.daily.mode import DailyMode
from game.formats.codes import share_code
from game.formats.stage_words import shown_name, words_of
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DISPLAY, FOCUSED, GAP, LARGE, MUTED, ROW, THREAD
from game.language import tr
from game.packs.views.pack_list import PacksView
from game.play.stages import shared_stage
from game.play.tables import Tables
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.storage.names import shown_player
from game.views.help import HelpView

_Item = tuple[str, Callback, str]  # An item is a label, a callback and an icon.
_BELOW_TITLE = 432  # This is the height of the panel below the title.


class MenuView(Screen):
    backdrop = 0.72
    warms_up_shaders = True

    def __init__(self, window: GameWindow, open_lab: Callback, open_print: Callback) -> None:
        super().__init__(window)
        self._open_lab, self._open_print = open_lab, open_print
        self._custom = CustomView(window, self)  # The view is kept, so that it remembers its choices.

    def on_show_view(self) -> None:
        super().on_show_view()
        self._read_progress()

    def _read_progress(self) -> None:
        self._read_for = self.store.player, Tables.of(self.store)
        self._first, self._streak = self._first_item(), DailyMode(self.store).streak(self.store.player, date.today())

    def tick(self, seconds: float) -> None:
        # The scores may have just become readable, or another copy of the game may have added to them.
        if self._read_for != (self.store.player, Tables.of(self.store)):
            self._read_progress()
            self.window.is_stale = True

    def _first_item(self) -> tuple[str, Callback]:
        go, saves, campaign = self.window.go, self.store.saves, CampaignMode(self.store)
        for save in saves.current(self.store.player):
            if document := save.document():
                return tr("Continue: {name}", name=words_of(document).name), partial(go.resume, save.table)
        if not campaign.is_ready:
            return tr("Play the next level"), partial(go.play, campaign.play_next)
        file = campaign.progress().next_unfinished
        return tr("Play {label}: {name}", label=file.label, name=shown_name(file)), partial(
            go.play, partial(campaign.play, file)
        )

    def _opens(self, view: Callable[[GameWindow, Screen], Screen]) -> Callback:
        return lambda: self.show(view(self.window, self))

    def _play_daily(self) -> None:
        self.window.go.play(partial(DailyMode(self.store).play, date.today()))

    def _play_code(self, code: str) -> None:
        self.window.go.open(partial(shared_stage, share_code.read(code)))

    def _ways_to_play(self) -> list[_Item]:
        return [
            (tr("Campaign"), self.window.go.campaign_map, "map"),
            (tr("Endless"), self._opens(EndlessView), "infinity"),
            (
                tr("Daily: {streak} in a row", streak=self._streak) if self._streak else tr("Daily maze"),
                self._play_daily,
                "calendar",
            ),
            (tr("Two players"), self.window.go.two_players, "person"),
        ]

    def _creative_items(self) -> list[_Item]:
        return [
            (tr("Custom maze"), partial(self.show, self._custom), "sliders"),
            (tr("Level editor"), self.window.go.drafts, "pencil"),
            (tr("Level packs"), self._opens(PacksView), "folder"),
            (
                tr("Enter a code"),
                ask_for_text(self, tr("Share code"), "", share_code.MAX_LENGTH, self._play_code),
                "copy",
            ),
            (tr("The Lab"), self._open_lab, "flask"),
            (tr("Print"), self._open_print, "printer"),
        ]

    def _player_items(self) -> list[_Item]:
        return [
            (shown_player(self.store.player), self._opens(PlayersView), "person"),
            (tr("Saved games"), self._opens(SavedView), "pennant"),
            (tr("High scores"), self.window.go.scores, "trophy"),
            (tr("Settings"), self._opens(SettingsView), "gear"),
            (tr("Help"), self._opens(HelpView), "help"),
            (tr("Quit"), self.window.close, "exit-door"),
        ]

    def compose(self) -> None:
        area = self.canvas.area.inset(1.5 * GAP)
        panel = area.centred(area.width, 590)._replace(x=area.x + min(72, area.width / 20), width=500)
        title, body = self.ui.panel(panel).cut_top(panel.height - _BELOW_TITLE, 2 * GAP)
        self._compose_title(title)
        first, body = body.cut_top(60, GAP)
        self.ui.button(first, *self._first, "play", is_primary=True, size=LARGE)
        ways, body = body.cut_top(2 * ROW + GAP, GAP)
        for item, cell in zip(self._ways_to_play(), ways.grid(2, 2, GAP), strict=True):
            self.ui.button(cell, *item)
        workshop, own = body.rows(2, GAP)
        self._compose_group(tr("Make and explore"), self._creative_items(), workshop)
        self._compose_group(tr("You and the game"), self._player_items(), own)

    def _compose_title(self, rect: Rect) -> None:
        canvas = self.canvas
        tagline, title = rect.cut_bottom(22)
        ball, name = title.centred(92 + canvas.width_of("Clew", DISPLAY, "title"), title.height).cut_left(84, GAP)
        canvas.text("Clew", name, DISPLAY, face="title")
        canvas.quads.line((ball.right - 6, name.centre[1] + 37), (name.right, name.centre[1] + 37), 4, THREAD)
        canvas.quads.sprite("clew", ball.centre[0], ball.centre[1] + 3, 84)
        canvas.text(tr("Follow the thread"), tagline, BODY, MUTED, "center")

    def _compose_group(self, heading: str, items: list[_Item], rect: Rect) -> None:
        """These items are small and plain, so that the eye goes first to the ways to play."""
        head, rest = rect.cut_top(26)
        rule = head.cut_left(self.canvas.text(heading, head, BODY, MUTED, face="title"), GAP)[1]
        self.canvas.quads.box(rule.centred(rule.width, 1), FOCUSED)
        for item, cell in zip(items, rest.grid(3, 2, GAP / 2), strict=False):
            self.ui.link(cell, *item)

    def back(self) -> None:
        self.ui.focus = 0
