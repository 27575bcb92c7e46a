"""Games in progress, attempts that were displaced, and mazes kept to play again."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from game.app.modes import MODES
from game.formats.stage_words import words_of
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, MUTED, SMALL
from game.language import listed, phrase, tr, tr_count
from game.looks import LOOKS
from game.maze.shapes import SHAPES
from game.play.background import Job
from game.play.counted_steps import steps_of_saves
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.shell.words import clock
from game.storage.journal.saved_attempt import SavedAttempt
from game.storage.stage_documents import StageDocument

_SAVES, _EARLIER, _KEPT = phrase("In progress"), phrase("Earlier attempts"), phrase("Kept mazes")
_WHEN_EMPTY = {
    _SAVES: phrase("A game that you leave unfinished waits here."),
    _EARLIER: phrase("When you start a level again, the attempt that you leave waits here."),
    _KEPT: phrase("Keep a maze from Custom, the pause menu or the Lab."),
}


class _Item(NamedTuple):
    document: StageDocument
    facts: str
    play: Callback


class SavedView(Screen):
    _tab = _SAVES
    _delete: Callable[[str], None]

    def on_show_view(self) -> None:
        super().on_show_view()
        saves, player = self.store.saves, self.store.player
        self._steps: dict[str, int] = {}
        self._counting: Job[dict[str, int]] | None = Job(
            partial(steps_of_saves, [*saves.current(player), *saves.earlier(player)])
        )
        self._choose(self._tab)

    def tick(self, seconds: float) -> None:
        if self._counting and self._counting.is_done:
            self._steps, self._counting = self._counting.result(), None
            self._choose(self._tab)
            self.window.is_stale = True

    def _choose(self, tab: str) -> None:
        store, self._tab = self.store, tab
        read: Callable[[str], _Item | None]
        if tab == _KEPT:
            self._names, read, self._delete = store.kept.names(), self._kept, store.kept.delete
        elif tab == _EARLIER:
            self._names = [save.id for save in store.saves.earlier(store.player)]
            read, self._delete = self._earlier, store.saves.delete
        else:
            self._names = [save.id for save in store.saves.current(store.player)]
            read, self._delete = self._save, store.saves.delete
        self._read = cache(read)  # only the rows on the page are ever opened, however many there are

    def _facts(self, save: SavedAttempt) -> str:
        facts = [tr_count("{count:,} step", "{count:,} steps", self._steps.get(save.id, save.progress.steps))]
        if not self.window.settings.relaxed:
            facts.append(clock(save.progress.millis))
        return f"{tr(MODES[save.table.mode].title)}  ·  {listed(facts)}"

    def _save(self, name: str) -> _Item | None:
        save = self.store.saves.read(name)
        if not save or not (document := save.document()):
            return None
        return _Item(document, self._facts(save), partial(self.window.go.resume, save.table))

    def _earlier(self, name: str) -> _Item | None:
        if not (item := self._save(name)):
            return None

        def bring_back() -> None:
            self.store.saves.bring_back(name)
            item.play()

        return item._replace(play=bring_back)

    def _kept(self, name: str) -> _Item | None:
        if not (maze := self.store.kept.read(name)):
            return None
        rules = listed(tr(LOOKS[rule].title) for rule in maze.level.mechanics if rule in LOOKS)
        shape = tr(SHAPES[maze.level.shape].title) if maze.level.shape in SHAPES else ""
        return _Item(maze, rules or shape, partial(self.window.go.open, maze.stage))

    def _ask_to_delete(self, name: str, item: _Item | None) -> None:
        if item:
            question = tr("{name} will be gone for good.", name=words_of(item.document).name)
        else:
            question = tr("It will be gone for good.")
        self.show(NoticeView(self, tr("Delete this?"), question, (tr("Delete"), partial(self._delete, name))))

    def compose(self) -> None:
        body, beside = self.frame(tr("Saved games"))
        self.ui.choice(beside.cut_right(240)[0], "", self._tab, list(_WHEN_EMPTY), self._choose, tr)
        for name, row in self.paged(self._names, body, 52):
            bin_spot, row = row.cut_right(row.height, GAP / 2)
            if item := self._read(name):
                self._compose_row(item, row)
            else:
                words = tr("This one can't be opened by this version of Clew.")
                self.canvas.text(words, row.inset(2 * GAP, 0), BODY, MUTED)
            self.ui.icon(bin_spot, "trash", tr("Delete"), partial(self._ask_to_delete, name, item))
        if not self._names:
            self.empty_message(tr(_WHEN_EMPTY[self._tab]), body)
        self.pager()
        self.back_button()

    def _compose_row(self, item: _Item, row: Rect) -> None:
        document, name = item.document, words_of(item.document).name
        self.ui.add(Control(row, name, item.play))
        icon, words = row.inset(GAP, 0).cut_left(40, 1.5 * GAP)
        self.canvas.quads.sprite(f"chapter-{document.theme}", *icon.centre, 40)
        details, words = words.cut_right(270, GAP)
        self.canvas.text(name, words)
        self.canvas.text(item.facts, details.inset(GAP, 0), SMALL, MUTED, "right")
