"""Finish the maze road's new level files: python -m scripts.maze_road [LABEL ...] [--first-seed N]

Write a file with a name, a prompt and an idea (a shape, a mask, mechanics, a view and so on), and list its label under
`mazes` in pack.toml. This adds the algorithm, size, straightness and seed that the progression chooses for its place.
A file that has a seed is left alone, because a released label must always name the same level.
"""

import argparse
from pathlib import Path

import tomlkit

from game.errors import ClewError
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import PACK_FILE, PackSpec
from game.formats.toml_reading import read_toml
from game.making.recipes.deceit import false_turns
from game.making.recipes.maze_road import RoadPlace, choose_for_road
from game.making.recipes.progression import difficulty_of
from game.resources import LEVELS


def pin(path: Path, number: int, road_length: int, first_seed: int) -> None:
    text = path.read_text("utf-8")
    if "seed" in tomlkit.parse(text):
        return
    draft = LevelFile.of(path, f"difficulty = 0\nseed = 0\n{text}")
    place = RoadPlace(number, road_length, draft.fixed_choices(), draft.spec.view == "first-person")
    maze = choose_for_road(place, first_seed)
    recipe = maze.recipe
    chosen = {
        "difficulty": round(difficulty_of(maze.effort), 1),
        "seed": recipe.seed,
        "size": str(recipe.size[0]) if recipe.shape == "polar" else "x".join(map(str, recipe.size)),
        "algorithm": recipe.algorithm,
        "bias": recipe.bias / 100,
    }
    if draft.spec.braid is None:
        chosen["braid"] = recipe.braid / 100
    path.write_text(f"{text.rstrip()}\n\n{tomlkit.dumps(chosen)}", "utf-8")
    print(path.stem, *chosen.values(), f"par {maze.proof.par}, {false_turns(maze.proof)} false turns", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", nargs="*")
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()
    road = [label for chapter in read_toml(LEVELS / PACK_FILE, PackSpec).chapters for label in chapter.mazes]
    for label in arguments.labels or road:
        try:
            pin(LEVELS / f"{label}.toml", road.index(label) + 1, len(road), arguments.first_seed)
        except ClewError as error:
            print(f"{label}: {error}", flush=True)


if __name__ == "__main__":
    main()
