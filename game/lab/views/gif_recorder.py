"""Records the Lab's animation from the screen, a frame at a time, and saves it as a GIF."""

import io
from pathlib import Path

from arcade import ArcadeContext
from PIL import Image

from game.graphics.rect import Rect
from game.play.background import Job
from game.storage.exports import export_file

_EVERY_TICK_UP_TO = 200
_SAMPLES = 80  # A longer run is sampled in this many frames.
_WIDEST = 1080  # This is wide enough for the pseudocode to be read.
_USUAL_MILLIS = 12_000  # This is the length of the whole GIF.
_LONGEST_FRAME_MILLIS, _LAST_MILLIS = 600, 2500


class GifRecorder:
    def __init__(self, ticks: int) -> None:
        self._ticks = ticks
        self._length = ticks + 1 if ticks <= _EVERY_TICK_UP_TO else _SAMPLES
        self._frames: list[Image.Image] = []
        self.saving: Job[Path] | None = None  # This job starts once the last frame is captured.

    @property
    def tick(self) -> int:
        """The tick that the next frame should show."""
        return self._ticks * len(self._frames) // max(1, self._length - 1)

    @property
    def progress(self) -> float:
        return len(self._frames) / self._length

    def take(self, ctx: ArcadeContext, pixels: Rect) -> None:
        size = int(pixels.width), int(pixels.height)
        data = ctx.screen.read(viewport=(int(pixels.x), int(ctx.window.height - pixels.bottom), *size), components=4)
        frame = Image.frombytes("RGBA", size, data).convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        frame.thumbnail((_WIDEST, _WIDEST))
        if self._frames:  # The window may have been resized since the first frame.
            frame = frame.resize(self._frames[0].size)
        self._frames.append(frame.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
        if len(self._frames) == self._length:
            self.saving = Job(self._save)

    def _save(self) -> Path:
        frames, millis = self._frames, min(_LONGEST_FRAME_MILLIS, _USUAL_MILLIS // self._length)
        data, durations = io.BytesIO(), [millis] * (len(frames) - 1) + [_LAST_MILLIS]
        frames[0].save(data, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
        return export_file("clew-lab", ".gif", data.getvalue())
