"""What a frame costs at 1280×720, in play, in a race and in the Lab: python -m benchmarks.frames

Add the word chase to measure only that.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.measure import millis, table
from game.making.recipes.recipe import Recipe
from game.maze import generate
from game.play.playthrough import Playthrough
from game.play.stages import custom_table, recipe_stage
from game.race import courses
from game.race.match import Match
from game.race.race import COUNTDOWN
from game.rules.run import Run
from game.storage.attempt import Attempt
from scripts.pilot import FRAME, Pilot, virtual_display

FRAMES = 400
THREAD = 10_000


class Cost(NamedTuple):
    median: float
    worst: float  # the 99th percentile
    python: float  # the median time of the drawing thread, up to the point of waiting for the pixels
    work: float  # the median processor time of all threads. Ratios use it: a busy host can double the clock time.


def time_frames(
    pilot: Pilot, each: Callable[[int], object], draw: Callable[[], None] | None = None, frames: int = FRAMES
) -> Cost:
    whole, python, work = [], [], []
    for frame in range(-20, frames if draw is None else 40):
        start, thread_start, work_start = time.perf_counter(), time.thread_time(), time.process_time()
        each(frame)
        (draw or partial(pilot.send, "on_draw"))()
        python.append(time.thread_time() - thread_start)
        pilot.window.ctx.finish()
        pilot.window.flip()
        whole.append(time.perf_counter() - start)
        work.append(time.process_time() - work_start)
    seconds = (*np.percentile(whole[20:], (50, 99)), np.median(python[20:]), np.median(work[20:]))
    return Cost(*(float(each * 1000) for each in seconds))


def in_play(pilot: Pilot, shape: str, side: int, fog: bool = False, whole: bool = False, effects: str = "low") -> Cost:
    """A simulated player walks at eight cells a second, at the end of a long thread, with autosave running."""
    pilot.window.configure(effects=effects, ghost=False)
    built = recipe_stage(Recipe(shape, (side, side), seed=3, mechanics=(("fog", 0),) * fog))
    stage = replace(built, theme="catacombs")  # the costliest look
    run, moves = Run(stage.level), stage.proof.best.moves
    walked = min(THREAD, len(moves) - 80)
    for move in moves[:walked]:
        run.act(move)
    pilot.go.play(lambda: Playthrough(pilot.store, stage, custom_table(stage), Attempt(run)))
    pilot.settle()
    camera = pilot.view.scene.camera
    camera.zoom_by(1e-6 if whole else 46 / camera.lens.zoom)
    ahead = iter(moves[walked:])

    def each(frame: int) -> None:
        if frame % 8 == 0:
            pilot.walk([next(ahead)])
        pilot.window.pass_time(FRAME)

    return time_frames(pilot, each)


def chase_row(pilot: Pilot, shape: str, size: tuple[int, int]) -> list[object]:
    """A simulated player walks at four cells a second, with the Minotaur close enough to set off every warning."""
    pilot.window.configure(effects="low", ghost=False)
    recipe = Recipe(shape, size, seed=3, mechanics=(("chase", 0),), numbers=(("chase", (15, 1, 1)),))
    stage = replace(recipe_stage(recipe), theme="catacombs")
    pilot.go.play(lambda: Playthrough(pilot.store, stage, custom_table(stage)))
    pilot.settle(1.1)
    ahead = iter(stage.proof.best.moves)

    def each(frame: int) -> None:
        if frame % 15 == 0:
            pilot.walk([next(ahead)])
        pilot.window.pass_time(FRAME)

    cost = time_frames(pilot, each)
    assert pilot.view.world_clock.is_running, "The chase ended before the last frame."
    return [f"{shape} {size[0]}×{size[1]}", *cost]


def chase_table(pilot: Pilot) -> None:
    mazes = ("square", (26, 16)), ("square", (100, 100)), ("hex", (60, 60))
    rows = (chase_row(pilot, shape, size) for shape, size in mazes)
    table(["Chase, effects low", "Frame", "99th percentile (target 16.7)", "Python", "Work"], rows)


def race_row(pilot: Pilot, shape: str, size: tuple[int, int], effects: str) -> list[object]:
    """The same maze, alone and then side by side. Each simulated player walks at eight cells a second."""
    from game.race.views.race_view import begin_race

    pilot.window.configure(effects=effects, ghost=False)
    stage = replace(recipe_stage(Recipe(shape, size, seed=3)), theme="catacombs")
    moves = stage.proof.best.moves

    def cost(*walkers: Callable[[list[int]], None]) -> Cost:
        ahead = [iter(moves) for _ in walkers]

        def each(frame: int) -> None:
            for place, walk in enumerate(walkers):
                if frame % 8 == 4 * place:
                    walk([next(ahead[place])])
            pilot.window.pass_time(FRAME)

        return time_frames(pilot, each)

    pilot.go.play(lambda: Playthrough(pilot.store, stage, custom_table(stage)))
    pilot.settle(1.1)
    alone = cost(pilot.walk)
    begin_race(pilot.go.menu, Match(pilot.store, ("Ann", "Ben"), courses.USUAL, head_start=0), stage)
    pilot.settle(COUNTDOWN + 0.1)
    race = cost(partial(pilot.race, 0), partial(pilot.race, 1))
    label = f"{shape} {size[0]}×{size[1]}, {effects}"
    return [label, race.median, race.worst, race.work, alone.work, race.work / alone.work]


def race_table(pilot: Pilot) -> None:
    mazes = ("square", (15, 17)), ("hex", (15, 17)), ("square", (29, 13))
    rows = (race_row(pilot, shape, size, effects) for effects in ("low", "full") for shape, size in mazes)
    table(["Race: maze, effects", "Frame", "99th percentile", "Work", "Work for one player", "Ratio"], rows)


def sprite_list(pilot: Pilot, shape: str) -> Cost:
    """The usual way: a sprite for each wall of a whole 300×300 maze."""
    import arcade

    maze = generate(shape, 300)
    cells = maze.grid.cells_on(0)
    is_shut = maze.passages[:, None] >> np.arange(maze.grid.sides) & 1 == 0
    is_once = (maze.grid.neighbours > cells[:, None]) | (maze.grid.neighbours < 0)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    for x0, y0, x1, y1, _ in (maze.grid.walls(cells)[is_shut & is_once] * 2.3).tolist():
        angle = np.degrees(np.arctan2(y1 - y0, x1 - x0))
        sprites.append(arcade.SpriteSolidColor(2, 1, (x0 + x1) / 2 + 280, (y0 + y1) / 2, angle=angle))

    def draw() -> None:
        pilot.window.graphics.aim(pilot.window.ui_canvas.pixels)
        pilot.window.clear()
        sprites.draw()

    return time_frames(pilot, lambda _: None, draw)


def play_tables(pilot: Pilot, shape: str) -> None:
    rows = []
    for effects in ("low", "full"):
        for fog in (False, True):
            small, large = (in_play(pilot, shape, side, fog, effects=effects) for side in (30, 1000))
            rows.append([f"{effects}, fog {'on' if fog else 'off'}", *large, small.work, large.work / small.work])
    table([f"{shape.title()}: effects", "Frame", "99th percentile", "Python", "Work", "Work at 30×30", "Ratio"], rows)
    usual, ours, huge = sprite_list(pilot, shape), *(in_play(pilot, shape, side, whole=True) for side in (300, 1000))
    row = [shape, usual.work, ours.work, usual.work / ours.work, huge.work, huge.work / ours.work]
    table(
        ["Whole maze in view", "SpriteList, 300×300", "Clew, 300×300", "Times faster", "Clew, 1000×1000", "Ratio"],
        [row],
    )


def lab_row(pilot: Pilot, name: str) -> list[object]:
    pilot.go.lab()
    setup = pilot.view.setup
    setup.names[0] = name
    pilot.view.form.change(size=(300, 300), seed=1)
    pilot.until(lambda: not setup.pending.is_busy)
    experiment = setup.experiment

    def jump() -> None:
        experiment.seek(random.randrange(experiment.steps * 9 // 10, experiment.steps))
        pilot.draw()
        pilot.window.ctx.finish()

    worst = max(millis(lambda: (experiment.seek(0), jump()), 1) for _ in range(5))
    experiment.seek(experiment.steps // 3)
    playing = time_frames(pilot, lambda _: pilot.window.pass_time(FRAME))
    experiment.is_playing = False
    paused = time_frames(pilot, lambda _: pilot.window.pass_time(FRAME))
    trace = experiment.lanes[0].playback.trace
    return [name, f"{len(trace):,}", trace.nbytes / 1e6, worst, playing.median, playing.work / paused.work]


def main() -> None:
    with virtual_display("1280x720"), tempfile.TemporaryDirectory() as data:
        pilot = Pilot(Path(data))
        pilot.know_every_rule()
        print(pilot.window.ctx.info.RENDERER)
        chase_table(pilot)
        if sys.argv[1:] == ["chase"]:
            pilot.store.close()
            return
        for shape in ("square", "hex"):
            play_tables(pilot, shape)
        race_table(pilot)
        headings = ["Lab, 300×300", "Events", "Trace, MB", "Longest jump", "Frame", "Work, playing ÷ paused"]
        table(headings, (lab_row(pilot, name) for name in ("backtracker", "kruskal", "division", "wilson")))
        pilot.store.close()


if __name__ == "__main__":
    main()
