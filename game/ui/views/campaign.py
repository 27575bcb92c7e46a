"""The campaign map: chapters along the thread, and the chosen one's levels with their locks, stars and bests."""

from functools import partial

import numpy as np

from game.formats.packs import Entry, campaign
from game.play.progress import Progress
from game.play.unlocks import stars_to_open
from game.ui.controls import Control
from game.ui.rect import Rect
from game.ui.render.thread import draw_curves
from game.ui.theme import BODY, GAP, GOLD, INK, LARGE, MUTED, PANEL, ROW, SMALL, THREAD, THREAD_EDGE, WHITE, faded, rgb
from game.ui.views.screen import Screen
from game.ui.window import GameWindow

# Where each chapter's region is painted on the map, as shares of its width and height.
_PLACES = np.array(
    [(0.14, 0.7), (0.2, 0.32), (0.38, 0.66), (0.43, 0.27), (0.6, 0.68), (0.65, 0.29), (0.84, 0.69), (0.86, 0.28)]
)


class CampaignView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, parent: Screen, entry: Entry | None = None) -> None:
        super().__init__(window, parent)
        self._progress = Progress(self.store)
        boards = [entry.board for entry in campaign().entries]
        self._is_saved = dict(zip(boards, self.store.has_saves_for(boards), strict=True))
        entry = entry or self._progress.next_unfinished
        self._chapter, self.ui.focus = entry.chapter, campaign().in_chapter(entry.chapter).index(entry)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.ui.at(*self.to_units(x, y)) is not None:
            super().on_mouse_motion(x, y, dx, dy)

    def compose(self) -> None:
        canvas = self.canvas
        shelf, land = canvas.area.cut_bottom(204)
        picture = Rect.around(*land.centre, land.width, max(land.height, land.width * 9 / 16))
        canvas.picture(self.window.graphics.texture("map.jpg"), picture, land)
        canvas.quads.box(shelf.inset(-1), PANEL)
        self._compose_levels(shelf.centred(1180, shelf.height).inset(2.5 * GAP, 1.5 * GAP))
        points = _PLACES * (picture.width, picture.height) + (picture.x, picture.y)
        inner = land.inset(70, 66)
        self._compose_chapters(np.clip(points, (inner.x, inner.y), (inner.right, inner.bottom)))
        self.ui.icon(Rect(2 * GAP, 2 * GAP, ROW, ROW), "arrow", "Back", self.back, flip=True)
        total = Rect(land.right - 150, 2 * GAP, 134, ROW)
        canvas.quads.box(total, faded(PANEL, 0.94), ROW / 2)
        canvas.quads.sprite("star-gold", total.x + 26, total.centre[1], 30)
        canvas.text(
            f"{self._progress.total} / {3 * len(campaign().entries)}", total.inset(14, 0), BODY, INK, "right", "bold"
        )

    def _compose_chapters(self, points: np.typing.NDArray[np.float64]) -> None:
        quads = self.canvas.quads
        bends = (points[:-1] + points[1:]) / 2 + (46, 0) * (-1) ** np.arange(len(points) - 1)[:, None]
        for onward, curve in enumerate(np.stack([points[:-1], bends, points[1:]], axis=1)[:, None], 1):
            if self._progress.is_chapter_open(onward):
                draw_curves(quads, curve, 0, THREAD_EDGE, 7)
                draw_curves(quads, curve, 0, THREAD, 4.5)
            else:
                draw_curves(quads, curve, 0, rgb(0x8D8AA3), 2)
        for place, (chapter, (x, y)) in enumerate(zip(campaign().spec.chapters, points.tolist(), strict=False)):
            size, is_open = 100 if place == self._chapter else 80, self._progress.is_chapter_open(place)
            if place == self._chapter:
                quads.sprite("glow", x, y, 220, faded(GOLD, 0.7))
            self.ui.add(
                Control(Rect.around(x, y, size, size), chapter.name, partial(self._choose, place)), None, size / 2
            )
            quads.sprite(f"chapter-{chapter.theme}", x, y, size, WHITE if is_open else rgb(0x6B6880))
            if not is_open:
                quads.sprite("lock", x, y, 36)
            self.ui.pill(f"{place + 1}  {chapter.name}", x, y + size / 2 + 16, GOLD if place == self._chapter else INK)

    def _choose(self, chapter: int) -> None:
        self._chapter, self.ui.focus = chapter, 0

    def _compose_levels(self, shelf: Rect) -> None:
        chapter, is_open = campaign().spec.chapters[self._chapter], self._progress.is_chapter_open(self._chapter)
        head, cards = shelf.cut_top(40, GAP)
        story = head.cut_left(self.canvas.text(chapter.name, head, LARGE + 4, face="title"), 2 * GAP)[1]
        self.canvas.text(chapter.story if is_open else self._lock_words(), story, BODY, MUTED)
        entries = campaign().in_chapter(self._chapter)
        for entry, card in zip(entries, cards.columns(len(entries), 1.25 * GAP), strict=True):
            self._compose_card(entry, card, self._progress.is_open(entry), self._progress.stars[entry.board])

    def _lock_words(self) -> str:
        if self._progress.is_chapter_open(self._chapter):
            return "Finish either of the two levels before this one."
        return f"Opens at {stars_to_open(self._chapter)} stars, or with five levels of the chapter before."

    def _compose_card(self, entry: Entry, card: Rect, is_open: bool, stars: int) -> None:
        canvas, board = self.canvas, entry.board
        play = (
            partial(self.window.go.open, entry.stage, board)
            if is_open
            else partial(self.window.tell, self._lock_words())
        )
        self.ui.add(Control(card, board.level, play))
        number, name, marks, best = card.inset(GAP / 2, GAP).rows(4)
        canvas.text(board.level, number, LARGE, INK if is_open else MUTED, "center", "bold")
        canvas.text(board.name, name, SMALL, INK if is_open else MUTED, "center")
        if not is_open:
            canvas.quads.sprite("lock", marks.centre[0], marks.bottom, 30, MUTED)
            return
        self.ui.stars(marks, stars, 26)
        result = self.store.tables.best(board, self.store.player)
        words = "In progress" if self._is_saved[board] else f"Best {result.score:,}" if result else "New"
        canvas.text(words, best, SMALL, GOLD if self._is_saved[board] else MUTED, "center")
