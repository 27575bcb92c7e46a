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
    def __init__(self, window: GameWindow, model: PrintForm) -> None:
        self._window, self._model = window, model
        self._work = SearchWorker[PreviewPage]()
        self._texture: Texture2D | None = None
        self._asked: tuple[object, ...] = ()
        self._is_waiting = False
        self.rendered_page: PreviewPage | None = None
        self.problem = ""
        self.wanted_page: int | None = None  # None means the first page that has a maze.

    @property
    def pages(self) -> int:
        return self.rendered_page.pages if self.rendered_page else 1

    @property
    def page(self) -> int:
        if self.wanted_page is None:
            return self.rendered_page.page if self.rendered_page else 0
        return min(self.wanted_page, self.pages - 1)

    def stop(self) -> None:
        self._work.stop()
        self._asked = ()

    def tick(self) -> None:
        if not self._is_waiting:
            return
        try:
            if not (rendered_page := self._work.answer):
                return
            self.rendered_page, self.problem = rendered_page, ""
            self._texture = self._window.graphics.upload(rendered_page.image)
            self._model.set_limits(rendered_page.limits)
        except ClewError as error:
            self.rendered_page, self._texture, self.problem = None, None, str(error)
        self._is_waiting, self._window.is_stale = False, True

    def compose(self, ui: Controls, rect: Rect) -> None:
        """Draw the preview, and ask for a new one whenever the choices, the page or the size have changed."""
        canvas, renderer, room = self._window.ui_canvas, self._model.renderer, rect.inset(GAP)
        page = self.wanted_page
        pixels = max(1, round(room.width * canvas.scale)), max(1, round(room.height * canvas.scale))
        if (wanted := (renderer, page, pixels)) != self._asked:
            self._asked, self._is_waiting = wanted, True
            self._work.ask(lambda: [renderer.render_page(page, pixels)])

        canvas.quads.box(rect, NIGHT, 9)
        if texture := self._texture:
            scale = min(room.width / texture.width, room.height / texture.height)
            canvas.picture(texture, room.centred(texture.width * scale, texture.height * scale), rect)
        if self._is_waiting:
            ui.pill(tr("Drawing…"), *rect.centre)
        else:
            canvas.paragraph(self.problem, room.centred(340, 160), BODY, DANGER, "center")
