"""Naming, ordering and theming a pack's levels. Each change is written at once."""

import math
from functools import partial
from pathlib import Path

from game.errors import ClewError
from game.formats.levels.level_files import LevelFile
from game.formats.packs import editing
from game.formats.packs.editing import LONGEST_NAME, checked_name, removed_from, set_pack_field
from game.formats.packs.pack import Pack, packs_folder, read_pack
from game.formats.stage import Stage
from game.formats.toml_editing import change_fields
from game.graphics.rect import Rect
from game.graphics.theme import DANGER, GAP, GOLD, INK, MUTED, ROW, SMALL, faded
from game.language import tr
from game.packs.background_checks import BackgroundChecks
from game.packs.views.removed import RemovedView
from game.packs.views.theme_choice import ThemeChoiceView
from game.shell.dialogs.folders import PathNoticeView, open_folder
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import NoticeView, ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control

_UP, _DOWN = -1, 1


def _rename_level(path: Path, name: str) -> None:
    change_fields(path, {"name": checked_name(name)})


class ArrangeView(Screen):
    def __init__(self, parent: Screen, pack: Pack, checks: BackgroundChecks) -> None:
        super().__init__(parent.window, parent)
        self._pack, self._checks = pack, checks
        self._listed: list[LevelFile] = []
        self._arrows: dict[tuple[Path, int], int] = {}  # These are the indexes of the controls that move each level.

    def on_show_view(self) -> None:
        super().on_show_view()
        self._read()

    def on_activate(self) -> None:
        """The files may have been changed in a text editor meanwhile."""
        self._read()

    def _read(self) -> None:
        try:
            self._pack = read_pack(self._pack.folder)
        except ClewError as error:
            self._pack = Pack(self._pack.folder)
            self.window.tell(str(error))
        self.window.is_stale = True

    def tick(self, seconds: float) -> None:
        self.window.is_stale |= self._checks.advance(self._listed)

    def _change(self, callback: Callback) -> bool:
        """Make a change to the pack's files, show any error, and return True if it worked."""
        try:
            callback()
        except ClewError as error:
            self.show(PathNoticeView(self, tr("That didn't work"), str(error), self._pack.folder))
            return False
        self._read()
        return True

    # The pack

    def _rename_pack(self, name: str) -> None:
        set_pack_field(self._pack, "name", checked_name(name))

    def _theme_pack(self) -> None:
        pack = self._pack
        self.show(
            ThemeChoiceView(
                self, pack.spec.theme, lambda theme: self._change(partial(set_pack_field, pack, "theme", theme))
            )
        )

    def _ask_to_remove_pack(self) -> None:
        def remove() -> None:
            if self._change(partial(editing.remove, self._pack.folder)):
                self.back()
                self.window.tell(tr("The pack is removed. You'll find it under Removed."))

        words = tr("{name} will wait under Removed, and its stars and saved games are kept.", name=self._pack.name)
        self.show(NoticeView(self, tr("Remove this pack?"), words, (tr("Remove"), remove)))

    # Its levels

    def _add(self, name: str) -> None:
        path = editing.add_blank_level(self._pack, name)
        self._read()
        self._turn_to(path)
        self._edit(path)

    def _edit(self, path: Path) -> None:
        if problem := self._pack.broken.get(path):
            self._explain(path, problem)
        elif file := next((file for file in self._pack.files if file.path == path), None):
            self.show(LoadingView(self, file.stage, partial(self._open_editor, path)))

    def _open_editor(self, path: Path, stage: Stage) -> None:
        self.show(self)  # Show this view first, so that the editor comes back to it.
        self.window.go.edit(stage, path)

    def _explain(self, path: Path, problem: str) -> None:
        self.show(PathNoticeView(self, tr("Mend this in a text editor"), problem, path))

    def _theme_level(self, file: LevelFile) -> None:
        def change(theme: str | None) -> None:
            self._change(partial(change_fields, file.path, {"theme": theme}))

        self.show(ThemeChoiceView(self, file.spec.theme, change, partial(change, None)))

    def _move(self, path: Path, way: int) -> None:
        """The focus follows the level, so that pressing again moves it further."""
        paths = self._pack.paths
        index = paths.index(path) + way
        if 0 <= index < len(paths) and self._change(partial(editing.swap_levels, self._pack, path, paths[index])):
            self._turn_to(path)
            self.ui.focus = self._arrows.get((path, way), self.ui.focus)

    def _turn_to(self, path: Path) -> None:
        for _ in self._pack.paths:  # There are never more pages than levels.
            self._recompose()
            if (path, _UP) in self._arrows:
                return
            self.turn_page(1)

    def _remove(self, path: Path, name: str) -> None:
        if self._change(partial(editing.remove, path)):
            self.window.tell(tr("{name} is removed. You'll find it under Removed.", name=name))

    def compose(self) -> None:
        body, beside = self.frame(tr("Edit pack"))
        buttons, body = body.cut_bottom(ROW, GAP / 2)
        self._compose_heading(beside)
        files = {file.path: file for file in self._pack.files}
        rows = self.paged(list(enumerate(self._pack.paths, 1)), body)
        self._listed, self._arrows = [files[path] for (_, path), _ in rows if path in files], {}
        for (number, path), row in rows:
            self._compose_row(number, path, files.get(path), row)
        if not rows:
            self.empty_message(tr("Draw the first level with New level, or add one from the editor."), body)
        self.pager()
        self._compose_buttons(buttons)
        self.back_button()

    def _compose_heading(self, rect: Rect) -> None:
        pack = self._pack
        theme, name = rect.cut_right(190, GAP / 2)
        rename = ask_for_text(self, tr("Name the pack"), pack.name, LONGEST_NAME, self._rename_pack)
        self.ui.button(name, pack.name, rename, "pencil")
        if not pack.spec.chapters:  # Chapters have themes of their own.
            self._theme_button(theme, tr("Pack's theme"), pack.spec.theme, self._theme_pack)
            self.canvas.text(tr("Pack's theme"), theme.cut_left(ROW, GAP)[1])

    def _theme_button(self, rect: Rect, label: str, theme: str, callback: Callback) -> None:
        self.ui.add(Control(rect, label, callback))
        self.canvas.quads.sprite(f"chapter-{theme}", *rect.cut_left(ROW)[0].centre, ROW - GAP)

    def _compose_row(self, number: int, path: Path, file: LevelFile | None, row: Rect) -> None:
        tools, row = row.cut_right(5 * ROW + 2 * GAP, GAP / 2)
        theme, up, down, edit, remove = (spot._replace(width=ROW) for spot in tools.columns(5, GAP / 2))
        counter, words = row.inset(1.5 * GAP, 0).cut_left(30)
        name, first_control = file.name if file else path.name, len(self.ui.all)
        if file:
            rename = ask_for_text(self, tr("Name the level"), name, LONGEST_NAME, partial(_rename_level, path))
            self.ui.add(Control(row, name, rename))
            self._theme_button(theme, tr("Theme"), file.theme, partial(self._theme_level, file))
        else:
            self.ui.add(Control(row, name, partial(self._edit, path)))
        self._compose_arrow(up, tr("Move up"), path, _UP, is_at_end=number == 1)
        self._compose_arrow(down, tr("Move down"), path, _DOWN, is_at_end=number == len(self._pack.paths))
        self.ui.icon(edit, "pencil", tr("Edit"), partial(self._edit, path))
        self.ui.icon(remove, "trash", tr("Remove"), partial(self._remove, path, name))

        aside, words = words.cut_right(110, GAP)
        self.canvas.text(str(number), counter, SMALL, MUTED)
        self.canvas.text(name, words)
        focus = self.ui.focus
        # An icon has the focus, so show its label.
        if focus is not None and first_control < focus < len(self.ui.all):
            self.canvas.text(self.ui.all[focus].label, aside, SMALL, GOLD, "right")
        elif focus == first_control and file:
            self.canvas.text(tr("Rename"), aside, SMALL, GOLD, "right")
        elif not file or self._checks.problem(file):
            self.canvas.text(tr("Can't be played"), aside, SMALL, DANGER, "right")

    def _compose_arrow(self, rect: Rect, label: str, path: Path, way: int, is_at_end: bool) -> None:
        self._arrows[path, way] = len(self.ui.all)
        self.ui.add(Control(rect, label, partial(self._move, path, way)))
        self.canvas.quads.sprite(
            "arrow", *rect.centre, 22, faded(INK, 0.25) if is_at_end else INK, angle=way * math.pi / 2
        )

    def _compose_buttons(self, rect: Rect) -> None:
        folder, size = self._pack.folder, SMALL + 1
        new, removed, show, remove = rect.columns(4, GAP)

        def removed_levels() -> list[Path]:
            return [path for path in removed_from(folder) if path.is_file()]

        self.ui.button(
            new,
            tr("New level"),
            ask_for_text(self, tr("Name the level"), "", LONGEST_NAME, self._add),
            "plus",
            size=size,
        )
        self.ui.button(removed, tr("Removed"), lambda: self.show(RemovedView(self, removed_levels)), "undo", size=size)
        self.ui.button(show, tr("Open folder"), partial(open_folder, self, folder), "folder", size=size)
        # Levels that lie loose in `packs` have no folder to remove, and a folder that is linked to lives elsewhere.
        if packs_folder(self.store.folder).resolve() in folder.parents:
            self.ui.button(remove, tr("Remove pack"), self._ask_to_remove_pack, "trash", size=size)
