"""Writes the story's backdrops, and large copies of the sprites that its scenes use: python -m scripts.art.story"""

import json
import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from game.campaign.story.schedule import all_scenes
from game.campaign.story.timeline import PUPPET_TILE

from .atlas import render_tile
from .pen import shadow
from .sprites import all_sprites, story

ASSETS = Path(__file__).resolve().parents[2] / "assets"
_UNIT = 100  # pixels to one unit of the stage
_WIDTH, _HEIGHT = 16 * _UNIT, 9 * _UNIT
_WALL_TOP, _WALL_FOOT = 370, 620
_SKY_CENTRES = {
    "garden": 1500,
    "keep": 2500,
    "marsh": 2500,
    "catacombs": 2500,
    "tower": 1600,
    "clockwork": 1500,
    "labyrinth": 1500,
}


def _material(theme: str, part: str) -> Image.Image:
    return Image.open(ASSETS / "first-person" / f"{theme}-{part}.jpg")


def _sky(theme: str, height: int, centre: int) -> np.ndarray:
    sky = _material(theme, "sky")
    half = sky.height * _WIDTH / height / 2
    return np.asarray(sky.resize((_WIDTH, height), Image.Resampling.BICUBIC, (centre - half, 0, centre + half, 400)))


def _wall(theme: str, height: int) -> np.ndarray:
    tile = np.asarray(_material(theme, "wall").resize((height, height), Image.Resampling.LANCZOS))
    shade = np.linspace(0.82, 0.5, height)[:, None, None]  # It is dim, so that the puppets stand out.
    return np.tile(tile, (1, _WIDTH // height + 1, 1))[:, :_WIDTH] * shade


def _ground(texture: Image.Image, height: int, spread: float = 1.9) -> np.ndarray:
    """The floor in perspective. Its near edge is `spread` times as large as its far one."""
    tile = np.asarray(texture.convert("RGB").resize((512, 512)))
    rows, columns = np.mgrid[: 2 * height, : 2 * _WIDTH] / 2
    scale = 1 + (spread - 1) * rows / height
    laid = tile[(2300 / scale).astype(int) % 512, ((columns - _WIDTH / 2) * 1.7 / scale).astype(int) % 512]
    return np.asarray(Image.fromarray(laid).reduce(2))


def _spotlit(picture: np.ndarray) -> Image.Image:
    rows, columns = np.mgrid[:_HEIGHT, :_WIDTH]
    away = ((columns / _WIDTH - 0.5) / 0.62) ** 2 + ((rows / _HEIGHT - 0.58) / 0.85) ** 2
    return Image.fromarray((picture * (1.04 - 0.42 * away)[..., None]).clip(0, 255).astype(np.uint8))


def _corridor(theme: str) -> Image.Image:
    ground = _ground(_material(theme, "ground"), _HEIGHT - _WALL_FOOT)
    wall_shadow = np.minimum(1, np.linspace(0.45, 3, len(ground)))[:, None, None]
    sky = _sky(theme, _WALL_TOP + 30, _SKY_CENTRES.get(theme, 1600))[:_WALL_TOP]
    return _spotlit(np.vstack([sky, _wall(theme, _WALL_FOOT - _WALL_TOP), ground * wall_shadow]))


def _rooftops() -> Image.Image:
    """Two towers, with nothing but sky between them."""
    picture = _sky("tower", _HEIGHT, 1750).astype(float)
    roof = np.vstack([_ground(_material("tower", "ground"), 90, 1.2), _wall("keep", 250)[:90]])
    for tower in (slice(0, 470), slice(1060, _WIDTH)):
        picture[720:, tower] = roof[:, tower]
    return _spotlit(picture)


def _sunrise() -> Image.Image:
    """Open country, with a road that runs toward a huge sun."""
    horizon = 560
    rows, columns = np.mgrid[:_HEIGHT, :_WIDTH]
    picture = np.zeros((_HEIGHT, _WIDTH, 3))
    picture[: horizon + 40] = _sky("garden", 900, 2570)[: horizon + 40]

    def blend(colour: tuple[int, int, int], share: np.ndarray) -> None:
        picture[:] += (np.array(colour) - picture) * share.clip(0, 1)[..., None]

    from_sun = np.hypot(columns - _WIDTH / 2, rows - horizon + 30)
    beams = np.sin(np.arctan2(rows - horizon + 30, columns - _WIDTH / 2) * 16).clip(0, 0.3)
    blend((255, 226, 150), np.exp(-from_sun / 520) * (0.9 + 1.5 * beams))
    blend((255, 250, 214), (190 - from_sun) / 3)
    for drop, sway, colour in ((0, 24, (168, 190, 96)), (55, -34, (112, 168, 78)), (165, 30, (72, 140, 66))):
        blend(colour, rows - horizon - drop + sway * np.sin((columns - _WIDTH / 2) / 330) ** 2)
    depth = rows - horizon
    blend((246, 218, 160), np.minimum(depth, 20 + depth * 1.25 - abs(columns - _WIDTH / 2)))
    return _spotlit(picture)


def _without_shadow(name: str, drawing: str) -> str:
    """The characters leap and tumble, so the stage draws their shadows."""
    if "minotaur" in name or "explorer" in name:
        for radius in range(20, 50):
            drawing = drawing.replace(shadow(radius), "")
    return drawing


def write_story() -> None:
    folder, scenes, drawings = ASSETS / "story", all_scenes(), all_sprites() | story.sprites()
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "puppets").mkdir(parents=True)
    used = {scene.name: sorted(scene.sprites()) for scene in scenes}
    for name in {name for names in used.values() for name in names}:
        puppet = render_tile(name, _without_shadow(name, drawings[name]), PUPPET_TILE)
        puppet.save(folder / "puppets" / f"{name}.webp", quality=92, exact=True)
    (folder / "puppets.json").write_text(json.dumps(used, indent=2) + "\n", encoding="utf-8")
    special = {"tower": _rooftops, "sunrise": _sunrise}
    for name in {name for scene in scenes for name in scene.backdrops.values()}:
        picture = special[name]() if name in special else _corridor(name)
        picture.save(folder / f"{name}.jpg", quality=85, optimize=True)


if __name__ == "__main__":
    write_story()
