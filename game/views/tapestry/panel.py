"""A tapestry on its rod. A fresh patch is held up and embroidered, then sewn into its place, and the frieze grows."""

from collections.abc import Callable
from typing import NamedTuple

from PIL.Image import Image

from game.graphics.rect import Rect
from game.graphics.theme import BLACK, BODY, GAP, GOLD, INK, MUTED, SMALL, faded, rgb
from game.language import tr
from game.looks.easing import eased
from game.play.background import Job
from game.play.tapestry import Tapestry
from game.shell.window import GameWindow
from game.views.tapestry.embroidery import Embroidery
from game.views.tapestry.layout import FRINGE, PATCH, ClothLayout
from game.views.tapestry.weaving import weave_cloth, weave_patch

# The seconds at which each part of the animation ends.
_LOWERED, _LIFTED, _EMBROIDERED, _ADMIRED, _PLACED, _WOVEN = 0.5, 0.9, 2.4, 2.75, 3.2, 3.9
_STITCH_SOUND_GAP = 0.2  # seconds
_ROD, _LARGEST_STITCH = 5, 6  # the room for the rod, in stitches; and the most units that a stitch may take
_WOOD, _WOOD_LIGHT = rgb(0x6B4426), rgb(0xA9733F)


class _Weave(NamedTuple):
    tapestry: Tapestry
    threads: dict[int, Embroidery]  # by patch
    pictures: list[Image]  # the cloth; and with a fresh patch, the cloth as it was before, and that patch


def _weave(read: Callable[[], Tapestry]) -> _Weave:
    tapestry = read()
    threads = {place: Embroidery(patch) for place, patch in enumerate(tapestry.patches) if patch.stars}
    pictures = [weave_cloth(tapestry, tapestry.stitched)]
    if tapestry.fresh is not None:
        fresh = tapestry.patches[tapestry.fresh]
        before = weave_cloth(tapestry, tapestry.stitched - 1) if tapestry.has_grown else pictures[0]
        pictures += [before, weave_patch(fresh, tapestry.theme)]
    return _Weave(tapestry, threads, pictures)


