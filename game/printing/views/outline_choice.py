"""Choosing what the mazes fill: an outline by its picture, a name, or a picture from a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from game.graphics.rect import Rect
from game.graphics.theme import GAP, GOLD, INK, MUTED, ROW, SMALL, THREAD
from game.language import tr
from game.maze.outlines import OUTLINES, outline
from game.printing.form.outlines import masks_for, title_of
from game.printing.form.typed_input import typed_path
from game.printing.lettering import MAX_LETTERS
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import RADIUS, Control
from game.storage.print_settings import LONGEST_PATH, Outline

_COLUMNS = 8
_SAMPLES = "heart", "star", "fish", "cat"  # The thumbnail for a mixture shows these.
_THUMBNAIL = 160  # pixels a side


def _thumbnail(choice: Outline) -> Image.Image:
    if choice.kind == "plain":
        flags = np.ones((3, 4), bool)
    elif choice.kind == "mixed":
        parts = [Image.fromarray(outline(name)).resize((_THUMBNAIL, _THUMBNAIL)) for name in _SAMPLES]
        first, second, third, fourth = (np.pad(np.asarray(part), 10) for part in parts)
        flags = np.block([[first, second], [third, fourth]])
    else:
        flags = outline(choice.value)
    scale = _THUMBNAIL / max(flags.shape)
    size = round(flags.shape[1] * scale), round(flags.shape[0] * scale)
    image = Image.new("RGBA", size, tuple(round(255 * part) for part in GOLD))
    image.putalpha(Image.fromarray(flags).convert("L").resize(size, Image.Resampling.LANCZOS))
    return image


def take_picture(view: Screen, path: Path, accept: Callable[[Outline], object]) -> None:
    """The picture is read before it is accepted, so an unusable one leaves the previous choice as it was."""
    choice = Outline(kind="picture", value=str(path.absolute()))
    view.show(LoadingView(view, partial(masks_for, choice), lambda _: accept(choice)))


class OutlineChoiceView(Screen):
    def __init__(self, parent: Screen, chosen: Outline, can_mix: bool, accept: Callable[[Outline], object]) -> None:
        super().__init__(parent.window, parent)
        self._chosen, self._accept = chosen, accept
        choices = [Outline(), *(Outline(kind="built-in", value=name) for name in OUTLINES)]
        if can_mix:
            choices.insert(1, Outline(kind="mixed"))
        self._thumbnails = {choice: self.window.graphics.upload(_thumbnail(choice)) for choice in choices}
        self.ui.focus = choices.index(chosen) if chosen in choices else len(choices) + (chosen.kind == "picture")

    def _choose(self, choice: Outline) -> None:
        self._accept(choice)
        self.back()

    def _take_words(self, words: str) -> None:
        choice = Outline(kind="words", value=words) if words else Outline()
        masks_for(choice)  # This raises an error if a letter can't be drawn.
        self._choose(choice)

    def _take_path(self, text: str) -> None:
        take_picture(self, typed_path(text), self._choose)

    def take_files(self, paths: list[str]) -> None:
        if paths:
            take_picture(self, Path(paths[0]), self._choose)

    def _last(self, kind: str) -> str:
        return self._chosen.value if self._chosen.kind == kind else ""

    def compose(self) -> None:
        canvas, ui = self.canvas, self.ui
        body, _ = self.frame(tr("Outline"), 900, 660)
        note, body = body.cut_bottom(20, GAP / 2)
        buttons, body = body.cut_bottom(ROW, 1.5 * GAP)
        tiles = body.grid(_COLUMNS, -(-len(self._thumbnails) // _COLUMNS), GAP)
        spots: list[Rect] = []
        for choice, tile in zip(self._thumbnails, tiles, strict=False):
            ui.add(Control(tile, title_of(choice), partial(self._choose, choice)))
            if choice == self._chosen:
                canvas.quads.box(tile.inset(2), THREAD, RADIUS, 2)
                canvas.quads.sprite("check", tile.right - 14, tile.y + 14, 16, INK)
            caption, spot = tile.inset(GAP / 2, GAP / 2).cut_bottom(20)
            canvas.text(title_of(choice), caption, SMALL, INK, "center")
            spots.append(spot.inset(GAP, GAP / 2))

        words, picture = buttons.columns(2, GAP)
        type_words = ask_for_text(self, tr("A name or a number"), self._last("words"), MAX_LETTERS, self._take_words)
        ui.button(words, tr("A name or a number"), type_words, "pencil")
        type_path = ask_for_text(self, tr("The picture's path"), self._last("picture"), LONGEST_PATH, self._take_path)
        ui.button(picture, tr("A picture of your own"), type_path, "folder")
        canvas.text(tr("You can also drop a picture on this window."), note, SMALL, MUTED, "right")
        self.back_button()

        for texture, spot in zip(self._thumbnails.values(), spots, strict=True):
            scale = min(spot.width / texture.width, spot.height / texture.height)
            canvas.picture(texture, spot.centred(texture.width * scale, texture.height * scale), spot)
