"""What turns the rings of a round maze. Both are centred, so that the game can spin them."""

from ..palette import BRASS, IRON, WOOD, darker, lighter
from ..paths import cog, oval, ray
from ..pen import around, cut, flat, inked, line, rod, solid


def crank() -> str:
    spokes = "".join(ray(64, 64, 10, 38, angle) for angle in range(-90, 270, 72))
    handles = around(solid(oval(64, 17, 7.5), lighter(BRASS, 0.15), 2), 5)
    return inked(
        flat(oval(64, 64, 40), darker(IRON, 0.45)),
        handles,
        rod(spokes, BRASS, 7),
        rod(oval(64, 64, 38), BRASS, 9),
        solid(oval(64, 64, 14), BRASS),
        solid(oval(64, 64, 6), WOOD, 1),
    )


def brass_cog() -> str:
    wheel = solid(cog(64, 64, 53), BRASS, 4) + line(oval(64, 64, 27), darker(BRASS, 0.45), 3)
    return inked(cut(wheel, flat(oval(64, 64, 15))))


def sprites() -> dict[str, str]:
    return {"crank": crank(), "cog": brass_cog()}
