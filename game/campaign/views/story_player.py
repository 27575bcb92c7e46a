"""Plays a scene: it keeps the time, cues the sounds, and draws the stage between a pair of curtains."""

import json
import math
from functools import partial
from typing import NamedTuple

import numpy as np
from arcade.gl import Texture2D
from PIL import Image

from game.campaign.story.timeline import FEET, FLOOR, HEIGHT, PUPPET_TILE, WIDTH, Puppet, StoryScene, Strand, Wash
from game.graphics.camera import Lens
from game.graphics.paint_cache import AreaPainter, PaintCache
from game.graphics.quads import Quads, SpriteSheet
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, GAP, INK, NIGHT, SMALL, THREAD, THREAD_EDGE, faded, rgb
from game.looks.easing import smooth
from game.play.background import Job
from game.resources import ASSETS
from game.shell.window import GameWindow

_FOLDER = ASSETS / "story"
_STAGE = Rect(0, 0, WIDTH, HEIGHT)
_CURTAIN_SECONDS, _FOLDS = 0.6, 7
_VELVET, _VELVET_SHADE, _SHINE = rgb(0x5A1830), rgb(0x35101F), rgb(0xFF9A80)
_ROPE_WIDTH = 0.13
_COLUMNS = 4  # of a sheet


class _Pictures(NamedTuple):
    backdrops: dict[str, Image.Image]
    sheet: Image.Image
    tiles: dict[str, int]


def _read_pictures(scene: StoryScene) -> _Pictures:
    """Gather only this scene's puppets into a sheet, since one with all of them is slow to upload."""
    names = json.loads((_FOLDER / "puppets.json").read_bytes())[scene.name]
    sheet = Image.new("RGBA", (_COLUMNS * PUPPET_TILE, math.ceil(len(names) / _COLUMNS) * PUPPET_TILE))
    for tile, name in enumerate(names):
        row, column = divmod(tile, _COLUMNS)
        sheet.paste(Image.open(_FOLDER / "puppets" / f"{name}.webp"), (column * PUPPET_TILE, row * PUPPET_TILE))
    backdrops = {name: Image.open(_FOLDER / f"{name}.jpg").convert("RGBA") for name in scene.backdrops.values()}
    return _Pictures(backdrops, sheet, {name: tile for tile, name in enumerate(names)})


