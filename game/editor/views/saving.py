"""Saves a level from the editor to its file, a new file or a pack, or copies its share code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.editor.document import EditorDocument, FileChangedError
from game.editor.opening import add_to_pack
from game.editor.views.pack_choice import PackChoiceView
from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.file_names import stem_from, unused_path
from game.formats.packs.pack import Pack
from game.formats.stage_words import shown_draft_name
from game.graphics.theme import BODY, DANGER, GAP, GOLD, MUTED, SMALL
from game.language import tr
from game.making.checks.verdict import BoardVerdict, Outcome
from game.shell.dialogs.folders import PathNoticeView, open_folder
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import NoticeView
from game.shell.dialogs.text_entry import TextEntryView
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.storage.drafts import MAX_NAME, UNNAMED
from game.storage.exports import exports_folder


def save_to_own_file(
    editor: Screen, document: EditorDocument, then: Callback | None = None, overwrite: bool = False
) -> None:
    def save() -> Path | FileChangedError:
        try:
            return document.save(overwrite=overwrite)
        except FileChangedError as clash:
            return clash

    def report(outcome: Path | FileChangedError) -> None:
        if isinstance(outcome, FileChangedError):
            replace = tr("Replace it"), partial(save_to_own_file, editor, document, then, True)
            words = tr("{outcome} To keep both, cancel, and save yours as a new level file.", outcome=outcome)
            editor.show(NoticeView(editor, tr("Replace the file?"), words, replace))
            return
        editor.show(editor)
        if then:
            then()
        editor.window.tell(tr("Saved in {name}.", name=outcome.name))

    editor.show(LoadingView(editor, save, report))


class SaveView(Screen):
    backdrop_moves = False

    def __init__(self, editor: Screen, document: EditorDocument, verdict: BoardVerdict | None) -> None:
        super().__init__(editor.window, editor)
        self._editor, self._document = editor, document
        self._cannot_be_won = verdict is not None and verdict.outcome in (Outcome.UNWINNABLE, Outcome.MISDRAWN)

    def _write(self, write: Callable[[], Path]) -> None:
        def report(path: Path) -> None:
            words = tr("The level is in {path}. From now on, Save writes to that file.", path=path)
            self.show(PathNoticeView(self._editor, tr("Saved"), words, path))

        self.show(LoadingView(self._editor, write, report))

    def _once_named(self, save: Callback) -> None:
        """Ask for a name before the first save, because the file is called after it."""
        document = self._document
        if document.path or document.words.name != UNNAMED:
            save()
            return

        def accept(name: str) -> None:
            if name != shown_draft_name(UNNAMED):
                document.set_details(None, name=name)
            save()

        self.show(TextEntryView(self, tr("Name your level"), shown_draft_name(UNNAMED), MAX_NAME, accept))

    def _save_as_new_file(self) -> None:
        document = self._document
        self._write(
            lambda: document.save(unused_path(exports_folder(), stem_from(document.words.name, "level"), ".toml"))
        )

    def _add_to(self, pack: Pack) -> None:
        self._write(partial(add_to_pack, self._document, pack))

    def _copy_code(self) -> None:
        if self._cannot_be_won:
            self.window.tell(tr("A friend couldn't play it yet. Make it winnable first."))
            return
        try:
            code = share_code.encode_drawn(self._document.board.level())
        except ClewError as error:
            self.window.tell(str(error))
            return
        self.window.set_clipboard_text(code)
        self.back()
        self.window.tell(tr("The code is copied. A friend can paste it into Enter a code."))

    def _save_options(self) -> list[tuple[str, str, Callback, str]]:
        """Return a label, a description, a callback and an icon for each way to save."""
        options: list[tuple[str, str, Callback, str]] = [
            (
                tr("Add to a pack"),
                tr("Play it under Level packs, with stars and scores."),
                partial(self._once_named, lambda: self.show(PackChoiceView(self._editor, self._add_to))),
                "plus",
            ),
            (
                tr("Save as a level file"),
                tr("A new file to keep, change by hand or send."),
                partial(self._once_named, self._save_as_new_file),
                "save",
            ),
            (tr("Copy its share code"), tr("A line of text that holds a small level."), self._copy_code, "copy"),
        ]
        if path := self._document.path:
            save = partial(save_to_own_file, self._editor, self._document)
            options.insert(0, (tr("Save"), tr("Into {name}, where it came from.", name=path.name), save, "check"))
            options.append((tr("Open folder"), str(path.parent), partial(open_folder, self, path), "folder"))
        return options

    def compose(self) -> None:
        canvas, options = self.canvas, self._save_options()
        body, _ = self.frame(tr("Save and share"), 560, 150 + 70 * len(options))
        note, body = body.cut_bottom(40, GAP)
        for (label, words, callback, icon), row in zip(options, body.rows(len(options), GAP), strict=True):
            self.ui.add(Control(row, label, callback))
            spot, lines = row.inset(2 * GAP, GAP).cut_left(30, 2 * GAP)
            first, second = lines.rows(2)
            canvas.quads.sprite(icon, *spot.centre, 28, GOLD)
            canvas.text(label, first, BODY, face="bold")
            canvas.text(words, second, SMALL, MUTED)
        if self._cannot_be_won:
            canvas.paragraph(
                tr("This level can't be won yet. You can save it, and mend it later."), note, SMALL, DANGER
            )
        else:
            canvas.paragraph(
                tr("Your draft is kept as you work, so nothing is lost if you don't save."), note, SMALL, MUTED
            )
        self.back_button()
