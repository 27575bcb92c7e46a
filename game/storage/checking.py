"""Proving a level: it is played to the end, through the game's own move path."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.errors import ClewError
from game.rules.mechanics.treasure import Treasure
from game.rules.progression import difficulty_of
from game.rules.run import Run
from game.rules.search import Search, matters
from game.storage.packs import read_pack
from game.storage.stage import Stage
from game.storage.targets import file_stage


@dataclass(frozen=True)
class Report:
    id: str
    shape: str
    algorithm: str | None
    cells: int
    mechanics: list[str]
    par: int | None
    difficulty: float | None
    winnable: bool
    problems: list[str]
    notes: list[str]


def check_stage(name: str, stage: Stage) -> Report:
    level, search = stage.level, Search(stage.level)
    par, difficulty, is_won = None, None, False
    problems, notes = [], []
    try:
        challenge = stage.challenge
        is_won = Run.replayed(level, ((move, 0) for move in challenge.best.moves)).is_won
        par, difficulty = challenge.par, difficulty_of(challenge.effort())
        if not search.is_plain and search.chart.can_lock_out:
            problems.append("A player can be shut away from the exit. Add a way back past each gate and portal.")
        if treasure := level.find(Treasure):
            nodes = np.flatnonzero(level.maze.reachable()) if search.is_plain else [s.cell for s in search.chart.nodes]
            if not np.isin(treasure.places, nodes).all():
                problems.append("Some treasure can't be fetched: it is walled off, or lies beyond an exit.")
        for mechanic in level.mechanics:
            if mechanic.bears_on_route and not matters(level, mechanic, challenge.best):
                notes.append(f"The best route is the same without its {mechanic.name}.")
    except ClewError as error:
        (notes if is_won else problems).append(str(error))
    names = [mechanic.name for mechanic in level.mechanics]
    maze, algorithm = level.maze, stage.card.algorithm or None
    return Report(name, maze.grid.shape.name, algorithm, maze.cells, names, par, difficulty, is_won, problems, notes)


def check_path(path: Path) -> tuple[list[Report], list[str]]:
    """A report for each level that could be built, and every problem, each naming its file."""
    if path.is_dir() or path.suffix.lower() == ".toml":
        pack = read_pack(path) if path.is_dir() else read_pack(path.parent, only=path)
        makers, problems = ({entry.file.path: entry.stage for entry in pack.entries}, list(pack.broken.values()))
        if path.is_dir() and not makers and not problems:
            raise ClewError(f"{path} has no level files. Their names end in .toml.")
    else:
        makers, problems = {path: lambda: file_stage(path)}, []
    reports = []
    for file, make in makers.items():
        try:
            reports.append(check_stage(file.stem, make()))
            problems += [f"{file}: {problem}" for problem in reports[-1].problems]
        except ClewError as error:
            problems.append(str(error))
    return reports, problems
