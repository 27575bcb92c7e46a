"""The campaign map: chapters along the thread, and the chosen one's levels with their locks, stars and bests."""

import math
from functools import partial

import numpy as np

from game.campaign.mode import CampaignMode
from game.campaign.unlocks import REACH
from game.formats.levels.fingerprint_cache import known_fingerprint
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import campaign
from game.formats.stage_words import campaign_words, shown_name
from game.graphics.rect import Rect
from game.graphics.theme import (
    BODY,
    GAP,
    GOLD,
    INK,
    LARGE,
    MUTED,
    PANEL,
    ROW,
    SMALL,
    THREAD,
    THREAD_EDGE,
    WHITE,
    faded,
    rgb,
)
from game.language import tr, tr_as, tr_count
from game.looks import PRIZE
from game.play.tables import Tables
from game.scene.overhead.thread import draw_curves
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.shell.window import GameWindow

# Where each chapter's region is painted on the map, as shares of its width and height.
_PLACES = np.array(
    [(0.14, 0.7), (0.2, 0.32), (0.38, 0.66), (0.43, 0.27), (0.6, 0.68), (0.65, 0.29), (0.84, 0.69), (0.86, 0.28)]
)
_PANEL_HEIGHT = 224  # This is the height of the panel of levels.
_CARDS_ACROSS = 6


