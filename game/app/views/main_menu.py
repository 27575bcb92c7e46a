"""The main menu. It has eight choices, and everything else is in the submenus."""

from functools import partial

from game.app.modes import last_played
from game.app.views.menu_entries import MenuEntry, compose_entry
from game.app.views.submenus import MorePlayView, OptionsView, SubmenuView, WorkshopView
from game.arcade.timed.mode import ArcadeMode
from game.campaign.mode import CampaignMode
from game.campaign.story.schedule import mark_seen, opening_due
from game.campaign.views.story_player import StoryPlayer
from game.formats.levels.level_files import Road
from game.formats.packs.pack import campaign
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DISPLAY, GAP, GOLD, INK, MUTED, NIGHT, SMALL, THREAD
from game.language import tr
from game.play.tables import Tables
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.storage.names import NEWCOMER, shown_player

_WIDTH, _TALLEST = 420, 660  # of the column that holds the title and the choices
_OPENING_MADE_ITS_POINT = 7  # seconds


def _beside_menu(whole: Rect) -> Rect:
    return whole.cut_left(_WIDTH + 2 * min(56, whole.width / 32))[1]


class MenuView(Screen):
    backdrop = 0.9
    warms_up_shaders = True
    opening: StoryPlayer | None = None  # It plays in place of the backdrop, so that it takes no key from the menu.

    def on_show_view(self) -> None:
        super().on_show_view()
        self._read_progress()
        scene = opening_due(self.store)
        self.opening = StoryPlayer(self.window, scene) if scene else None

    def on_hide_view(self) -> None:
        """A player who leaves before the point of the opening has been made is shown it again."""
        if self.opening and self.opening.time > _OPENING_MADE_ITS_POINT:
            self._end_opening()
        self.opening = None

    def _end_opening(self) -> None:
        if self.opening:
            mark_seen(self.store, self.opening.scene)
            self.opening, self.window.is_stale = None, True

    @property
    def frame_gap(self) -> float:
        return self.opening.frame_gap if self.opening else super().frame_gap

    def _read_progress(self) -> None:
        self._read_for = self.store.player, Tables.of(self.store)
        self._first, self._games = self._continue_entry(), self._game_entries()

    def tick(self, seconds: float) -> None:
        # The scores may have just become readable, or another copy of the game may have added to them.
        if self._read_for != (self.store.player, Tables.of(self.store)):
            self._read_progress()
            self.window.is_stale = True
        if self.opening:
            self.opening.tick(seconds)
            if self.opening.is_over:
                self._end_opening()

    def _continue_entry(self) -> MenuEntry:
        follow = self.window.go.follow
        if last := last_played(self.store):
            return MenuEntry(tr("Continue"), last.step.words, "play", partial(follow, last.step))
        step = CampaignMode(self.store).next_level()
        return MenuEntry(tr("Play"), step.words, "play", partial(follow, step))

    def _road_caption(self, road: Road, for_newcomers: str) -> str:
        mode = CampaignMode(self.store)
        if not mode.is_ready or not (finished := mode.progress().finished_on(road)):
            return for_newcomers
        return tr("{finished} of {count} finished", finished=finished, count=len(campaign().on_road(road)))

    def _arcade_caption(self) -> str:
        if not (ranking := ArcadeMode(self.store).ranking()):
            return tr("Maze after maze against the clock")
        best = ranking[0]
        return tr("To beat: {score:,}, by {player}", score=best.progress.score, player=shown_player(best.player))

    def _game_entries(self) -> list[MenuEntry]:
        go = self.window.go
        mazes = self._road_caption("mazes", tr("Eight worlds of ever harder mazes"))
        puzzles = self._road_caption("puzzles", tr("Small boards to think your way out of"))
        more = tr("Daily maze, two players, custom, saved games")
        entry = partial(MenuEntry, is_illustrated=True)
        return [
            entry(tr("Mazes"), mazes, "chapter-garden", partial(go.road, "mazes")),
            entry(tr("Arcade"), self._arcade_caption(), "minotaur-0", go.arcade),
            entry(tr("Puzzles"), puzzles, "crate", partial(go.road, "puzzles")),
            entry(tr("More to play"), more, "clew", self._opens(MorePlayView)),
        ]

    def _opens(self, submenu: type[SubmenuView]) -> Callback:
        return lambda: self.show(submenu(self))

    def backdrop_area(self, whole: Rect) -> Rect:
        beside = _beside_menu(whole)
        return beside._replace(width=0) if self.opening else beside

    def compose(self) -> None:
        area = self.canvas.area
        if self.opening:
            self.opening.compose(_beside_menu(area), tr("Skip ({key})", key="B" if self.window.uses_gamepad else "Esc"))
        band = area.cut_left(_beside_menu(area).x)[0]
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

    def grab(self, pixel: Point, button: int) -> None:
        self._end_opening()

    def back(self) -> None:
        self._end_opening()
        self.ui.focus = 0
