"""The campaign map. Below the island, the chosen chapter's two roads run side by side, with a card for one level."""

import math
from functools import partial
from itertools import pairwise

from game.campaign.level_facts import badges
from game.campaign.mode import ROAD_TITLES, CampaignMode
from game.campaign.unlocks import REACH
from game.campaign.views.island import ROAD_COLOURS, compose_chapters, compose_island
from game.campaign.views.level_card import compose_card, compose_side_room_tile
from game.campaign.views.tapestry import TapestryView
from game.formats.levels.fingerprint_cache import known_fingerprint
from game.formats.levels.level_files import LevelFile, Road
from game.formats.packs.pack import ROADS, campaign
from game.formats.stage_words import campaign_words
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, FOCUSED, GAP, GOLD, LARGE, MUTED, NIGHT, PANEL, RAISED, ROW, SMALL, WHITE, faded
from game.language import phrase, tr, tr_as, tr_count
from game.looks import PRIZE
from game.play.tables import Tables
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.shell.window import GameWindow

_PANEL_HEIGHT, _CARD_WIDTH, _SIGN_WIDTH = 300, 290, 128
_STOP_SIZE = 46  # A stop is the disc that stands for a level on its road.
_ROAD_ICONS = {"mazes": "route", "puzzles": "puzzle"}
_ROAD_MOTTOS = {"mazes": phrase("Find the way"), "puzzles": phrase("Think it out")}
_SIDE_ROOMS_ACROSS, _MOST_SIDE_ROOMS_DOWN = 3, 4


