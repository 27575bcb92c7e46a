"""Getting a level out of the editor: into its file, a new file or a pack, or as a share code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import ClewError
from game.formats import share_code
from game.formats.file_names import stem_from, unused
from game.formats.packs import Pack
from game.making.verdict import Outcome, Verdict
from game.play.editing import add_to_pack
from game.play.workbench import FileChangedError, Workbench
from game.storage.exports import exports_folder
from game.ui.controls import Control, Deed
from game.ui.theme import BODY, DANGER, GAP, GOLD, MUTED, SMALL
from game.ui.views.dialogs import NoticeView
from game.ui.views.folders import PathNoticeView, open_folder
from game.ui.views.loading import LoadingView
from game.ui.views.pack_choice import PackChoiceView
from game.ui.views.screen import Screen


def save_to_own_file(editor: Screen, bench: Workbench, then: Deed | None = None, overwrite: bool = False) -> None:
    def save() -> Path | FileChangedError:
        try:
            return bench.save(overwrite=overwrite)
        except FileChangedError as clash:
            return clash

    def report(outcome: Path | FileChangedError) -> None:
        if isinstance(outcome, FileChangedError):
            replace = "Replace it", partial(save_to_own_file, editor, bench, then, True)
            words = f"{outcome} To keep both, cancel, and save yours as a new level file."
            editor.show(NoticeView(editor, "Replace the file?", words, replace))
            return
        editor.show(editor)
        if then:
            then()
        editor.window.tell(f"Saved in {outcome.name}.")

    editor.show(LoadingView(editor, save, report))


class SaveView(Screen):
    backdrop_moves = False

    def __init__(self, editor: Screen, bench: Workbench, verdict: Verdict | None) -> None:
        super().__init__(editor.window, editor)
        self._editor, self._bench = editor, bench
        self._is_unsound = verdict is not None and verdict.outcome in (Outcome.UNWINNABLE, Outcome.MISDRAWN)

    def _write(self, write: Callable[[], Path]) -> None:
        def report(path: Path) -> None:
            words = f"The level is in {path}. From now on, Save writes to that file."
            self.show(PathNoticeView(self._editor, "Saved", words, path))

        self.show(LoadingView(self._editor, write, report))

    def _save_as_new_file(self) -> None:
        bench = self._bench
        self._write(lambda: bench.save(unused(exports_folder(), stem_from(bench.words.name, "level"), ".toml")))

    def _add_to(self, pack: Pack) -> None:
        self._write(partial(add_to_pack, self._bench, pack))

    def _copy_code(self) -> None:
        if self._is_unsound:
            self.window.tell("A friend couldn't play it yet. Make it winnable first.")
            return
        try:
            code = share_code.encode_drawn(self._bench.board.level())
        except ClewError as error:
            self.window.tell(str(error))
            return
        self.window.set_clipboard_text(code)
        self.back()
        self.window.tell("The code is copied. A friend can paste it into Enter a code.")

    def _ways(self) -> list[tuple[str, str, Deed, str]]:
        """Each has a label, a sentence, a deed and an icon."""
        ways: list[tuple[str, str, Deed, str]] = [
            (
                "Add to a pack",
                "Play it under Level packs, with stars and scores.",
                lambda: self.show(PackChoiceView(self._editor, self._add_to)),
                "plus",
            ),
            ("Save as a level file", "A new file to keep, change by hand or send.", self._save_as_new_file, "save"),
            ("Copy its share code", "A line of text that holds a small level.", self._copy_code, "copy"),
        ]
        if path := self._bench.path:
            save = partial(save_to_own_file, self._editor, self._bench)
            ways.insert(0, ("Save", f"Into {path.name}, where it came from.", save, "check"))
            ways.append(("Open folder", str(path.parent), partial(open_folder, self, path), "folder"))
        return ways

    def compose(self) -> None:
        canvas, ways = self.canvas, self._ways()
        body, _ = self.frame("Save and share", 560, 150 + 70 * len(ways))
        note, body = body.cut_bottom(40, GAP)
        for (label, words, deed, icon), row in zip(ways, body.rows(len(ways), GAP), strict=True):
            self.ui.add(Control(row, label, deed))
            spot, lines = row.inset(2 * GAP, GAP).cut_left(30, 2 * GAP)
            first, second = lines.rows(2)
            canvas.quads.sprite(icon, *spot.centre, 28, GOLD)
            canvas.text(label, first, BODY, face="bold")
            canvas.text(words, second, SMALL, MUTED)
        if self._is_unsound:
            canvas.paragraph("This level can't be won yet. You can save it, and mend it later.", note, SMALL, DANGER)
        else:
            canvas.paragraph(
                "Your draft is kept as you work, so nothing is lost if you don't save.", note, SMALL, MUTED
            )
        self.back_button()
