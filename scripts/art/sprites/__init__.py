"""Every sprite, drawn on a 128 by 128 tile."""

from . import chapters, enemies, explorer, fixtures, icons, landmarks, locks, tokens


def all_sprites() -> dict[str, str]:
    families = (explorer, enemies, tokens, locks, fixtures, landmarks, chapters, icons)
    return {name: drawing for family in families for name, drawing in family.sprites().items()}
