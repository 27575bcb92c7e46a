"""The mazes of an Arcade run. Each follows from the run's seed, the player's choices and its own number.

They are here, below the Arcade feature, because a target such as `arcade-7-3` names one for any command.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.stage import THEME_NAMES, Stage
from game.formats.titles import Title
from game.language import phrase, tr
from game.making.proof import Proof
from game.making.recipes.placement import RuleNumbers, Wanted
from game.making.recipes.recipe import Recipe, braid_for, build
from game.maze import NONE, SHAPES
from game.maze.generators import GENERATORS
from game.maze.rng import Rng, derive
from game.rules.level import Level
from game.rules.mechanics import MECHANICS
from game.rules.sketch import Sketch
from game.storage.journal.arcade_runs import DEFAULT_CHOICES, ArcadeChoices

MAX_SEED, MAX_NUMBER = 2**32 - 1, 999
MAZES_PER_WORLD = 3

_TARGET = re.compile(r"arcade-([0-9]{1,30})-([0-9]{1,30})", re.IGNORECASE)  # such as arcade-7-3
_PLAIN_MAZES = 3
_FIRST_CELLS, _CELLS_PER_MAZE, _MOST_CELLS = 40, 19, 520  # The largest still fits on the screen.
_FIRST_PERSON_SHARE = 0.4  # of those cells, since a maze is far harder from inside
_ASPECT = 1.75
_CANDIDATES, _DECEITFUL_CANDIDATES = 8, 20
_GEM_DETOURS = range(2, 8)  # steps from the best route to a gem
_OUTLINE_SIDES = 17, 22  # A smaller picture is hard to recognise, and a larger one doesn't fit on the screen.
_OUTLINES = ("heart", "fish", "butterfly", "castle", "cat", "rocket", "star", "dinosaur")


@dataclass(frozen=True)
class Twist:
    """What sets one maze apart from those before it."""

    title: str
    algorithms: tuple[str, ...] = ("backtracker", "hunt-and-kill", "wilson")
    shape: str = ""  # Without one, it is square or whatever the player chose.
    cell_share: float = 1  # of the usual number of cells
    mechanics: Wanted = ()
    gems: int = 2
    weave: int = 0  # percent
    braid: int = 0  # percent
    has_outline: bool = False
    is_deceitful: bool = False


_PLAIN = Twist(phrase("Find the exit"), ("hunt-and-kill", "wilson"), gems=0)
_GEM_HUNT = Twist(phrase("Gems buy time"), ("kruskal", "wilson"), gems=5)
_DECEIT = Twist(phrase("The obvious way is wrong"), ("wilson", "hunt-and-kill", "kruskal"), is_deceitful=True)
_HONEYCOMB = Twist(phrase("Honeycomb"), shape="hex", cell_share=0.75)
_OUTLINE = Twist(phrase("A picture to cross"), has_outline=True)
_BRIDGES = Twist(phrase("Over and under"), ("backtracker", "kruskal"), shape="square", cell_share=0.85, weave=80)
_RINGS = Twist(phrase("Round and round"), shape="polar", cell_share=0.6)
_LOCKED = Twist(phrase("Fetch the key first"), ("kruskal", "wilson"), cell_share=0.7, mechanics=(("keys", 1),), gems=0)
_PORTALS = Twist(phrase("Through the portal"), cell_share=0.8, mechanics=(("portals", 1),), gems=0)
_TRIANGLES = Twist(phrase("Sharp corners"), shape="triangle", cell_share=0.7)
_FOG = Twist(phrase("Into the fog"), ("prim", "kruskal"), cell_share=0.4, mechanics=(("fog", 0),), braid=40)
_CHAMBERS = Twist(phrase("Halls and chambers"), ("division",), gems=3)

# After the plain mazes come these groups, each in an order that the seed chooses. Then all of them are mixed.
_GROUPS = (
    (_GEM_HUNT,),
    (_HONEYCOMB, _DECEIT, _BRIDGES),
    (_OUTLINE, _LOCKED, _RINGS),
    (_PORTALS, _TRIANGLES, _FOG, _CHAMBERS),
)


class ArcadeMaze(NamedTuple):
    number: int  # from 1
    stage: Stage  # proven
    twist: Twist


def algorithms_for(shape: str) -> list[str]:
    """The algorithms that a player can choose with this shape, or with no shape chosen."""
    return [name for name in GENERATORS if not GENERATORS[name].needs_rows or shape in ("", "square")]


def _suits(twist: Twist, choices: ArcadeChoices) -> bool:
    if choices.shape and twist.shape not in ("", choices.shape):
        return False
    if twist.has_outline and (choices.view != "above" or choices.shape not in ("", "square")):
        return False
    if twist.mechanics and choices.is_chase:  # Turning back for a key, or in fog, would be fatal.
        return False
    if twist is _FOG and choices.view != "above":
        return False
    if not choices.algorithm:
        return True
    generator = GENERATORS[choices.algorithm]
    if twist is _CHAMBERS or (twist.weave and not generator.run_woven):
        return False
    return not generator.needs_rows or (twist.shape in ("", "square") and not twist.has_outline)


def _twist_of(seed: int, number: int, choices: ArcadeChoices) -> Twist:
    rng, order = Rng(seed, "arcade twists"), [_PLAIN] * _PLAIN_MAZES
    groups = [[twist for twist in group if _suits(twist, choices)] for group in _GROUPS]
    for group in groups:
        order += rng.shuffled(group)
    while len(order) < number:
        order += rng.shuffled(twist for group in groups for twist in group if twist is not order[-1])
    return order[number - 1]


def _cells_of(number: int, twist: Twist, choices: ArcadeChoices) -> int:
    cells = min(_MOST_CELLS, _FIRST_CELLS + _CELLS_PER_MAZE * (number - 1)) * twist.cell_share
    return round(12 + cells * _FIRST_PERSON_SHARE if choices.view == "first-person" else cells)


def _chase_numbers(number: int, choices: ArcadeChoices) -> RuleNumbers:
    """The Minotaur's pace, head start and lead. He gets faster, and is slower where the player can't see the way."""
    pace = MECHANICS["chase"].dials()["pace"]
    if choices.view == "first-person":
        return (("chase", (min(pace.usual, 5 + number // 3), 5, 12)),)
    return (("chase", (min(pace.high, 7 + number // 2), 3, 9)),)


def _recipe(rng: Rng, number: int, twist: Twist, choices: ArcadeChoices) -> Recipe:
    shape = choices.shape or twist.shape or "square"
    cells = _cells_of(number, twist, choices)
    side = min(_OUTLINE_SIDES[-1], _OUTLINE_SIDES[0] + number // 4)
    mechanics = (("chase", 0),) if choices.is_chase else twist.mechanics
    return Recipe(
        shape=shape,
        size=(side, side) if twist.has_outline else SHAPES[shape].size_for(cells, _ASPECT),
        algorithm=choices.algorithm or rng.choice(twist.algorithms),
        seed=rng.below(10**6),
        bias=max(0, 30 - 5 * number) if choices.straightness is None else choices.straightness,
        braid=max(twist.braid, braid_for(mechanics)),
        mask=rng.choice(_OUTLINES) if twist.has_outline else None,
        mechanics=mechanics,
        numbers=_chase_numbers(number, choices) if choices.is_chase else (),
        weave=twist.weave,
    )


def _ranked_candidates(rng: Rng, number: int, twist: Twist, choices: ArcadeChoices) -> list[Recipe]:
    """Several recipes, the most suitable first, so that one seed is about as hard as another."""
    rated = []
    for _ in range(_DECEITFUL_CANDIDATES if twist.is_deceitful else _CANDIDATES):
        recipe = _recipe(rng, number, twist, choices)
        proof = Proof(Level(recipe.maze()))
        # A route of the usual length, such as 19 steps in 40 cells and 100 in 400, has real choices along it.
        usual_par = 1.35 * proof.level.maze.cells**0.72
        if twist.is_deceitful:  # This is how far a player who heads for the exit is led astray.
            rated.append((proof.par - proof.effort(), recipe))
        else:
            rated.append((round(abs(proof.par - usual_par)), recipe))
    return [recipe for _, recipe in sorted(rated, key=lambda pair: pair[0])]


def _with_gems(level: Level, wanted: int, rng: Rng) -> Level:
    """Put gems in dead ends that are a short detour from the best route, so that each is a real temptation."""
    links = level.links
    seen = {level.maze.start, *Proof(Level(level.maze)).best.cells}
    frontier, dead_ends = sorted(seen - set(level.exits)), list[int]()
    for detour in range(1, _GEM_DETOURS.stop):
        frontier = sorted({beyond for cell in frontier for beyond in links[cell]} - seen - {NONE})
        seen.update(frontier)
        if detour in _GEM_DETOURS:
            dead_ends += [cell for cell in frontier if len(set(links[cell]) - {NONE}) == 1]
    places = rng.shuffled(dead_ends)[:wanted]
    if not places:
        return level
    treasure = MECHANICS["treasure"]
    sketch = Sketch(level.maze, dict.fromkeys(sorted(places), treasure.letters["treasure"]))
    return level.plus(treasure.from_sketch(sketch, level.at(level.begin())))


def _build_level(rng: Rng, number: int, twist: Twist, choices: ArcadeChoices) -> tuple[Recipe, Level] | None:
    for recipe in _ranked_candidates(rng, number, twist, choices):
        with suppress(ClewError):  # Its mechanic didn't fit.
            return recipe, build(recipe)
    return None


def arcade_maze(seed: int, number: int, choices: ArcadeChoices = DEFAULT_CHOICES) -> ArcadeMaze:
    """This builds and searches several mazes, so call it off the drawing thread."""
    rng, twist = Rng(derive(seed, f"maze {number}"), "arcade"), _twist_of(seed, number, choices)
    built = _build_level(rng, number, twist, choices)
    if not built:  # A run must go on, so a maze with no mechanic stands in.
        twist = _GEM_HUNT
        built = _build_level(rng, number, twist, choices)
    if not built:
        raise ClewError(tr("No maze can be made with those choices."))
    recipe, level = built
    if twist.gems:
        level = _with_gems(level, twist.gems, rng)
    title = Title.of("arcade", number=number)
    stage = Stage(
        level,
        title.english(),
        f"arcade-{seed}-{number}",
        THEME_NAMES[(number - 1) // MAZES_PER_WORLD % len(THEME_NAMES)],
        algorithm=recipe.algorithm,
        code=share_code.encode_drawn_if_small(level) if twist.gems else share_code.encode(recipe),
        title=title,
        view=choices.view,
    )
    return ArcadeMaze(number, stage.proven(), twist)


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise ClewError(tr("An Arcade seed must be from 0 to {most}.", most=MAX_SEED))


def arcade_target(target: str) -> Stage | None:
    """The maze of a default run that a target names, or None if it is not that kind of target."""
    if not (match := _TARGET.fullmatch(target.strip())):
        return None
    seed, number = map(int, match.groups())
    check_seed(seed)
    if not 1 <= number <= MAX_NUMBER:
        raise ClewError(tr("In arcade-SEED-N, N must be from 1 to {most}.", most=MAX_NUMBER))
    return arcade_maze(seed, number).stage
