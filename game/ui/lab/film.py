"""An animation, taken from the screen a frame at a time and saved as a GIF."""

import io
from pathlib import Path

from arcade import ArcadeContext
from PIL import Image

from game.play.background import Job
from game.storage.exports import export_file
from game.ui.rect import Rect

FRAMES = 80
_WIDEST = 640
_FRAME_MILLIS, _LAST_MILLIS = 80, 2000


class Film:
    def __init__(self) -> None:
        self._frames: list[Image.Image] = []
        self._encoded = 0
        self.saving: Job[Path] | None = None  # starts with the last frame

    @property
    def taken(self) -> int:
        return len(self._frames)

    @property
    def progress(self) -> float:
        return (self.taken + self._encoded) / (2 * FRAMES)

    def take(self, ctx: ArcadeContext, pixels: Rect) -> None:
        size = int(pixels.width), int(pixels.height)
        data = ctx.screen.read(viewport=(int(pixels.x), int(ctx.window.height - pixels.bottom), *size), components=4)
        frame = Image.frombytes("RGBA", size, data).convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        frame.thumbnail((_WIDEST, _WIDEST))
        self._frames.append(frame.resize(self._frames[0].size) if self._frames else frame)
        if self.taken == FRAMES:
            self.saving = Job(self._save)

    def _save(self) -> Path:
        frames = []
        for frame in self._frames:
            frames.append(frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
            self._encoded += 1
        data, durations = io.BytesIO(), [_FRAME_MILLIS] * (len(frames) - 1) + [_LAST_MILLIS]
        frames[0].save(data, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
        return export_file("clew-lab", ".gif", data.getvalue())
