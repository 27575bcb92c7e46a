"""Things built into the floor: the start, the exit, traps, gates and stairs."""

from ..palette import FLAME, GOLD, INK, IRON, STONE, THREAD, WHITE, WOOD, darker, lighter, mix
from ..paths import arch, box, oval, polar, polyline, ray, twinkle
from ..pen import both_sides, clip, fade, flat, glow, inked, line, mirror, place, rod, shadow, solid, turn

SPIKE_HOLES = ((36, 46), (64, 46), (92, 46), (50, 74), (78, 74))


def start() -> str:
    joints = "".join(ray(64, 64, 30, 45, angle) for angle in range(15, 375, 45))
    pad = inked(solid(oval(64, 70, 46, 44), darker(STONE)), solid(oval(64, 64, 46, 44), STONE, 2))
    peg = inked(
        solid(box(56, 38, 16, 34, 6), WOOD),
        solid(oval(64, 38, 12, 8), "#d9a468", 2),
        rod("M55 54Q64 60 73 54M55 61Q64 67 73 61", THREAD, 4),
        rod("M72 62q13 -9 12 0t-12 0l7 13", THREAD, 3),
    )
    inlay = line(joints, darker(STONE, 0.5)) + solid(oval(64, 64, 30, 28), lighter(STONE), 0)
    return pad + inlay + glow(71, 72, 20, INK, 0.5, 0.6) + peg


def exit_arch(frame: int) -> str:
    opening = arch(64, 31, 26, 106)
    beams = "".join(line(ray(64, 84, 10, 70, a + frame * 11.25), WHITE, 6, 0.4) for a in range(0, 360, 45))
    joints = "".join(ray(64, 57, 27, 42, angle) for angle in (180, 210, 240, 300, 330))
    sparkles = ""
    for x, y, phase in ((16, 28, 0), (111, 24, 2), (52, 62, 1), (76, 82, 3)):
        sparkle = twinkle(x, y, (9, 7, 3, 5)[(frame + phase) % 4])
        sparkles += line(sparkle, "#f0a020", 1.5) + flat(sparkle)
    stonework = inked(
        solid(arch(64, 15, 42, 106), GOLD, 4),
        line(joints, "#a8641c") + both_sides(line("M23 82H38", "#a8641c")),
        fade(opening, "#ffa82e", FLAME),
        clip(opening, beams + glow(64, 84, (34, 38, 42, 38)[frame], WHITE)),
        line(opening, "#8a4a12", 2.5),
        both_sides(solid(box(18, 55, 23, 8, 2) + box(18, 96, 23, 11, 2), "#ffdc70", 2)),
        solid("M54 11H74L70 34H58Z", "#ffe9a0", 2),
        solid(box(14, 106, 100, 10, 3), "#f0b040", 2),
    )
    return glow(64, 64, 58, GOLD, 0.9) + stonework + glow(64, 100, 34, WHITE, 0.85, 0.55) + sparkles


def trap(is_raised: bool) -> str:
    """A plate let into the floor, with room for a counter. It is quiet until the spikes are up, as boards have many."""
    plate = box(14, 16, 100, 98, 8)
    base = flat(plate, "#5a1420", 0.85) if is_raised else flat(plate, mix(IRON, STONE, 0.15), 0.8)
    base += line(plate, "#ff6a3a" if is_raised else INK, 4 if is_raised else 2.5, 0.9)
    for x, y in SPIKE_HOLES:
        base += flat(oval(x, y + 1.5, 9.5, 7), STONE, 0.55) + flat(oval(x, y, 9, 6.5), INK)
        if is_raised:
            spike = "M-9 1L0 -34L9 1Q0 7 -9 1Z"
            base += place(line(spike, INK, 4) + flat(spike) + flat("M0 -34L9 1L1 4Z", "#93a2c0"), x, y)
    return base


def draught() -> str:
    """Wisps that taper behind a blown leaf, which leads to the right."""
    wisps = "M10 62Q44 46 84 60Q44 54 10 62ZM26 84Q56 92 92 76Q58 100 26 84ZM30 38Q56 28 84 42Q56 35 30 38Z"
    leaf = "M82 66Q94 46 118 62Q100 80 82 66Z"
    return flat(wisps) + line(wisps, WHITE, 1.5) + flat(leaf, "#f0d890") + line("M78 67L108 62", "#8a6a30", 2)


def gate() -> str:
    chevron = "M22 28H44L72 64L44 100H22L50 64Z"
    return inked(*(place(solid(chevron, "#8ff0dc", 4), x) for x in (0, 38)))


def _stair_arrow(colour: str, angle: float) -> str:
    return inked(turn(solid("M94 58L116 84H103V110H85V84H72Z", colour, 2), angle, 94, 85))


def stairs_up() -> str:
    """Seen from the side, since a stepped silhouette still reads when the treads are too small to see."""
    profile = "M14 112V92H35V72H56V52H77V32H102V112Z"
    flank = solid("M102 32L114 18V98L102 112Z", darker(STONE, 0.45), 0)
    treads = "".join(
        solid(f"M{x} {y}l12 -14h{width}l-12 14Z", lighter(STONE, 0.75), 0)
        for x, y, width in ((14, 92, 21), (35, 72, 21), (56, 52, 21), (77, 32, 25))
    )
    joints = line("M35 92H102M56 72H102M77 52H102M50 92v20M82 92v20M68 72v20M88 52v20", darker(STONE, 0.5), 1.5)
    masonry = inked(treads, flank, solid(profile, STONE), joints)
    return shadow(54) + masonry + place(_stair_arrow("#8dffa8", 0), -59, -45)


def stairs_down() -> str:
    steps = ""
    for step in range(5):
        tread = box(25 + step * 4, 25 + step * 15.5, 74 - step * 8, 12.5, 1)
        steps += fade(tread, darker(STONE, 0.25 + step * 0.17), darker(STONE, step * 0.19))
    kerb = line("M14 46h10M14 80h10M46 14v10", darker(STONE, 0.5))
    well = inked(solid(box(13, 13, 98, 100, 7), STONE), kerb, place(mirror(kerb), -4))
    return well + flat(box(23, 23, 78, 80, 3), "#120d20") + steps + _stair_arrow(GOLD, 180)


def landing() -> str:
    """Where a hole in the floor above lets the light in, and drops whoever steps into it."""
    dashes = "".join(polyline([polar(64, 64, 44, a + step) for step in (0, 8, 16, 24)]) for a in range(0, 360, 45))
    cross = "M54 54L74 74M74 54L54 74"
    return glow(64, 64, 56, GOLD, 0.4) + line(dashes + cross, INK, 9, 0.7) + line(dashes + cross, GOLD, 5)


def sprites() -> dict[str, str]:
    return {f"exit-{frame}": exit_arch(frame) for frame in range(4)} | {
        "start": start(),
        "landing": landing(),
        "trap-idle": trap(is_raised=False),
        "trap-fire": trap(is_raised=True),
        "draught": draught(),
        "gate": gate(),
        "stairs-up": stairs_up(),
        "stairs-down": stairs_down(),
    }
