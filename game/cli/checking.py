"""Proving a level: it is played to the end, through the game's own move path."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from game.errors import ClewError
from game.formats.packs import Entry, packs_in, read_pack
from game.formats.stage import Stage
from game.formats.text_maze import read_drawn_map
from game.making.progression import difficulty_of
from game.play.targets import file_stage
from game.rules.level import check_playable
from game.rules.mechanics.treasure import Treasure
from game.rules.run import Run
from game.rules.search import Search, matters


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
        check_playable(level.maze.grid.shape, level.maze.grid.floors)
        proof = stage.proof
        is_won = Run.replayed(level, ((move, 0) for move in proof.best.moves)).is_won
        par, difficulty = proof.par, difficulty_of(proof.effort())
        if not search.is_plain and search.chart.can_lock_out:
            problems.append("A player can be shut away from the exit. Add a way back past each gate and portal.")
        if treasure := level.find(Treasure):
            nodes = np.flatnonzero(level.maze.reachable()) if search.is_plain else [s.cell for s in search.chart.nodes]
            if not np.isin(treasure.places, nodes).all():
                problems.append("Some treasure can't be fetched: it is walled off, or lies beyond an exit.")
        for mechanic in level.mechanics:
            if mechanic.bears_on_route and not matters(level, mechanic, proof.best):
                notes.append(f"The best route is the same without its {mechanic.name}.")
    except ClewError as error:
        (notes if is_won else problems).append(str(error))
    names = [mechanic.name for mechanic in level.mechanics]
    maze, algorithm = level.maze, stage.card.algorithm or None
    return Report(name, maze.grid.shape.name, algorithm, maze.cells, names, par, difficulty, is_won, problems, notes)


def _check_file(path: Path) -> Report:
    doubts: list[str] = []
    report = check_stage(path.stem, file_stage(path, doubts.append))
    report.notes.extend(doubts)
    return report


def _check_entry(entry: Entry, name: str) -> Report:
    report = check_stage(name, entry.stage())
    if entry.file.spec.map:
        read_drawn_map(entry.file.spec.map, lambda doubt: report.notes.append(f"map: {doubt}"))
    return report


def check_path(path: Path) -> tuple[list[Report], list[str]]:
    """A report for each level that could be built, and every problem, each naming its file."""
    if path.is_dir() or path.suffix.lower() == ".toml":
        packs = packs_in(path) if path.is_dir() else [read_pack(path.parent, only=path)]
        if not packs:
            raise ClewError(f"{path} has no level files. Their names end in .toml.")
        checks = {
            entry.file.path: partial(_check_entry, entry, entry.board.level if len(packs) > 1 else entry.file.path.stem)
            for pack in packs
            for entry in pack.entries
        }
        problems = [problem for pack in packs for problem in pack.broken.values()]
    else:
        checks, problems = {path: partial(_check_file, path)}, []
    reports = []
    for file, check in checks.items():
        try:
            reports.append(check())
            problems += [f"{file}: {problem}" for problem in reports[-1].problems]
        except ClewError as error:
            problems.append(str(error))
    return reports, problems
