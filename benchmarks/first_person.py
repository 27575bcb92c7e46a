"""What a frame costs in first person at 1280×720: python -m benchmarks.first_person [SHAPE]"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.frames import THREAD, Cost, time_frames
from benchmarks.measure import table
from game.formats.stage import Stage
from game.making.recipes.recipe import Recipe
from game.play.playthrough import Playthrough
from game.play.stages import custom_table, recipe_stage
from game.rules.run import Run
from game.storage.attempt import Attempt
from scripts.pilot import FRAME, Pilot, virtual_display

_FRAMES, _FRAMES_PER_STEP = 240, 12


def walking(pilot: Pilot, stage: Stage, effects: str) -> Cost:
    """A simulated player walks and turns at five cells a second, at the end of a long thread, with autosave running."""
    pilot.window.configure(effects=effects, ghost=False)
    run, moves = Run(stage.level), stage.proof.best.moves
    walked = min(THREAD, len(moves) - 80)
    for move in moves[:walked]:
        run.act(move)
    pilot.go.play(lambda: Playthrough(pilot.store, stage, custom_table(stage), Attempt(run)))
    pilot.settle()
    ahead = iter(moves[walked:])

    def each(frame: int) -> None:
        if frame % _FRAMES_PER_STEP == 0:
            pilot.view.walker._act(next(ahead), _FRAMES_PER_STEP * FRAME)
        pilot.window.pass_time(FRAME)

    return time_frames(pilot, each, frames=_FRAMES)


def main(shape: str = "square") -> None:
    with virtual_display("1280x720"), tempfile.TemporaryDirectory() as data:
        pilot = Pilot(Path(data))
        pilot.know_every_rule()
        print(pilot.window.ctx.info.RENDERER)
        stages = [
            replace(recipe_stage(Recipe(shape, (side, side), seed=3)), theme="keep", view="first-person")
            for side in (30, 1000)
        ]
        rows = []
        for effects in ("low", "full"):
            small, large = (walking(pilot, stage, effects) for stage in stages)
            rows.append([effects, *large, small.work, large.work / small.work])
        headings = ["Frame", "99th percentile", "Python", "Work", "Work at 30×30", "Ratio"]
        table([f"First person, {shape}: effects", *headings], rows)
        pilot.store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
