"""A crate, standing and sunk."""

from ..palette import INK, STEEL, darker, lighter
from ..paths import box, oval
from ..pen import fade, flat, inked, line, solid

PINE = "#d29a55"


def _lid(x: float, y: float, width: float, height: float, wood: str) -> str:
    batten = 13
    left, top, right, bottom = x + batten, y + batten, x + width - batten, y + height - batten
    panel = box(left, top, right - left, bottom - top, 1)
    planks = "".join(f"M{left + (right - left) * quarter / 4} {top}V{bottom}" for quarter in (1, 2, 3))
    brace = f"M{left} {bottom}v-9L{right - 10} {top}H{right}v9L{left + 10} {bottom}Z"
    nails = "".join(oval(across, down, 2.6) for across in (left - 6, right + 6) for down in (top - 6, bottom + 6))
    return (
        solid(box(x, y, width, height, 4), wood, 2)
        + fade(panel, darker(wood, 0.45), darker(wood, 0.25))
        + line(planks, INK, 2, 0.5)
        + solid(brace, lighter(wood, 0.05), 2)
        + line(panel, darker(wood, 0.85))
        + flat(nails, darker(STEEL, 0.6))
    )


def crate() -> str:
    front = solid(box(17, 78, 94, 33, 4), darker(PINE, 0.4), 2)
    return inked(front, line("M30 94v16M98 94v16M30 102H98", INK, 2, 0.55), _lid(17, 17, 94, 77, PINE))


def crate_sunk() -> str:
    """Dull, with no front and no heavy outline, so that it reads as floor and not as something to push."""
    planks = "".join(
        fade(box(16, y, 96, 22.5, 2), lighter(darker(PINE, 0.25), 0.12), darker(PINE, 0.3))
        + flat(oval(24, y + 11, 2) + oval(104, y + 11, 2), darker(PINE, 0.75))
        + line(f"M{grain} {y + 8}h30M{grain + 14} {y + 15}h24", darker(PINE, 0.5), 1.2)
        for y, grain in ((16, 36), (40.5, 52), (65, 32), (89.5, 48))
    )
    return flat(box(12, 12, 104, 103, 6), "#1a1220", 0.85) + planks + line("M17 110V17H111", INK, 4, 0.3)


def sprites() -> dict[str, str]:
    return {"crate": crate(), "crate-sunk": crate_sunk()}
