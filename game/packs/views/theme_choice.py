"""Choosing a theme by its picture."""

from collections.abc import Callable
from functools import partial

from game.formats.stage import THEME_NAMES
from game.graphics.theme import BODY, GAP, GOLD, INK, ROW
from game.language import tr
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.shell.words import theme_title


class ThemeChoiceView(Screen):
    """If `follow_pack` is given, the level can also be set to use its pack's theme."""

    def __init__(
        self, parent: Screen, current: str | None, accept: Callable[[str], object], follow_pack: Callback | None = None
    ) -> None:
        super().__init__(parent.window, parent)
        self._current, self._accept, self._follow_pack = current, accept, follow_pack
        self.ui.focus = THEME_NAMES.index(current) if current in THEME_NAMES else len(THEME_NAMES)

    def _do(self, callback: Callback) -> None:
        self.back()
        callback()

    def compose(self) -> None:
        body, _ = self.frame(tr("Choose a theme"), 640, 450 if self._follow_pack else 400)
        last, tiles = body.cut_bottom(ROW, GAP) if self._follow_pack else (body, body)
        for theme, tile in zip(THEME_NAMES, tiles.grid(4, -(-len(THEME_NAMES) // 4), GAP), strict=False):
            self.ui.add(Control(tile, theme_title(theme), partial(self._do, partial(self._accept, theme))))
            words, picture = tile.inset(GAP).cut_bottom(26)
            self.canvas.quads.sprite(f"chapter-{theme}", *picture.centre, min(picture.width, picture.height))
            self.canvas.text(theme_title(theme), words, BODY, GOLD if theme == self._current else INK, "center")
            if theme == self._current:
                self.canvas.quads.sprite("check", tile.right - 2 * GAP, tile.y + 2 * GAP, 18, GOLD)
        if follow_pack := self._follow_pack:
            self.ui.toggle(last, tr("The same as the pack"), self._current is None, lambda _: self._do(follow_pack))
        self.back_button()
