"""The preview of one page, which is rendered on a worker thread."""

from arcade.gl import Texture2D

from game.errors import ClewError
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, NIGHT
from game.language import tr
from game.play.background import SearchWorker
from game.printing.form.model import PrintForm
from game.printing.form.renderer import PreviewPage
from game.shell.widgets.controls import Controls
from game.shell.window import GameWindow


class PagePreview:
    def __init__(self, window: GameWindow, desk: PrintForm) -> None:
        self._window, self._desk = window, desk
        self._work = SearchWorker[PreviewPage]()
        self._texture: Texture2D | None = None
        self._asked: tuple[object, ...] = ()
        self._is_waiting = False
        self.glimpse: PreviewPage | None = None
        self.problem = ""
        self.wanted_page: int | None = None  # None means the first page that has a maze.

    @property
    def pages(self) -> int:
        return self.glimpse.pages if self.glimpse else 1

    @property
    def page(self) -> int:
        if self.wanted_page is None:
            return self.glimpse.page if self.glimpse else 0
        return min(self.wanted_page, self.pages - 1)

    def stop(self) -> None:
        self._work.stop()
        self._asked = ()

    def tick(self) -> None:
        if not self._is_waiting:
            return
        try:
            if not (glimpse := self._work.answer):
                return
            self.glimpse, self.problem = glimpse, ""
            self._texture = self._window.graphics.upload(glimpse.image)
            self._desk.learn(glimpse.limits)
        except ClewError as error:
            self.glimpse, self._texture, self.problem = None, None, str(error)
        self._is_waiting, self._window.is_stale = False, True

    def compose(self, ui: Controls, rect: Rect) -> None:
        """Draw the preview, and ask for a new one whenever the choices, the page or the size have changed."""
        canvas, press, room = self._window.easel, self._desk.press, rect.inset(GAP)
        page = self.wanted_page
        pixels = max(1, round(room.width * canvas.scale)), max(1, round(room.height * canvas.scale))
        if (wanted := (press, page, pixels)) != self._asked:
            self._asked, self._is_waiting = wanted, True
            self._work.ask(lambda: [press.glimpse(page, pixels)])

        canvas.quads.box(rect, NIGHT, 9)
        if texture := self._texture:
            scale = min(room.width / texture.width, room.height / texture.height)
            canvas.picture(texture, room.centred(texture.width * scale, texture.height * scale), rect)
        if self._is_waiting:
            ui.pill(tr("Drawing…"), *rect.centre)
        else:
            canvas.paragraph(self.problem, room.centred(340, 160), BODY, DANGER, "center")
