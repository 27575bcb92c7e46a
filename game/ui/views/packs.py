"""Level packs from the player's data folder."""

from functools import partial

from game.storage.packs import Entry, Pack, packs_folder, user_packs
from game.ui.controls import Control
from game.ui.rect import Rect
from game.ui.theme import DANGER, GAP, MUTED, SMALL
from game.ui.views.dialogs import NoticeView
from game.ui.views.screen import Screen


class PacksView(Screen):
    _place = 0

    def on_show_view(self) -> None:
        super().on_show_view()
        self._packs = user_packs(self.store.folder)

    def _choose(self, place: int) -> None:
        self._place, self.page = place, 0

    def compose(self) -> None:
        body, beside = self.frame("Level packs")
        if self._packs:
            places = range(len(self._packs))
            pack = self._packs[self._place % len(places)]
            self.ui.choice(
                beside.cut_right(340)[0], "", self._place % len(places), places, self._choose, lambda _: pack.name
            )
            self._compose_levels(pack, body)
        else:
            self.remark(f"A pack is a folder of .toml levels. Put yours in {packs_folder(self.store.folder)}", body)
        self.back_button()

    def _compose_levels(self, pack: Pack, body: Rect) -> None:
        canvas, tables, player = self.canvas, self.store.tables, self.store.player
        rows: list[Entry | tuple[str, str]] = [*pack.entries, *((path.name, why) for path, why in pack.broken.items())]
        for item, row in self.paged(rows, body):
            details, words = row.inset(2 * GAP, 0).cut_right(230)
            if isinstance(item, Entry):
                self.ui.add(Control(row, item.board.name, partial(self.window.go.open, item.stage, item.board)))
                canvas.text(item.board.name, words)
                self.ui.stars(details.cut_right(70)[0], tables.stars(item.board, player))
                if best := tables.best(item.board, player):
                    canvas.text(f"Best {best.score:,}", details.cut_left(140)[0], SMALL, MUTED, "right")
            else:
                self.ui.add(Control(row, item[0], partial(self._explain, item[1])))
                canvas.text(item[0], words, colour=MUTED)
                canvas.text("Can't be read: see why", details, SMALL, DANGER, "right")
        self.pager()

    def _explain(self, problem: str) -> None:
        self.show(NoticeView(self, "This level can't be read", problem))
