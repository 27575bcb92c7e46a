"""The menus behind the main menu: more ways to play, the Workshop, and the options."""

from datetime import date
from functools import partial
from typing import ClassVar

from game.app.views.menu_entries import MenuEntry, compose_entry
from game.app.views.players import PlayersView
from game.app.views.saved_games import SavedView
from game.app.views.settings import SettingsView
from game.daily.mode import DailyMode
from game.formats.codes import share_code
from game.graphics.theme import GAP, ROW
from game.language import phrase, tr, tr_count
from game.packs.views.pack_list import PacksView
from game.play.stages import shared_stage
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.storage.names import shown_player
from game.views.help import HelpView

_ENTRY_HEIGHT = 66


class SubmenuView(Screen):
    title: ClassVar[str]

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.window, parent)
        self._entries: list[MenuEntry] = []

    def entries(self) -> list[MenuEntry]:
        raise NotImplementedError

    def on_show_view(self) -> None:
        super().on_show_view()
        self._entries = self.entries()

    def _opens(self, view: type[Screen]) -> Callback:
        return lambda: self.show(view(self.window, self))

    def compose(self) -> None:
        count = len(self._entries)
        body, _ = self.frame(tr(self.title), 560, ROW + 6 * GAP + count * (_ENTRY_HEIGHT + GAP))
        for entry, row in zip(self._entries, body.rows(count, GAP), strict=True):
            compose_entry(self, entry, row)
        self.back_button()


class MorePlayView(SubmenuView):
    title = phrase("More to play")

    def _play_code(self, code: str) -> None:
        self.window.go.open(partial(shared_stage, share_code.read(code)))

    def entries(self) -> list[MenuEntry]:
        go, daily = self.window.go, DailyMode(self.store)
        if streak := daily.streak(self.store.player, date.today()):
            about_daily = tr_count("{count:,} day in a row", "{count:,} days in a row", streak)
        else:
            about_daily = tr("A new one each day, the same for everyone")
        enter_code = ask_for_text(self, tr("Share code"), "", share_code.MAX_LENGTH, self._play_code)
        return [
            MenuEntry(tr("Daily maze"), about_daily, "calendar", lambda: go.play(partial(daily.play, date.today()))),
            MenuEntry(tr("Two players"), tr("Race each other, side by side"), "person", go.two_players),
            MenuEntry(tr("Custom maze"), tr("Choose the size, the shape and the rules"), "sliders", go.custom),
            MenuEntry(tr("Enter a code"), tr("Play a maze that a friend sent you"), "copy", enter_code),
            MenuEntry(
                tr("Saved games"), tr("Unfinished games, and mazes that you kept"), "pennant", self._opens(SavedView)
            ),
        ]


class WorkshopView(SubmenuView):
    title = phrase("Workshop")

    def entries(self) -> list[MenuEntry]:
        go = self.window.go
        return [
            MenuEntry(tr("Level editor"), tr("Draw a maze or a puzzle of your own"), "pencil", go.drafts),
            MenuEntry(
                tr("Level packs"), tr("Play, install and share sets of levels"), "folder", self._opens(PacksView)
            ),
            MenuEntry(tr("The Lab"), tr("Watch mazes being made and solved"), "flask", go.lab),
            MenuEntry(tr("Print"), tr("Worksheets and books, for pencil and paper"), "printer", go.printing),
        ]


class OptionsView(SubmenuView):
    title = phrase("Options")

    def entries(self) -> list[MenuEntry]:
        playing = tr("Switch from {player}, or add someone", player=shown_player(self.store.player))
        return [
            MenuEntry(tr("Settings"), tr("Sound, display, keys and language"), "gear", self._opens(SettingsView)),
            MenuEntry(tr("Players"), playing, "person", self._opens(PlayersView)),
            MenuEntry(tr("Help"), tr("The controls, and the rules that you have met"), "help", self._opens(HelpView)),
            MenuEntry(tr("Quit"), tr("Your progress is saved"), "exit-door", self.window.close),
        ]
