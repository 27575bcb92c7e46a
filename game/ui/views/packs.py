"""Level packs from the player's data folder."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.errors import ClewError
from game.formats.fingerprints import known_fingerprint, remember
from game.formats.level_files import LevelFile
from game.formats.packs import Pack, packs_folder
from game.play.background import Job
from game.play.modes.packs import Packs
from game.play.tables import Tables
from game.ui.controls import Control
from game.ui.rect import Rect
from game.ui.theme import DANGER, GAP, MUTED, SMALL
from game.ui.views.dialogs import NoticeView
from game.ui.views.screen import Screen


def _problem_with(file: LevelFile) -> str:
    try:
        stage = file.stage()
        remember(file, stage.fingerprint)
        stage.proven()
    except ClewError as error:
        return str(error)
    return ""


class PacksView(Screen):
    _place = 0

    def on_show_view(self) -> None:
        super().on_show_view()
        with suppress(OSError):  # the folder is only a help to authors
            packs_folder(self.store.folder).mkdir(parents=True, exist_ok=True)
        self._packs = Packs(self.store).installed()
        # A level's table, and some faults, are known only once it is built, so those on the screen are, one at a time.
        self._problems = {path: why for pack in self._packs for path, why in pack.broken.items()}
        self._listed: list[LevelFile] = []
        self._trial: tuple[Path, Job[str]] | None = None

    def tick(self, seconds: float) -> None:
        if self._trial and self._trial[1].is_done:
            self._problems[self._trial[0]] = self._trial[1].result()
            self._trial, self.window.is_stale = None, True
        untried = (file for file in self._listed if file.path not in self._problems)
        if not self._trial and (file := next(untried, None)):
            self._trial = file.path, Job(partial(_problem_with, file))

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
        canvas, tables, player = self.canvas, Tables.of(self.store), self.store.player
        files = {file.path: file for file in pack.files}
        rows = self.paged(pack.in_order([*files, *pack.broken]), body)
        self._listed = [files[path] for path, _ in rows if path in files]
        for path, row in rows:
            details, words = row.inset(2 * GAP, 0).cut_right(230)
            if not (problem := self._problems.get(path)):
                file = files[path]
                self.ui.add(
                    Control(row, file.name, partial(self.window.go.play, partial(Packs(self.store).play, file)))
                )
                canvas.text(file.name, words)
                table = Packs.table(known_fingerprint(file) or "")
                self.ui.stars(details.cut_right(70)[0], tables.stars(table, player))
                if best := tables.best(table, player):
                    canvas.text(f"Best {best.score:,}", details.cut_left(140)[0], SMALL, MUTED, "right")
            else:
                self.ui.add(Control(row, path.name, partial(self._explain, problem)))
                canvas.text(path.name, words, colour=MUTED)
                canvas.text("Can't be played: see why", details, SMALL, DANGER, "right")
        self.pager()

    def _explain(self, problem: str) -> None:
        self.show(NoticeView(self, "This level can't be played", problem))
