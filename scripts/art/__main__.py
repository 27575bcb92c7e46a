"""Writes the sprite sheet, the textures, the first-person materials, the story, the icon and the campaign map."""

import json
from pathlib import Path

from .atlas import pack
from .faces import all_faces
from .island import island_map
from .skies import all_skies
from .sprites import all_sprites
from .story import write_story
from .textures import all_textures
from .window_icon import window_icon

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def write_first_person() -> None:
    (ASSETS / "first-person").mkdir(parents=True, exist_ok=True)
    for name, picture in (all_faces() | all_skies()).items():
        picture.save(ASSETS / "first-person" / f"{name}.jpg", quality=88, subsampling=0, optimize=True)


def main() -> None:
    (ASSETS / "textures").mkdir(parents=True, exist_ok=True)
    sprites = all_sprites()
    pack(sprites).save(ASSETS / "sprites.png", optimize=True)
    (ASSETS / "sprites.json").write_text(json.dumps(list(sprites), indent=2) + "\n", encoding="utf-8")
    for name, texture in all_textures().items():
        texture.save(ASSETS / "textures" / f"{name}.png", optimize=True)
    write_first_person()
    write_story()
    window_icon().save(ASSETS / "icon.png", optimize=True)
    island_map().save(ASSETS / "map.jpg", quality=90, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
