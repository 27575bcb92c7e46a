"""Record a hash for each recipe and campaign level that has none yet: python -m scripts.record_golden

An old hash is never changed here, because share codes, the daily maze and the campaign depend on it.
"""

import json
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from game.daily.mode import daily_stage
from game.formats.level_data import fingerprint
from game.formats.levels.fingerprint_cache import CAMPAIGN_FINGERPRINTS
from game.formats.packs.pack import campaign
from game.making.recipes.recipe import Recipe, build
from game.maze import SHAPES
from game.maze.generators import generators_for
from game.maze.outlines import OUTLINES
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS

GOLDEN = Path(__file__).parent.parent / "tests" / "golden.json"


def cases() -> dict[str, Callable[[], Level]]:
    recipes = {}
    for name, shape in SHAPES.items():
        size = shape.size_for(150, 1.5)
        for algorithm in generators_for(shape(*size)):
            recipes[f"{name} {algorithm}"] = Recipe(name, size, algorithm, seed=1)
            recipes[f"{name} {algorithm} bias braid"] = Recipe(name, size, algorithm, seed=2, bias=60, braid=30)
        recipes[f"{name} floors mask"] = Recipe(name, shape.size_for(400, 1), seed=3, floors=2, mask="heart")
        for mechanic, kind in MECHANICS.items():
            if kind.suits(shape(*size)):
                room = shape.size_for(48, 1.5) if kind.role is Role.PUZZLE else size
                wanted = ((mechanic, 0),)
                recipes[f"{name} {mechanic}"] = Recipe(name, room, "kruskal", 4, braid=kind.braid, mechanics=wanted)
    recipes |= {f"outline {name}": Recipe(size=(40, 40), seed=5, mask=name) for name in OUTLINES}
    for algorithm in ("backtracker", "kruskal"):
        recipes[f"woven {algorithm}"] = Recipe(algorithm=algorithm, seed=6, weave=70)
        recipes[f"woven {algorithm} bias braid floors mask"] = Recipe(
            size=(24, 24), algorithm=algorithm, seed=7, bias=60, braid=30, floors=2, mask="heart", weave=100
        )
    stages = {f"campaign {file.label}": file.stage for file in campaign().files}
    days = [date(2027, 1, 1) + timedelta(later) for later in range(14)]
    stages |= {f"daily {day}": partial(daily_stage, day) for day in days}
    return {name: partial(build, recipe) for name, recipe in recipes.items()} | {
        name: partial(lambda make: make().level, make) for name, make in stages.items()
    }


if __name__ == "__main__":
    known = json.loads(GOLDEN.read_text()) if GOLDEN.exists() else {}
    known |= {name: fingerprint(make()) for name, make in cases().items() if name not in known}
    GOLDEN.write_text(json.dumps(known, indent=0) + "\n")
    by_label = {file.label: known[f"campaign {file.label}"] for file in campaign().files}
    CAMPAIGN_FINGERPRINTS.write_text(json.dumps(by_label, indent=0) + "\n")
