"""Resuming a game of 100,000 moves, and refusing a maze too large to play: python -m benchmarks.resuming"""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from benchmarks.measure import millis, table
from game.app.opening import starter_for
from game.custom.mode import CustomMode
from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.stage import Stage
from game.making.recipes.recipe import Recipe
from game.maze.rng import Rng
from game.play.stages import recipe_stage
from game.play.targets import open_target
from game.rules.mechanics.fog import SIGHT, Fog
from game.rules.run import UNDO, Run
from game.storage.attempt import Attempt
from game.storage.stage_documents import MazeFile
from game.storage.store import Store

MOVES = 100_000
TARGET = 1000  # milliseconds to resume


def wandered(stage: Stage) -> Run:
    """A random walk, which takes back a move that ends the game."""
    run, rng = Run(stage.level), Rng(1, "wandering")
    while run.steps < MOVES:
        moves = [move for move, state, _ in stage.level.following(run.state) if not stage.level.is_won(state)]
        run.act(rng.choice(moves) if moves else UNDO)
    return run


def explored(stage: Stage) -> Run:
    """Along the best route, so that no move is like an earlier one."""
    return Run.replayed(stage.level, ((move, 0) for move in stage.proof.best.moves[:MOVES]))


def games() -> Iterator[tuple[str, Stage, Run]]:
    for label in ("1-1", "4-6", "8-3"):
        stage = open_target(label)
        yield f"To and fro in {label}", stage, wandered(stage)
    stage = recipe_stage(Recipe(size=(1000, 1000), seed=4))
    yield "Ever onward in a million cells", stage, explored(stage)
    stage = replace(stage, level=stage.level.plus(Fog(SIGHT)))
    yield "The same, in fog", stage, explored(stage)
    stage = recipe_stage(Recipe(size=(100, 100), mechanics=(("fog", 0),)))
    yield "To and fro in fog", stage, wandered(stage)


def resume_row(folder: Path, name: str, stage: Stage, run: Run) -> list[object]:
    store = Store(folder)
    place = CustomMode(store).play(stage).table
    store.saves.save(store.player, stage, place, Attempt(run))
    store.close()

    def resume() -> None:
        store = Store(folder)
        assert CustomMode(store).resume(place).run.steps == run.steps
        store.close()

    return [name, f"{run.steps:,}", millis(resume, 3), TARGET]


def refusal_rows(folder: Path) -> Iterator[list[object]]:
    recipe = Recipe(size=(3000, 3000))
    (folder / "big.json").write_bytes(MazeFile.of(recipe_stage(recipe)).with_checksum())
    (folder / "big.toml").write_text('name = "Big"\ndifficulty = 1\nseed = 1\nsize = "3000x3000"\n')
    targets = {"A code": share_code.encode(recipe), ".json": folder / "big.json", ".toml": folder / "big.toml"}
    for name, target in targets.items():

        def refuse(target: object = target) -> None:
            with suppress(ClewError):
                starter_for(str(target))

        refusing, unpacking = millis(refuse, 1), millis(lambda target=target: open_target(str(target)), 1)
        yield [name, refusing, unpacking, refusing / unpacking]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = (resume_row(folder / str(number), *game) for number, game in enumerate(games()))
        table(["Game", "Moves", "Resume, ms", "Target"], rows)
        table(["Nine million cells", "Refusing to play, ms", "Unpacking, ms", "Ratio"], refusal_rows(folder))


if __name__ == "__main__":
    main()
