"""What a level's card says about it, in plain words. It is all read from the level's file, so nothing is generated."""

from typing import NamedTuple

from game.formats.levels.level_files import LevelFile
from game.formats.levels.level_spec import LevelSpec
from game.language import listed, phrase, tr, tr_count
from game.looks import LOOKS
from game.maze import GENERATORS, SHAPES

_TEXTURES = {
    "sidewinder": phrase("rows that drain one way"),
    "prim": phrase("many short dead ends"),
    "eller": phrase("built row by row"),
    "kruskal": phrase("forks everywhere"),
    "division": phrase("rooms within rooms"),
    "backtracker": phrase("long, wandering passages"),
    "wilson": phrase("no pattern to lean on"),
    "growing-tree": phrase("long paths with side shoots"),
    "aldous-broder": phrase("left wholly to chance"),
    "hybrid": phrase("regions of different kinds"),
    "hunt-and-kill": phrase("few dead ends, but deep"),
}
_STRAIGHT, _FAIRLY_STRAIGHT = 0.5, 0.2  # These are the least biases that earn each description.


class LevelTag(NamedTuple):
    icon: str
    words: str


def _has_minotaur(file: LevelFile) -> bool:
    return any(piece.is_minotaur for kind in file.mechanic_kinds for piece in LOOKS[kind.name].pieces.values())


def badges(file: LevelFile) -> list[LevelTag]:
    """What sets the level apart from the others on its road."""
    spec, found = file.spec, []
    if file.is_slack_side_room:
        found.append(LevelTag("clew", tr("Slack thread")))
    if file.road != "mazes" and _has_minotaur(file):
        found.append(LevelTag("minotaur-0", tr("Minotaur")))
    if "chase" in spec.mechanics:
        found.append(LevelTag("minotaur-0", tr("Chase")))
    if spec.view == "first-person":
        found.append(LevelTag("eye", tr("First person")))
    if spec.weave:
        found.append(LevelTag("link", tr("Woven")))
    return found


def _straightness(algorithm: str, bias: float) -> str:
    if bias >= _STRAIGHT or algorithm == "division":  # Division's corridors are straight without any bias.
        return tr("Long, straight corridors")
    return tr("Fairly straight corridors") if bias >= _FAIRLY_STRAIGHT else tr("Twisting corridors")


def recipe_lines(spec: LevelSpec) -> list[str]:
    """A generated maze's size, algorithm and straightness. A level that was drawn by hand has none."""
    if not (spec.size and spec.algorithm):
        return []
    is_round = spec.shape == "polar"
    size = tr_count("{count} ring", "{count} rings", spec.size[0]) if is_round else " × ".join(map(str, spec.size))
    extent = [tr(SHAPES[spec.shape].title), size]
    if spec.floors > 1:
        extent.append(tr_count("{count} floor", "{count} floors", spec.floors))
    algorithm = tr(GENERATORS[spec.algorithm].title)
    if texture := _TEXTURES.get(spec.algorithm):
        algorithm = tr("{algorithm}: {texture}", algorithm=algorithm, texture=tr(texture))
    return [listed(extent), algorithm, _straightness(spec.algorithm, spec.bias or 0)]