class CampaignView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, parent: Screen, at: LevelFile | None = None) -> None:
        super().__init__(window, parent)
        self._campaign = CampaignMode(self.store)
        self._progress = self._campaign.progress()
        self._tables = {file: CampaignMode.table(known_fingerprint(file) or "") for file in campaign().files}
        self._saved = self.store.saves.among(self.store.player, list(self._tables.values()))
        self._next = at or self._progress.next_unfinished
        self._next_on_roads = {self._progress.next_on(road) for road in ROADS if road != self._next.road}
        self._select(self._next)

    def _select(self, file: LevelFile) -> None:
        """Show this level on the card, and the chapter around it."""
        self._selected = file
        self.ui.focus = self._levels.index(file)

    @property
    def _chapter(self) -> int:
        return self._selected.chapter

    @property
    def _shows_side_rooms(self) -> bool:
        return self._selected.road == "side"

    @property
    def _levels(self) -> list[LevelFile]:
        """The levels on show. Their controls are declared first, and in this order."""
        if self._shows_side_rooms:
            return self._progress.side_rooms(self._chapter)
        return [file for road in ROADS for file in campaign().on_road(road, self._chapter)]

    def _choose_chapter(self, chapter: int) -> None:
        road = self._progress.road if self._shows_side_rooms else self._selected.road
        files = campaign().on_road(road, chapter)
        self._select(next((file for file in files if not self._progress.stars(file)), files[0]))

    def turn_page(self, by: int) -> None:
        self._choose_chapter((self._chapter + by) % len(campaign().spec.chapters))

    def back(self) -> None:
        if self._shows_side_rooms:
            self._choose_chapter(self._chapter)
        else:
            super().back()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.ui.at(*self.to_units(x, y)) is not None:
            super().on_mouse_motion(x, y, dx, dy)

    def compose(self) -> None:
        canvas, levels = self.canvas, self._levels
        if self.ui.focus is not None and self.ui.focus < len(levels):
            self._selected = levels[self.ui.focus]
        panel, land = canvas.area.cut_bottom(_PANEL_HEIGHT)
        points = compose_island(self, land)
        canvas.quads.box(panel.inset(-1), PANEL)
        head, body = panel.centred(1280, panel.height).inset(2.5 * GAP, 1.5 * GAP).cut_top(38, GAP)
        card, lanes = body.cut_right(_CARD_WIDTH, 1.5 * GAP)
        if self._shows_side_rooms:
            self._compose_side_rooms(lanes)
        else:
            for road, lane in zip(ROADS, lanes.rows(2, GAP), strict=True):
                self._compose_road(road, lane)
        compose_card(self, card, self._selected, self._progress, self._status(self._selected))
        self._compose_heading(head)
        compose_chapters(self, land, points, self._progress, self._chapter, self._choose_chapter)
        tapestry = Rect(2 * GAP, 3 * GAP + ROW, ROW, ROW)
        self.ui.icon(tapestry, "clew", tr("Tapestry"), lambda: self.show(TapestryView(self, self._chapter)))
        self.ui.icon(Rect(2 * GAP, 2 * GAP, ROW, ROW), "arrow", tr("Back"), self.back, flip=True)

    def _compose_heading(self, head: Rect) -> None:
        canvas, chapter = self.canvas, campaign().spec.chapters[self._chapter]
        corner, head = head.cut_right(_CARD_WIDTH, 1.5 * GAP)
        button, total = corner.cut_right(170, GAP)
        if self._shows_side_rooms:
            self.ui.link(button, tr("Back to the roads"), self.back, "route")
        elif side_rooms := self._progress.side_rooms(self._chapter):
            self.ui.link(button, tr(ROAD_TITLES["side"]), partial(self._select, side_rooms[0]), "exit-door")
        canvas.quads.sprite("star-gold", total.x + 14, total.centre[1], 24)
        canvas.text(
            f"{self._progress.total} / {self._progress.possible}", total.cut_left(32)[1], SMALL + 1, face="bold"
        )
        if self._progress.is_ending_open:
            way_out, head = head.cut_right(160, GAP)
            self.ui.button(way_out, tr("Step outside"), self.window.go.ending, "exit-door", size=SMALL + 1)
        story = head.cut_left(canvas.text(campaign_words(chapter.name), head, LARGE + 4, face="title"), 2 * GAP)[1]
        is_open = self._progress.is_chapter_open(self._chapter)
        words = campaign_words(chapter.story) if is_open else self._why_chapter_is_locked()
        self.ui.wrapped(words, story, SMALL + 1, MUTED)

    def _compose_road(self, road: Road, lane: Rect) -> None:
        canvas, colour, files = self.canvas, ROAD_COLOURS[road], campaign().on_road(road, self._chapter)
        canvas.quads.box(lane, faded(colour, 0.13 if road == self._selected.road else 0.06), 12)
        sign, track = lane.inset(1.5 * GAP, 0).cut_left(_SIGN_WIDTH)
        icon, title, motto = sign.centred(sign.width, 78).rows(3)
        canvas.quads.sprite(_ROAD_ICONS[road], icon.x + 12, icon.centre[1], 24, colour)
        finished = f"{self._progress.finished_on(road)} / {len(campaign().on_road(road))}"
        canvas.text(finished, icon.cut_left(32)[1], SMALL, MUTED)
        canvas.text(tr(ROAD_TITLES[road]), title, BODY + 1, face="bold")
        canvas.text(tr(_ROAD_MOTTOS[road]), motto, SMALL, MUTED)
        slots = track.grid(len(files), 1, 0)
        stops = [(slot.centre[0], slot.centre[1] + 5 + (4 if place % 2 else -4)) for place, slot in enumerate(slots)]
        line = [(track.x, stops[0][1]), *stops, (track.right, stops[-1][1])]
        is_reached = [
            self._progress.is_chapter_open(self._chapter),
            *(self._progress.stars(file) > 0 for file in files),
        ]
        for (start, end), is_walked in zip(pairwise(line), is_reached, strict=True):
            canvas.quads.line(start, end, 6 if is_walked else 2, colour if is_walked else faded(colour, 0.55))
        for file, stop in zip(files, stops, strict=True):
            self._compose_stop(file, stop, min(_STOP_SIZE, slots[0].width - GAP))

    def _compose_stop(self, file: LevelFile, centre: Point, size: float) -> None:
        canvas, quads, (x, y) = self.canvas, self.canvas.quads, centre
        colour, stars, is_open = ROAD_COLOURS[file.road], self._progress.stars(file), self._progress.is_open(file)
        if file is self._selected:
            size *= 1.14
        disc = Rect.around(x, y, size, size)
        if file is self._next:
            quads.sprite("glow", x, y, 2.6 * size, faded(GOLD, 0.6))
        fill = colour if stars else FOCUSED if is_open else NIGHT
        self.ui.add(Control(disc, file.label, partial(self._open, file), is_picture=True), fill, size / 2)
        quads.disc(x, y, size / 2, colour if is_open else RAISED, 2.5)
        ink = NIGHT if stars and file.road == "puzzles" else WHITE if is_open else faded(MUTED, 0.7)
        canvas.text(str(campaign().place_on_road(file)), disc, BODY + 1, ink, "center", "bold")
        below = Rect.around(x, disc.bottom + 12, size + 2 * GAP, 16)
        if stars:
            self.ui.stars(below, stars, 15)
        elif file is self._next or file in self._next_on_roads:
            canvas.text(tr_as("the level to play next", "Next"), below, SMALL - 1, GOLD, "center", "bold")
        elif not is_open:
            quads.sprite("lock", *below.centre, 14, faded(MUTED, 0.7))
        if file is self._next:
            quads.sprite("explorer-down-0", x, disc.y - 13, 38)
        for place, badge in enumerate(badges(file)):
            corner = x + (-1) ** place * size * 0.46, y - size * 0.42
            quads.disc(*corner, 13, NIGHT)
            quads.disc(*corner, 13, GOLD if is_open else FOCUSED, 1.5)
            quads.sprite(badge.icon, *corner, 20)

    def _compose_side_rooms(self, area: Rect) -> None:
        canvas, files = self.canvas, self._levels
        head, area = area.cut_top(28, GAP)
        gems, head = head.cut_right(56)
        canvas.text(tr("Side rooms are extras. Neither road needs them."), head, SMALL + 1, MUTED)
        canvas.quads.sprite(PRIZE, gems.x + 14, gems.centre[1], 28)
        canvas.text(str(self._progress.gems(self._chapter)), gems.cut_left(32)[1], BODY, GOLD, face="bold")
        columns = max(_SIDE_ROOMS_ACROSS, math.ceil(len(files) / _MOST_SIDE_ROOMS_DOWN))
        rows = max(3, math.ceil(len(files) / columns))
        for file, rect in zip(files, area.grid(columns, rows, GAP / 2), strict=False):
            self.ui.add(Control(rect, file.label, partial(self._open, file), is_picture=True))
            compose_side_room_tile(self, rect, file, self._progress)

    def _why_chapter_is_locked(self) -> str:
        before = self._chapter - 1
        return tr(
            "Opens after {mazes} or {puzzles} in {chapter}.",
            mazes=tr_count("{count} more maze", "{count} more mazes", self._progress.left_to_pass("mazes", before)),
            puzzles=tr_count(
                "{count} more puzzle", "{count} more puzzles", self._progress.left_to_pass("puzzles", before)
            ),
            chapter=campaign_words(campaign().spec.chapters[before].name),
        )

    def _why_locked(self, file: LevelFile) -> str:
        if not self._progress.is_chapter_open(file.chapter):
            return self._why_chapter_is_locked()
        if file.spec.bonus:
            left = self._progress.gems_needed(file) - self._progress.gems(file.chapter)
            return tr_count(
                "Fetch {count:,} more gem in this chapter's levels to open this one.",
                "Fetch {count:,} more gems in this chapter's levels to open this one.",
                left,
            )
        return tr_count(
            "Finish the {count} level before this one.", "Finish any of the {count} levels before this one.", REACH
        )

    def _status(self, file: LevelFile) -> str:
        if not self._progress.is_open(file):
            return self._why_locked(file)
        table = self._tables[file]
        if table in self._saved:
            return tr("In progress")
        best = Tables.of(self.store).best(CampaignMode.score_table(file, table.fingerprint), self.store.player)
        return tr("Best {score:,}", score=best.score) if best else tr_as("a level not yet played", "New")

    def _open(self, file: LevelFile) -> None:
        if self._progress.is_open(file):
            self.window.go.play(partial(self._campaign.play, file))
        else:
            self.window.tell(self._why_locked(file))
