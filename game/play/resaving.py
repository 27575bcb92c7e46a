"""A `Level` holds only its rules. When Python saves one, this finds the name, words and theme to save with it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.errors import ClewError, plain
from game.formats.move_letters import played_solution
from game.formats.stage import Stage
from game.play.stages import as_custom, custom_stage
from game.play.targets import file_stage, is_document, read_document
from game.rules.level import Level
from game.storage.stage_documents import MazeFile

_HOLD_WORDS = (".toml", ".json")


@dataclass(frozen=True, eq=False, repr=False)
class LoadedLevel(Level):
    """A level that remembers the stage which it was loaded from."""

    origin: Stage = field(kw_only=True)


def loaded_level(stage: Stage, target: str) -> Level:
    """The stage's level. It remembers its stage if that has words worth keeping, as a document or a level file has."""
    has_words = stage.label or is_document(Path(target))
    return LoadedLevel(stage.level.maze, stage.level.mechanics, origin=stage) if has_words else stage.level


def _stage_in(path: Path) -> Stage | None:
    with suppress(ClewError):  # A file that is missing or damaged has nothing to keep.
        return file_stage(path) if path.is_file() else None
    return None


def stage_to_save(level: Level, path: Path, title: str) -> Stage:
    """Give a level the words that it was loaded with, or else those of the file it replaces. A title renames it."""
    origin = None
    if path.suffix.lower() in _HOLD_WORDS:
        origin = level.origin if isinstance(level, LoadedLevel) else _stage_in(path)
    if origin is None:
        return custom_stage(title or path.stem, level)
    stage = replace(origin, level=level)
    if title:
        stage = replace(stage, name=plain(title)[:100], title=None)
    if stage.fingerprint != origin.fingerprint:
        # The old code and generator would build another level, and the old solution may no longer win.
        solution = origin.solution if played_solution(level, origin.solution) else ""
        stage = replace(stage, code="", algorithm="", solution=solution)
    return as_custom(stage)


def is_saved_in(stage: Stage, path: Path) -> bool:
    """Whether a .json file holds just this stage already. It may hold more too, such as a replay's moves."""
    with suppress(ClewError, OSError):
        return path.is_file() and is_document(path) and _maze_file(read_document(path).stage()) == _maze_file(stage)
    return False


def _maze_file(stage: Stage) -> MazeFile:
    return MazeFile.of(as_custom(stage))
