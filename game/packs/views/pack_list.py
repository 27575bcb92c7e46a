"""The list of level packs in the player's data folder."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.formats.levels.fingerprint_cache import known_fingerprint
from game.formats.levels.level_files import LevelFile
from game.formats.packs.editing import LONGEST_NAME, new_pack
from game.formats.packs.pack import Pack, packs_folder
from game.graphics.rect import Rect
from game.graphics.theme import DANGER, GAP, MUTED, ROW, SMALL
from game.language import tr
from game.packs.background_checks import BackgroundChecks
from game.packs.mode import PackMode
from game.packs.views.arrange import ArrangeView
from game.packs.views.install_and_export import export_pack
from game.packs.views.removed import RemovedView
from game.play.background import LatestJob
from game.play.tables import Tables
from game.shell.dialogs.folders import PathNoticeView, open_folder
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.shell.window import GameWindow
from game.storage.installed_packs import install_waiting_zips, removed_packs


class PacksView(Screen):
    def __init__(self, window: GameWindow, parent: Screen, at: Path | None = None) -> None:
        super().__init__(window, parent)
        self._home, self._chosen = packs_folder(self.store.folder), at
        self._checks, self._listed = BackgroundChecks(), list[LevelFile]()
        self._unzipping = LatestJob[dict[Path, str]]()
        self._refused: dict[Path, str] = {}

    def on_show_view(self) -> None:
        super().on_show_view()
        with suppress(OSError):  # The folder is only a convenience for authors.
            self._home.mkdir(parents=True, exist_ok=True)
        self.on_activate()

    def on_activate(self) -> None:
        """The player may be back from putting something in the folder."""
        self._read()
        self._unzipping.ask(partial(install_waiting_zips, self.store.folder))

    def _read(self) -> None:
        self._packs = PackMode(self.store).installed()
        self._packs += [Pack(path, broken={path: why}) for path, why in self._refused.items()]
        self._has_removed, self.window.is_stale = bool(removed_packs(self.store.folder)), True

    def tick(self, seconds: float) -> None:
        if (refused := self._unzipping.take()) is not None:
            self._refused = refused
            self._read()
        self.window.is_stale |= self._checks.advance(self._listed)

    @property
    def _pack(self) -> Pack | None:
        chosen = (pack for pack in self._packs if pack.folder == self._chosen)
        return next(chosen, self._packs[0] if self._packs else None)

    def _choose(self, folder: Path) -> None:
        self._chosen, self.page = folder.resolve() if folder.is_dir() else folder, 0

    def _step(self, index: int, by: int) -> None:
        self._choose(self._packs[(index + by) % len(self._packs)].folder)
        self.ui.focus = 0

    def _make(self, name: str) -> None:
        self._arrange(new_pack(self.store.folder, name))

    def _arrange(self, pack: Pack) -> None:
        self._choose(pack.folder)
        self.show(ArrangeView(self, pack, self._checks))

    def _title(self, pack: Pack) -> str:
        has_namesake = any(other is not pack and other.name == pack.name for other in self._packs)
        return f"{pack.name} ({pack.folder.name})" if has_namesake else pack.name

    def compose(self) -> None:
        body, beside = self.frame(tr("Level packs"))
        buttons, body = body.cut_bottom(ROW, GAP / 2)
        note, body = body.cut_bottom(24)
        if pack := self._pack:
            index, chooser = self._packs.index(pack), beside.cut_right(min(beside.width, 420))
            self.ui.stepper(chooser[0], "", self._title(pack), partial(self._step, index))
            self.canvas.text(
                tr("{number} of {total}", number=index + 1, total=len(self._packs)),
                chooser[1].inset(GAP, 0),
                SMALL,
                MUTED,
                "right",
            )
            self._compose_levels(pack, body)
        else:
            self.empty_message(tr("Make a pack of your own levels, or put a friend's in {home}", home=self._home), body)
        self.canvas.text(
            tr("To install a pack, drop its zip or its folder on this window."), note, SMALL, MUTED, "center"
        )
        self._compose_buttons(pack, buttons)
        self.back_button()

    def _compose_buttons(self, pack: Pack | None, rect: Rect) -> None:
        buttons: list[tuple[str, Callback, str]] = []
        if pack and pack.folder not in pack.broken:
            buttons.append((tr("Edit pack"), partial(self._arrange, pack), "pencil"))
            buttons.append((tr("Export zip"), partial(export_pack, self, pack), "save"))
        buttons.append((tr("New pack"), ask_for_text(self, tr("Name the pack"), "", LONGEST_NAME, self._make), "plus"))
        buttons.append((tr("Open folder"), partial(open_folder, self, self._home), "folder"))
        if self._has_removed:
            removed = partial(removed_packs, self.store.folder)
            buttons.append((tr("Removed"), lambda: self.show(RemovedView(self, removed, self._choose)), "undo"))
        for (label, callback, icon), spot in zip(buttons, rect.columns(len(buttons), GAP), strict=True):
            self.ui.button(spot, label, callback, icon, size=SMALL + 1)

    def _compose_levels(self, pack: Pack, body: Rect) -> None:
        files = {file.path: file for file in pack.files}
        rows = self.paged(pack.in_order([*files, *pack.broken]), body)
        self._listed = [files[path] for path, _ in rows if path in files]
        for path, row in rows:
            if problem := pack.broken.get(path) or self._checks.problem(files[path]):
                self._compose_problem(path, problem, row)
            else:
                self._compose_level(files[path], row)
        if not rows:
            self.empty_message(tr("This pack has no levels yet. Add one under Edit pack."), body)
        self.pager()

    def _compose_level(self, file: LevelFile, row: Rect) -> None:
        tables, player = Tables.of(self.store), self.store.player
        details, words = row.inset(2 * GAP, 0).cut_right(230)
        self.ui.add(Control(row, file.name, partial(self.window.go.play, partial(PackMode(self.store).play, file))))
        self.canvas.text(file.name, words)
        table = PackMode.table(known_fingerprint(file) or "")
        self.ui.stars(details.cut_right(70)[0], tables.stars(table, player))
        if best := tables.best(table, player):
            self.canvas.text(tr("Best {score:,}", score=best.score), details.cut_left(140)[0], SMALL, MUTED, "right")

    def _compose_problem(self, path: Path, problem: str, row: Rect) -> None:
        details, words = row.inset(2 * GAP, 0).cut_right(230)
        self.ui.add(
            Control(row, path.name, lambda: self.show(PathNoticeView(self, tr("This can't be played"), problem, path)))
        )
        self.canvas.text(path.name, words, colour=MUTED)
        self.canvas.text(tr("Can't be played: see why"), details, SMALL, DANGER, "right")
