"""The land that each world's mazes stand on. It is dark and quiet, and never the colour of that world's floor."""

from .fields import Field, Rng, blend, brighten, fractal, noise, ramp, sunlight
from .paths import oval
from .pen import flat, line
from .surfaces import SHAPE, cells, courses, paving, strew, wash


def _blades(colour: str) -> str:
    return line("M0 0L-2 -4M2 0V-5M4 0L6 -4", colour, 1.1)


def _speck(colour: str) -> str:
    return flat(oval(0, 0, 1.5, 1.1), colour)


def _rough(rng: Rng, first: str, second: str) -> Field:
    return brighten(wash(rng, first, second), 0.5 * sunlight(fractal(rng, SHAPE, 9, 3)))


def garden_land(rng: Rng) -> Field:
    lawn = strew(rng, wash(rng, "#40683c", "#4a7240"), _blades, ("#547e46", "#3a6038"), 12, (-15, 15))
    return strew(rng, lawn, _speck, ("#88a070", "#98a060"), 48)


def keep_land(rng: Rng) -> Field:
    return strew(rng, wash(rng, "#22342c", "#293c30"), _blades, ("#304838", "#1e2e28"), 14, (-15, 15))


def marsh_land(rng: Rng) -> Field:
    ripples = ramp(abs(noise(rng, SHAPE, (5, 22))), 0.2, 0)
    mere = blend(wash(rng, "#132a33", "#18343a"), "#28505a", 0.35 * ripples)
    return strew(rng, mere, _speck, ("#24483c", "#2a5040"), 22)


def catacombs_land(rng: Rng) -> Field:
    return strew(rng, _rough(rng, "#1f1a20", "#282026"), _speck, ("#342c30", "#181418"), 15)


def crystal_land(rng: Rng) -> Field:
    return strew(rng, _rough(rng, "#171428", "#1f1830"), _speck, ("#302858", "#24385c"), 26)


def tower_land(rng: Rng) -> Field:
    """The night sky, far above the ground."""
    return strew(rng, wash(rng, "#1a2140", "#1f2648", 22), _speck, ("#38446c", "#505c88", "#2c365c"), 34)


def clockwork_land(rng: Rng) -> Field:
    return paving(rng, ("#2a2022", "#2e2324", "#261d20"), "#1c1618", courses(rng, 8, 4), relief=0.2)


def labyrinth_land(rng: Rng) -> Field:
    return paving(rng, ("#3a2e30", "#3e3232", "#362b2e"), "#2e2529", cells(rng, 34, 1.5), relief=0.14)


def mist(rng: Rng) -> Field:
    """What covers the cells that have not been seen. The game stretches it, so it is soft."""
    return wash(rng, "#3a3a4a", "#5c5c70", 16)


LANDS = (
    *(garden_land, keep_land, marsh_land, catacombs_land),
    *(crystal_land, tower_land, clockwork_land, labyrinth_land),
)
