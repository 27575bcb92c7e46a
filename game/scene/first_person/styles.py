"""How each world looks from inside. Its pictures are in assets/first-person, under the style's name."""

from dataclasses import dataclass

from game.graphics.theme import BLACK, Colour, Theme, rgb


@dataclass(frozen=True)
class WorldStyle:
    name: str
    ambient: Colour
    sunlight: Colour
    lantern: Colour
    haze: Colour
    statues: tuple[str, ...]  # sprites that stand in dead ends
    litter: tuple[str, ...] = ()  # small sprites at the feet of walls
    lamp: str = ""  # a sprite that lights some of the walls
    haze_density: float = 0.018
    raggedness: float = 0.0  # how uneven the tops of the walls are
    has_battlements: bool = False
    pillar_sides: int = 4


def _props(names: str) -> tuple[str, ...]:
    return tuple(f"prop-{name}" for name in names.split())


_FLAME = rgb(0xFFB868)
_STYLES = {
    style.name: style
    for style in (
        WorldStyle(
            "garden", rgb(0x8890A8), rgb(0x987848), rgb(0x886438), rgb(0xE0B8A0), _props("blossom tree amphora column"),
            _props("daisies bluebells grass"), haze_density=0.009, raggedness=0.03,
        ),
        WorldStyle(
            "keep", rgb(0x485078), rgb(0x383848), rgb(0xFFB050), rgb(0x484468), _props("pine tent column amphora"),
            _props("grass rocks"), "prop-brazier", has_battlements=True,
        ),
        WorldStyle(
            "marsh", rgb(0x486868), rgb(0x304030), rgb(0xE0B068), rgb(0x608878), _props("willow ruin gravestone tree"),
            _props("bulrushes grass bulrushes"), haze_density=0.035, raggedness=0.05, pillar_sides=8,
        ),
        WorldStyle(
            "catacombs", rgb(0x504858), rgb(0x201818), _FLAME, rgb(0x301A12), _props("gravestone ruin amphora column"),
            _props("skull rubble"), "prop-candles", haze_density=0.03, raggedness=0.012,
        ),
        WorldStyle(
            "crystal", rgb(0x706CA0), rgb(0x203848), rgb(0xC0B8A8), rgb(0x382C88), _props("crystals stalagmites ruin"),
            _props("crystals stalagmites"), "prop-crystals", haze_density=0.025, raggedness=0.07, pillar_sides=6,
        ),
        WorldStyle(
            "tower", rgb(0x686C94), rgb(0x383848), rgb(0xF0B870), rgb(0x505490), _props("amphora column cypress wheel"),
            lamp="prop-candles",
        ),
        WorldStyle(
            "clockwork", rgb(0x605C70), rgb(0x604828), rgb(0xD8B080), rgb(0x885C48), _props("boiler pipes wheel"),
            lamp="prop-brazier", pillar_sides=8,
        ),
        WorldStyle(
            "labyrinth", rgb(0x504C68), rgb(0x583424), rgb(0xD0A068), rgb(0x583448),
            _props("amphora cypress column ruin"), lamp="prop-brazier", pillar_sides=8,
        ),
    )
}  # fmt: skip
_HIGH_CONTRAST = WorldStyle(
    "contrast", rgb(0xA8A8A8), rgb(0x606060), rgb(0x303030), BLACK, _props("amphora tree crystals"), haze_density=0.01
)


def style_for(theme: Theme) -> WorldStyle:
    return _HIGH_CONTRAST if theme.flat else _STYLES[theme.name]
