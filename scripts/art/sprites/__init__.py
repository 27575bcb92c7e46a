"""Every sprite, drawn on a 128 by 128 tile."""

from . import (
    chapters,
    crates,
    emotes,
    enemies,
    explorer,
    fixtures,
    icons,
    landmarks,
    locks,
    machinery,
    minotaur,
    perils,
    pits,
    props,
    sewing,
    switches,
    tokens,
    towing,
)


def all_sprites() -> dict[str, str]:
    families = (
        explorer,
        enemies,
        minotaur,
        emotes,
        tokens,
        locks,
        fixtures,
        landmarks,
        chapters,
        icons,
        switches,
        crates,
        towing,
        perils,
        pits,
        machinery,
        sewing,
        props,
    )
    return {name: drawing for family in families for name, drawing in family.sprites().items()}
