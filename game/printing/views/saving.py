"""The screens that make the PDF, which can be cancelled, and then open it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.errors import ClewError
from game.graphics.theme import BODY, GAP, HEADING, MUTED, ROW, SMALL
from game.language import tr
from game.play.background import SearchWorker
from game.printing.form.renderer import COVER_ENDING, PrintRenderer, RenderedFiles
from game.shell.dialogs.folders import open_folder
from game.shell.dialogs.questions import NoticeView
from game.shell.platform.file_manager import open_pdf
from game.shell.screen import Screen


class SavingView(Screen):
    """The worker only makes the bytes and this view writes them, so a cancelled job can never write a file."""

    backdrop_moves = False  # This leaves the processor to the worker.

    def __init__(self, parent: Screen, renderer: PrintRenderer) -> None:
        super().__init__(parent.window, parent)
        self._renderer, self._share = renderer, 0.0
        self.work = SearchWorker[RenderedFiles]()
        self.work.ask(self._print)

    def _print(self) -> Iterator[RenderedFiles]:
        yield self._renderer.run(self._report)

    def _report(self, share: float) -> None:
        self._share = share

    @property
    def frame_gap(self) -> float:
        return 1 / 15

    def on_hide_view(self) -> None:
        self.work.stop()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        """Ignore dropped files, because opening one would cancel the work."""

    def tick(self, seconds: float) -> None:
        assert self.parent
        try:
            if finished := self.work.answer:
                self.show(ReadyView(self.parent, finished.save()))
        except ClewError as error:
            self.show(NoticeView(self.parent, tr("That didn't work"), str(error)))

    def compose(self) -> None:
        inside = self.ui.panel(self.canvas.area.centred(520, 210))
        head, body = inside.cut_top(ROW, GAP)
        buttons, body = body.cut_bottom(ROW, GAP)
        self.canvas.text(tr("Making your pages"), head, HEADING, face="title")
        self.canvas.text(f"{self._share:.0%}", head, BODY, MUTED, "right")
        self.ui.progress(body.centred(body.width, 8), self._share)
        # Enter pressed twice on Save must not land on Cancel.
        self.ui.focus = self.ui.focus if self.age > 0.5 else None
        self.ui.button(buttons.columns(2, GAP)[1], tr("Cancel"), self.back)


class ReadyView(Screen):
    """Opens the first of the saved files. The second, if there is one, is the answer key or the cover."""

    def __init__(self, parent: Screen, paths: list[Path]) -> None:
        super().__init__(parent.window, parent)
        self.paths = paths
        self._open(paths[0])

    def _open(self, path: Path) -> None:
        try:
            open_pdf(path)
        except ClewError as error:
            self.window.tell(str(error))

    def compose(self) -> None:
        canvas, ui, (first, *others) = self.canvas, self.ui, self.paths
        covers = [path for path in others if path.name.endswith(COVER_ENDING)]
        keys = [path for path in others if path not in covers]
        lines = [
            tr("The pages are saved as {name}", name=first.name),
            *(tr("The answer key is saved as {name}", name=key.name) for key in keys),
            *(tr("The cover is saved as {name}", name=cover.name) for cover in covers),
        ]
        folder = tr("Folder: {parent}", parent=first.parent)
        text_height = 1.35 * (
            BODY * sum(len(canvas.wrap(line, 660)) for line in lines) + SMALL * len(canvas.wrap(folder, 660, SMALL))
        )
        inside = ui.panel(canvas.area.centred(700, text_height + 2 * ROW + 10 * GAP))
        head, body = inside.cut_top(ROW, GAP)
        buttons, body = body.cut_bottom(ROW, GAP)
        canvas.text(tr("Ready to print"), head, HEADING, face="title")
        for line in lines:
            body = canvas.paragraph(line, body)
        canvas.paragraph(folder, body.cut_top(GAP)[1], SMALL, MUTED)

        actions = [(tr("Open the PDF"), partial(self._open, first))]
        actions += [(tr("Open the key"), partial(self._open, key)) for key in keys]
        actions += [(tr("Open the cover"), partial(self._open, cover)) for cover in covers]
        actions.append((tr("Open folder"), partial(open_folder, self, first)))
        *spots, last = buttons.columns(len(actions) + 1, GAP)
        ui.button(last, tr("Done"), self.back, is_primary=True)
        for spot, (label, callback) in zip(spots, actions, strict=True):
            ui.button(spot, label, callback)