class TapestryPanel:
    def __init__(self, window: GameWindow, read: Callable[[], Tapestry]) -> None:
        """`read` may be slow, so it is called on another thread."""
        self._window, self._canvas = window, window.ui_canvas
        self._job = Job(lambda: _weave(read))
        self._weave: _Weave | None = None
        self._time = _WOVEN if window.settings.reduced_motion else 0.0

    @property
    def tapestry(self) -> Tapestry | None:
        return self._weave.tapestry if self._weave else None

    @property
    def is_animating(self) -> bool:
        return not self._weave or self._time < _WOVEN

    def skip(self) -> None:
        self._time = _WOVEN

    def tick(self, seconds: float) -> None:
        if self._weave:
            self._advance(seconds, self._weave.tapestry)
        elif self._job.is_done:
            self._weave = self._job.result()
            self._textures = [self._window.graphics.upload(picture) for picture in self._weave.pictures]
            if self._weave.tapestry.fresh is None:
                self.skip()

    def _advance(self, seconds: float, tapestry: Tapestry) -> None:
        before, self._time = self._time, self._time + seconds
        if _LIFTED < self._time < _EMBROIDERED and before // _STITCH_SOUND_GAP < self._time // _STITCH_SOUND_GAP:
            self._window.audio.play("stitch")
        if before < _PLACED <= self._time:
            is_last = tapestry.is_complete and tapestry.has_grown and len(tapestry.patches) > 1
            self._window.audio.play("tapestry-complete" if is_last else "patch")

    def compose(self, area: Rect) -> None:
        if not self._weave:
            return
        canvas, tapestry = self._canvas, self._weave.tapestry
        layout, room = ClothLayout(len(tapestry.patches)), area.cut_bottom(24)[1]
        length = layout.height + FRINGE
        scale = min(room.width / (layout.width + 2 * _ROD), room.height / (length + _ROD), _LARGEST_STITCH)
        cloth = room.centred(layout.width * scale, (length + _ROD) * scale).cut_top(_ROD * scale)[1]
        cloth = cloth._replace(y=cloth.y - cloth.bottom * (1 - eased(self._time, 0, _LOWERED)))
        slots = [Rect(cloth.x + s.x * scale, cloth.y + s.y * scale, PATCH * scale, PATCH * scale) for s in layout.slots]
        self._compose_rod(cloth, scale)
        woven = eased(self._time, _PLACED, _WOVEN)
        if woven < 1:
            canvas.picture(self._textures[1], cloth, cloth)
        canvas.picture(self._textures[0], cloth, cloth.cut_left(cloth.width * woven)[0])
        for place, slot in enumerate(slots):
            if place not in self._weave.threads:
                canvas.quads.sprite("clew", *slot.centre, slot.width * 0.34, faded(BLACK, 0.22))
            elif place != tapestry.fresh:
                self._weave.threads[place].draw(canvas.quads, slot)
        if tapestry.fresh is not None:
            self._compose_fresh_patch(self._weave.threads[tapestry.fresh], cloth, slots[tapestry.fresh])
        if len(tapestry.patches) > 1 and self._time >= _PLACED:
            self._compose_count(tapestry, Rect(area.x, cloth.bottom + GAP / 2, area.width, 22))

    def _compose_rod(self, cloth: Rect, scale: float) -> None:
        quads, y = self._canvas.quads, cloth.y - 2.6 * scale
        left, right = cloth.x - 3 * scale, cloth.right + 3 * scale
        quads.line((left, y), (right, y), 2.4 * scale, _WOOD)
        quads.line((left, y - 0.5 * scale), (right, y - 0.5 * scale), 0.7 * scale, _WOOD_LIGHT)
        for x in (left, right):
            quads.disc(x, y, 2 * scale, GOLD)
        for loop in cloth.inset(2 * scale, 0).columns(7):
            quads.box(Rect.around(loop.centre[0], y + 0.6 * scale, 1.1 * scale, 5 * scale), GOLD, 0.55 * scale)

    def _compose_fresh_patch(self, thread: Embroidery, cloth: Rect, slot: Rect) -> None:
        canvas, time = self._canvas, self._time
        if time < _LOWERED:
            return
        lift = eased(time, _LOWERED, _LIFTED) - eased(time, _ADMIRED, _PLACED)
        held = cloth.centred(cloth.width * 0.8, cloth.width * 0.8)
        patch = Rect(*(low + (high - low) * lift for low, high in zip(slot, held, strict=True)))
        canvas.quads.box(patch.inset(-lift * GAP)._replace(y=patch.y + lift * 2), faded(BLACK, 0.45 * lift), GAP)
        canvas.picture(self._textures[2], patch, patch)
        thread.draw(canvas.quads, patch, max(0.0, min(1.0, (time - _LIFTED) / (_EMBROIDERED - _LIFTED))))
        if _PLACED < time < _WOVEN:
            spread = eased(time, _PLACED - 0.3, _WOVEN)
            canvas.quads.box(slot.inset(-2 * GAP * spread), faded(GOLD, 1 - spread), GAP, 4)
            for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                reach = slot.width / 2 + 4 * GAP * spread
                x, y = slot.centre[0] + across * reach, slot.centre[1] + down * reach
                canvas.quads.sprite("spark", x, y, 40 * (1 - spread), INK, 2 * spread)

    def _compose_count(self, tapestry: Tapestry, row: Rect) -> None:
        if tapestry.is_complete:
            self._canvas.text(tr("The tapestry is complete!"), row, BODY, GOLD, "center", "bold")
        else:
            words = tr("Patches: {stitched} of {all}", stitched=tapestry.stitched, all=len(tapestry.patches))
            self._canvas.text(words, row, SMALL, MUTED, "center")
