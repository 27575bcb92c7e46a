"""The main menu. It has eight choices, and everything else is in the submenus."""

from functools import partial

from game.app.modes import last_played
from game.app.views.menu_entries import MenuEntry, compose_entry
from game.app.views.submenus import MorePlayView, OptionsView, SubmenuView, WorkshopView
from game.campaign.mode import CampaignMode
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DISPLAY, GAP, GOLD, INK, MUTED, NIGHT, SMALL, THREAD
from game.language import tr
from game.play.tables import Tables
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.storage.names import NEWCOMER, shown_player

_WIDTH, _TALLEST = 420, 660  # of the column that holds the title and the choices


class MenuView(Screen):
    backdrop = 0.9
    warms_up_shaders = True

    def on_show_view(self) -> None:
        super().on_show_view()
        self._read_progress()

    def _read_progress(self) -> None:
        self._read_for = self.store.player, Tables.of(self.store)
        self._first, self._games = self._continue_entry(), self._game_entries()

    def tick(self, seconds: float) -> None:
        # The scores may have just become readable, or another copy of the game may have added to them.
        if self._read_for != (self.store.player, Tables.of(self.store)):
            self._read_progress()
            self.window.is_stale = True

    def _continue_entry(self) -> MenuEntry:
        follow = self.window.go.follow
        if last := last_played(self.store):
            return MenuEntry(tr("Continue"), last.step.words, "play", partial(follow, last.step))
        step = CampaignMode(self.store).next_level()
        return MenuEntry(tr("Play"), step.words, "play", partial(follow, step))

    def _game_entries(self) -> list[MenuEntry]:
        go = self.window.go
        return [
            MenuEntry(
                tr("Mazes"),
                tr("Eight worlds, and each maze harder than the last"),
                "chapter-garden",
                go.campaign_map,
                True,
            ),
            MenuEntry(tr("Arcade"), tr("Maze after maze against the clock"), "minotaur-0", go.arcade, True),
            MenuEntry(tr("Puzzles"), tr("Small boards to think your way out of"), "crate", go.campaign_map, True),
            MenuEntry(
                tr("More to play"),
                tr("Daily maze, two players, custom, saved games"),
                "clew",
                self._opens(MorePlayView),
                True,
            ),
        ]

    def _opens(self, submenu: type[SubmenuView]) -> Callback:
        return lambda: self.show(submenu(self))

    def backdrop_area(self, whole: Rect) -> Rect:
        return whole.cut_left(_WIDTH + 2 * min(56, whole.width / 32))[1]

    def compose(self) -> None:
        area = self.canvas.area
        band = area.cut_left(self.backdrop_area(area).x)[0]
        self.canvas.clear(band._replace(height=self.canvas.pixels.height / self.canvas.scale), NIGHT)
        self.canvas.quads.box(band.cut_right(3)[0].inset(-1, -2), THREAD)
        column = band.inset(0, 1.5 * GAP).centred(_WIDTH, _TALLEST)
        footer, column = column.cut_bottom(20, GAP)
        title, column = column.cut_top(column.height * 0.23, 1.5 * GAP)
        others, column = column.cut_bottom(column.height * 0.135, GAP)
        first, games = column.cut_top(column.height * 0.21, 1.5 * GAP)
        self._compose_title(title)
        compose_entry(self, self._first, first, is_primary=True)
        for entry, row in zip(self._games, games.rows(len(self._games), GAP), strict=True):
            compose_entry(self, entry, row)
        scores, workshop, options = others.columns(3, GAP)
        self._compose_tile(scores, tr("High scores"), "trophy", self.window.go.scores)
        self._compose_tile(workshop, tr("Workshop"), "pencil", self._opens(WorkshopView))
        self._compose_tile(options, tr("Options / Quit"), "gear", self._opens(OptionsView))
        if self.store.player != NEWCOMER:
            playing = tr("Playing as {player}", player=shown_player(self.store.player))
            self.canvas.text(playing, footer, SMALL, MUTED, "center")

    def _compose_title(self, rect: Rect) -> None:
        canvas = self.canvas
        tagline, title = rect.cut_bottom(26)
        size = min(DISPLAY, title.height * 0.9)
        width = size + GAP + canvas.width_of("Clew", size, "title")
        ball, name = title.centred(width, title.height).cut_left(size, GAP)
        underline = name.centre[1] + size * 0.44
        canvas.text("Clew", name, size, face="title")
        canvas.quads.line((ball.right - 6, underline), (name.right, underline), 4, THREAD)
        canvas.quads.sprite("clew", ball.centre[0], ball.centre[1] + 3, size)
        canvas.text(tr("A maze game. Follow the thread."), tagline, BODY, GOLD, "center", "title")

    def _compose_tile(self, rect: Rect, label: str, icon: str, choose: Callback) -> None:
        self.ui.add(Control(rect, label, choose), radius=12)
        spot, words = rect.centred(rect.width - GAP, 44).cut_top(24)
        self.canvas.quads.sprite(icon, *spot.centre, 22, GOLD)
        self.canvas.text(label, words, SMALL + 1, INK, "center")

    def back(self) -> None:
        self.ui.focus = 0