class CampaignView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, parent: Screen, at: LevelFile | None = None) -> None:
        super().__init__(window, parent)
        self._campaign = CampaignMode(self.store)
        self._progress = self._campaign.progress()
        self._tables = {file: CampaignMode.table(known_fingerprint(file) or "") for file in campaign().files}
        self._saved = self.store.saves.among(self.store.player, list(self._tables.values()))
        at = at or self._progress.next_unfinished
        self._chapter, self.ui.focus = at.chapter, campaign().in_chapter(at.chapter).index(at)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.ui.at(*self.to_units(x, y)) is not None:
            super().on_mouse_motion(x, y, dx, dy)

    def compose(self) -> None:
        canvas = self.canvas
        panel, land = canvas.area.cut_bottom(_PANEL_HEIGHT)
        picture = Rect.around(*land.centre, land.width, max(land.height, land.width * 9 / 16))
        canvas.picture(self.window.graphics.texture("map.jpg"), picture, land)
        canvas.quads.box(panel.inset(-1), PANEL)
        self._compose_levels(panel.centred(1180, panel.height).inset(2.5 * GAP, 1.5 * GAP))
        points = _PLACES * (picture.width, picture.height) + (picture.x, picture.y)
        inner = land.inset(70, 66)
        self._compose_chapters(np.clip(points, (inner.x, inner.y), (inner.right, inner.bottom)))
        self.ui.icon(Rect(2 * GAP, 2 * GAP, ROW, ROW), "arrow", tr("Back"), self.back, flip=True)
        total = Rect(land.right - 162, 2 * GAP, 146, ROW)
        canvas.quads.box(total, faded(PANEL, 0.94), ROW / 2)
        canvas.quads.sprite("star-gold", total.x + 26, total.centre[1], 30)
        canvas.text(
            f"{self._progress.total} / {self._progress.possible}", total.inset(14, 0), BODY, INK, "right", "bold"
        )
        if self._progress.is_ending_open:
            way_out = Rect(3 * GAP + ROW, total.y, 170, ROW)
            self.ui.button(way_out, tr("Step outside"), self.window.go.ending, "exit-door")

    def _compose_chapters(self, points: np.typing.NDArray[np.float64]) -> None:
        quads = self.canvas.quads
        right_then_left = (-1) ** np.arange(len(points) - 1)[:, None]
        bends = (points[:-1] + points[1:]) / 2 + (46, 0) * right_then_left
        for onward, curve in enumerate(np.stack([points[:-1], bends, points[1:]], axis=1)[:, None], 1):
            if self._progress.is_chapter_open(onward):
                draw_curves(quads, curve, 0, THREAD_EDGE, 7)
                draw_curves(quads, curve, 0, THREAD, 4.5)
            else:
                draw_curves(quads, curve, 0, rgb(0x8D8AA3), 2)
        for index, (chapter, (x, y)) in enumerate(zip(campaign().spec.chapters, points.tolist(), strict=False)):
            name = campaign_words(chapter.name)
            size, is_open = 100 if index == self._chapter else 80, self._progress.is_chapter_open(index)
            if index == self._chapter:
                quads.sprite("glow", x, y, 220, faded(GOLD, 0.7))
            self.ui.add(Control(Rect.around(x, y, size, size), name, partial(self._choose, index)), None, size / 2)
            quads.sprite(f"chapter-{chapter.theme}", x, y, size, WHITE if is_open else rgb(0x6B6880))
            if not is_open:
                quads.sprite("lock", x, y, 36)
            self.ui.pill(f"{index + 1}  {name}", x, y + size / 2 + 16, GOLD if index == self._chapter else INK)

    def _choose(self, chapter: int) -> None:
        self._chapter, self.ui.focus = chapter, 0

    def _compose_levels(self, panel: Rect) -> None:
        canvas, chapter = self.canvas, campaign().spec.chapters[self._chapter]
        files = campaign().in_chapter(self._chapter)
        head, cards = panel.cut_top(40, GAP)
        if any(file.spec.bonus for file in files):
            gems, head = head.cut_right(64, GAP)
            canvas.quads.sprite(PRIZE, gems.x + 14, gems.centre[1], 30)
            canvas.text(str(self._progress.gems(self._chapter)), gems.cut_left(34)[1], BODY, GOLD, face="bold")
        story = head.cut_left(canvas.text(campaign_words(chapter.name), head, LARGE + 4, face="title"), 2 * GAP)[1]
        is_open = self._progress.is_chapter_open(self._chapter)
        canvas.text(campaign_words(chapter.story) if is_open else self._why_chapter_is_locked(), story, BODY, MUTED)
        rows = 2 if len(files) > _CARDS_ACROSS else 1
        for file, card in zip(files, cards.grid(math.ceil(len(files) / rows), rows, GAP), strict=False):
            self._compose_card(file, card)

    def _why_chapter_is_locked(self) -> str:
        before = self._chapter - 1
        return tr_count(
            "Opens when you finish {count:,} more level in {chapter}.",
            "Opens when you finish {count:,} more levels in {chapter}.",
            self._progress.left_to_pass("mazes", before),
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

    def _open(self, file: LevelFile) -> None:
        if self._progress.is_open(file):
            self.window.go.play(partial(self._campaign.play, file))
        else:
            self.window.tell(self._why_locked(file))

    def _compose_card(self, file: LevelFile, card: Rect) -> None:
        canvas, is_open = self.canvas, self._progress.is_open(file)
        self.ui.add(Control(card, file.label, partial(self._open, file)))
        head, name, foot = card.centred(card.width - 2.5 * GAP, 64).rows(3)
        ink = INK if is_open else MUTED
        canvas.text(file.label, head, BODY, ink, face="bold")
        canvas.text(shown_name(file), name, SMALL, ink)
        if file.spec.bonus:
            canvas.quads.box(card, faded(GOLD, 0.35), 9, 1.5)
            canvas.text(tr("Bonus"), foot, SMALL - 1, GOLD if is_open else MUTED, "right")
        if is_open:
            self.ui.stars(head.cut_right(56)[0], self._progress.stars(file), 19)
            self._compose_state(file, foot)
            return
        canvas.quads.sprite("lock", head.right - 10, head.centre[1], 20, MUTED)
        if file.spec.bonus:
            gems = tr(
                "{number} of {total}", number=self._progress.gems(file.chapter), total=self._progress.gems_needed(file)
            )
            canvas.quads.sprite(PRIZE, foot.x + 8, foot.centre[1], 22)
            canvas.text(gems, foot.cut_left(22)[1], SMALL - 1, MUTED)

    def _compose_state(self, file: LevelFile, rect: Rect) -> None:
        table = self._tables[file]
        if table in self._saved:
            self.canvas.text(tr("In progress"), rect, SMALL - 1, GOLD)
        else:
            best = Tables.of(self.store).best(table, self.store.player)
            self.canvas.text(
                tr("Best {score:,}", score=best.score) if best else tr_as("a level not yet played", "New"),
                rect,
                SMALL - 1,
                MUTED,
            )
