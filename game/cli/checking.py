"""The work of `clew check`. It proves each level by playing it to the end, with the same moves as the game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.cli.notes import print_note
from game.errors import ClewError, located
from game.formats.importing.options import NO_OPTIONS, ReadOptions
from game.formats.levels.level_files import LevelFile, Road
from game.formats.packs.pack import Pack, read_pack
from game.formats.packs.sources import is_pack_source, open_pack_source
from game.formats.stage import Stage
from game.language import listed, sentences, tr, tr_count
from game.making.checks.problems import has_lost_prizes, locked_away_pieces, try_survey
from game.making.difficulty.puzzle_measure import puzzle_difficulty
from game.making.proof import NoKnownWinError, Proof, UnwinnableError
from game.making.recipes.progression import difficulty_of
from game.play.arcade_mazes import arcade_target
from game.play.targets import file_stage, refuse_choices
from game.rules.mechanic import Role
from game.rules.run import Run
from game.rules.search import is_idle
from game.rules.size_limits import check_playable, only_playable


@dataclass(frozen=True)
class CheckReport:
    """What `clew check` found in one level. Its fields are the keys of the --json output."""

    id: str
    shape: str
    algorithm: str | None
    cells: int
    mechanics: list[str]
    par: int | None
    setbacks: int | None
    difficulty: float | None
    winnable: bool | None  # None where it isn't known
    problems: list[str]
    notes: list[str]
    view: str
    is_chase: bool
    bias: float | None = None  # None unless a level file's recipe made the maze
    road: Road = "side"

    def in_words(self) -> str:
        verdict = tr("can't be won")
        if self.winnable is None:
            verdict = tr("winnability unknown")
        elif self.winnable and self.setbacks is None:
            verdict = tr("provisional par {par}", par=self.par)
        elif self.winnable:
            verdict = tr(
                "par {par}, setbacks {setbacks}, difficulty {difficulty}",
                par=self.par,
                setbacks=self.setbacks,
                difficulty=self.difficulty,
            )
        facts = listed([self.shape, tr_count("{count} cell", "{count} cells", self.cells), *self.mechanics, verdict])
        return sentences(tr("{level}: {facts}.", level=self.id, facts=facts), *self.notes)


def _notes(proof: Proof) -> Iterator[str]:
    level, search = proof.level, proof.search
    if proof.has_given_up:
        has_solution = tr("The search gave up, so par comes from the level's own solution.")
        yield has_solution if proof.has_par else str(NoKnownWinError())
        return
    if not search.is_plain and search.is_charted and search.chart.can_lock_out:
        yield tr("A player can be shut away from the exit, and must then undo.")
    for mechanic in level.mechanics:
        if mechanic.role is not Role.EXTRA and is_idle(level, mechanic, proof.best):
            yield tr("The best route is the same without its {mechanic}.", mechanic=mechanic.name)


def _difficulty(proof: Proof) -> float:
    return puzzle_difficulty(proof.search, proof.best) if proof.is_puzzle else difficulty_of(proof.effort())


def check_stage(name: str, stage: Stage) -> CheckReport:
    level, maze = stage.level, stage.level.maze
    par, setbacks, difficulty = None, None, None
    is_won: bool | None = None
    problems, notes = list[str](), list(stage.shortfalls)
    try:
        check_playable(maze.grid.shape, maze.grid.floors)
        proof = stage.proof
        if proof.has_par:
            is_won, par = Run.replayed(level, ((move, 0) for move in proof.best.moves)).is_won, proof.par
        if not proof.has_given_up:
            setbacks, difficulty = proof.setbacks, _difficulty(proof)
        if has_lost_prizes(level):
            problems.append(tr("Some treasure can't be fetched: it is walled off, or there is no way out with it."))
        notes += _notes(proof)
    except UnwinnableError as error:
        is_won = False
        causes = dict.fromkeys(problem.words for problem in locked_away_pieces(level, try_survey(level)))
        problems.append(sentences(str(error), *causes))
    except ClewError as error:
        (notes if is_won else problems).append(str(error))
    names = [mechanic.name for mechanic in level.mechanics]
    shape, algorithm = maze.grid.shape.name, stage.algorithm or None
    return CheckReport(
        name,
        shape,
        algorithm,
        maze.cells,
        names,
        par,
        setbacks,
        difficulty,
        is_won,
        problems,
        notes,
        stage.view,
        level.is_chase,
    )


def _check_file(path: Path, choices: ReadOptions) -> CheckReport:
    doubts: list[str] = []
    report = check_stage(path.stem, file_stage(path, doubts.append, choices))
    report.notes.extend(doubts)
    return report


def _check_entry(entry: LevelFile, name: str) -> CheckReport:
    stage, bias = entry.stage(), entry.spec.bias
    if bias is None and stage.algorithm and (recipe := entry.build()[0]):  # The progression chose the bias.
        bias = recipe.bias / 100
    return replace(check_stage(name, stage), bias=bias, road=entry.road)


def _run(checks: dict[Path, Callable[[], CheckReport]]) -> tuple[list[CheckReport], list[str]]:
    reports, problems = list[CheckReport](), list[str]()
    for file, check in checks.items():
        try:
            reports.append(check())
            problems += [located(file, problem) for problem in reports[-1].problems]
        except ClewError as error:
            problems.append(str(error))
    return reports, problems


def _check_packs(packs: list[Pack]) -> tuple[list[CheckReport], list[str]]:
    entries = [entry for pack in packs for entry in pack.files]
    names = [entry.label if len(packs) > 1 else entry.path.stem for entry in entries]
    checks = zip(entries, names, strict=True)
    reports, problems = _run({entry.path: partial(_check_entry, entry, name) for entry, name in checks})
    return reports, [problem for pack in packs for problem in pack.broken.values()] + problems


@only_playable()
def check_path(path: Path, choices: ReadOptions = NO_OPTIONS) -> tuple[list[CheckReport], list[str]]:
    """A report for each level that could be built, and every problem, each naming its file."""
    if (stage := arcade_target(str(path))) and not path.exists():
        refuse_choices(choices)
        return _run({path: partial(check_stage, stage.label, stage)})
    if is_pack_source(path):
        refuse_choices(choices)
        with open_pack_source(path) as source:
            for pack in source.packs:
                for name in pack.missing:
                    problem = located("order", tr("There is no level file called {name}.", name=name))
                    print_note(source.with_zip_paths(located(pack.own_file, problem)))
            reports, problems = _check_packs(source.packs)
            return reports, [source.with_zip_paths(problem) for problem in problems]
    if path.suffix.lower() == ".toml":
        refuse_choices(choices)
        return _check_packs([read_pack(path.parent, only=path)])
    return _run({path: partial(_check_file, path, choices)})