class StoryPlayer:
    def __init__(self, window: GameWindow, scene: StoryScene) -> None:
        """The pictures are read on a thread, and the curtains stay shut until they have come."""
        self._window, self.scene, self.time = window, scene, 0.0
        self._reading: Job[_Pictures] | None = None
        self._backdrops: dict[str, AreaPainter] = {}
        self._paint_cache = PaintCache(window.graphics)
        self._quads = window.ui_canvas.scratch

    @property
    def is_ready(self) -> bool:
        return bool(self._backdrops)

    @property
    def is_over(self) -> bool:
        return self.time >= self.scene.seconds

    @property
    def moment(self) -> float:
        """The time in the scene that is on show."""
        return self.scene.still_at(self.time) if self._window.settings.reduced_motion else self.time

    @property
    def frame_gap(self) -> float:
        return 0.1 if self._window.settings.reduced_motion else 0

    def tick(self, seconds: float) -> None:
        if not self.is_ready:
            self._load()
            return
        before = self.moment
        self.time += seconds
        # Only the latest sound is played, since a new still may pass over several.
        if cued := [moment for moment in self.scene.sounds if before < moment <= self.moment]:
            self._window.audio.play(self.scene.sounds[max(cued)])

    def _load(self) -> None:
        self._reading = self._reading or Job(lambda: _read_pictures(self.scene))
        if self._reading.is_done:
            graphics, pictures = self._window.graphics, self._reading.result()
            self._quads = Quads(graphics, SpriteSheet(graphics.upload(pictures.sheet), pictures.tiles, PUPPET_TILE))
            self._backdrops = {
                name: partial(self._paint_backdrop, graphics.upload(picture))
                for name, picture in pictures.backdrops.items()
            }
            self._reading = None

    def compose(self, area: Rect, how_to_skip: str) -> None:
        canvas = self._window.ui_canvas
        unit = min(area.width / self.scene.width, area.height / HEIGHT)
        stage = area.centred(WIDTH * unit, HEIGHT * unit)
        canvas.clear(area, NIGHT)
        canvas.paint(stage, self._draw)
        width = canvas.width_of(how_to_skip, SMALL) + 3 * GAP
        cue = Rect(stage.right - width - 0.5 * unit, area.y + 1.5 * GAP, width, 28)
        canvas.quads.box(cue, faded(NIGHT, 0.6), 14)
        canvas.text(how_to_skip, cue, SMALL, INK, "center")

    def _draw(self, pixels: Rect) -> None:
        time, pixel = self.moment, HEIGHT / pixels.height
        view = Rect.around(*_STAGE.centre, pixels.width * pixel, HEIGHT)
        self._window.graphics.aim(pixels)
        opened = 0.0
        if self.is_ready:
            backdrop = self._backdrops[self.scene.backdrop_at(time)]
            self._paint_cache.show(Lens(pixels, _STAGE.centre, 1 / pixel), backdrop)
            for part in self.scene.parts:
                if isinstance(part, Puppet):
                    self._draw_puppet(part, time)
                elif isinstance(part, Strand):
                    self._draw_strand(part, time)
                elif isinstance(part, Wash) and (alpha := part.values(time)["alpha"]) > 0:
                    self._quads.box(view.inset(-1), faded(part.colour, alpha))
            opened = min(time, self.scene.seconds - time) / _CURTAIN_SECONDS
        self._draw_curtains(view, smooth(max(0, min(1, opened))))
        self._quads.draw(view, pixel)

    def _paint_backdrop(self, texture: Texture2D, view: Rect, pixel: float) -> None:
        self._quads.picture(texture, _STAGE, view, pixel)

    def _draw_puppet(self, puppet: Puppet, time: float) -> None:
        values, sprite, (x, y) = puppet.values(time), puppet.sprite(time), puppet.place(time)
        size, light, alpha = values["size"], values["light"], values["alpha"]
        if not sprite or size <= 0 or alpha <= 0:
            return
        if values["shadow"]:
            shadow = Rect.around(x, max(y, FLOOR), size * 0.55, size * 0.09)
            self._quads.box(shadow, faded(BLACK, 0.22 * alpha * values["shadow"]), shadow.height / 2)
        red, green, blue, _ = puppet.tint
        colour = red * light, green * light, blue * light, alpha
        angle = math.radians(values["angle"])
        self._quads.sprite(sprite, x, y - FEET * size, size, colour, angle, flip=values["facing"] < 0)

    def _draw_strand(self, strand: Strand, time: float) -> None:
        values = strand.values(time)
        if values["alpha"] <= 0 or values["burnt"] >= 1:
            return
        start, end = np.array(strand.start.place(time)), np.array(strand.end.place(time))
        twists = 2 + int(math.dist(start, end) * (1 - values["burnt"]) / 0.2)
        shares = np.linspace(values["burnt"], 1, twists)
        points = start + (end - start) * shares[:, None]
        points[:, 1] += 4 * values["sag"] * shares * (1 - shares)
        self._quads.lines(points[:-1], points[1:], _ROPE_WIDTH + 0.07, THREAD_EDGE)
        self._quads.lines(points[:-1], points[1:], _ROPE_WIDTH, THREAD)
        slant = np.array([0.025, -0.03])
        self._quads.lines(points - slant, points + slant, 0.03, _SHINE)

    def _draw_curtains(self, view: Rect, opened: float) -> None:
        fold = (view.width / 2 * (1 - opened) + 0.3 * opened) / _FOLDS
        for edge, inward in ((view.x, 1), (view.right, -1)):
            for number in range(_FOLDS):
                pleat = Rect.around(edge + inward * (number + 0.5) * fold, HEIGHT / 2, fold * 1.1, HEIGHT + 1)
                self._quads.box(pleat, _VELVET_SHADE)
                self._quads.box(pleat.inset(fold * 0.2, 0), _VELVET)
