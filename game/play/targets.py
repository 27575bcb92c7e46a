"""Every way of naming a level: a campaign label, an Arcade maze, a file, a share code, or the pack that it is in."""

import os
import re
from pathlib import Path

from game.errors import ClewError, about
from game.formats.codes import share_code
from game.formats.files import decode_text, read_up_to
from game.formats.importing.cells.objects import has_cell_objects
from game.formats.importing.imported_maze import ImportedMaze
from game.formats.importing.maze_files import read_maze_file
from game.formats.importing.options import NO_OPTIONS, ReadOptions
from game.formats.levels.level_files import LevelFile
from game.formats.maps.reader import Note
from game.formats.packs.pack import campaign, read_pack
from game.formats.packs.sources import is_pack_source
from game.formats.stage import CHAPTER_AND_NUMBER, Stage
from game.language import tr
from game.play.arcade_mazes import arcade_target
from game.play.stages import as_custom, custom_stage, shared_stage
from game.storage.disk.documents import MAX_BYTES, read_header
from game.storage.results.replays import ReplayFile
from game.storage.save_file import SaveFile
from game.storage.stage_documents import MazeFile, StageDocument

_JSON_OPENING = 4096  # bytes that are enough to tell a document from a list of rows
# Clew writes "version" first. A tool that sorts the keys moves it to the end, and brings "kind": "maze" forward.
_DOCUMENT_FIELD = re.compile(r'"version"|"kind"\s*:\s*"(maze|save|replay)"[\s,]*"label"')
# The opening of a list of lists, as in [[0, 1], ...], or of a list of drawn rows, as in ["#S #", ...].
_LIST_OF_ROWS = re.compile(r'\[\s*(\[|"[^"\n]*#)')


def _document_bytes(path: Path) -> bytes:
    """The file as UTF-8, however it was saved. One that is past the limit is left for the decoder to refuse."""
    data = read_up_to(path, MAX_BYTES)
    if len(data) > MAX_BYTES:
        return data
    text = decode_text(data)
    if text.count("\ufffd") > data.count("\ufffd".encode()):  # This sign stands for bytes that couldn't be read.
        raise ClewError(tr("The file is not UTF-8 text. Save it as UTF-8."))
    return text.encode()


def read_document(path: Path) -> StageDocument:
    data = _document_bytes(path)
    kinds: dict[str, type[StageDocument]] = {"save": SaveFile, "replay": ReplayFile}
    return kinds.get(read_header(data).kind, MazeFile).decode(data)


def read_replay(path: Path) -> ReplayFile:
    with about(path):
        return ReplayFile.decode(_document_bytes(path))


def is_level_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def _level_file(path: Path) -> LevelFile:
    pack = read_pack(path.parent, only=path)
    if not pack.files:
        raise ClewError(pack.broken.get(path, tr("{path} describes a pack. Name one of its levels.", path=path)))
    return pack.files[0]


def is_document(path: Path) -> bool:
    """Whether this is a .json file to be read as one of Clew's own, and not as a list of a maze's rows or cells."""
    if path.suffix.lower() != ".json":
        return False
    with about(path):
        opening = decode_text(read_up_to(path, _JSON_OPENING))
    if has_cell_objects(opening):
        return False
    return bool(_DOCUMENT_FIELD.search(opening)) or not _LIST_OF_ROWS.search(opening)


def _is_maze_file(path: Path) -> bool:
    return not (is_pack_source(path) or is_level_file(path) or is_document(path))


def refuse_choices(choices: ReadOptions) -> None:
    if choices != NO_OPTIONS:
        raise ClewError(tr("--wall, --start, --exit, --tiles and --cells are only for a maze drawn as text or pixels."))


def _read_maze(path: Path, note: Note, choices: ReadOptions) -> tuple[Stage, ImportedMaze]:
    with about(path):
        if (suffix := path.suffix.lower()) in (".pdf", ".graphml"):
            raise ClewError(
                tr(
                    "Clew can't read a maze from a {suffix} file. Use .txt, .json, .toml or a share code.",
                    suffix=suffix,
                )
            )
        reading = read_maze_file(path, note, choices)
        return custom_stage(path.stem, reading.level), reading


def file_stage(path: Path, note: Note = lambda _: None, choices: ReadOptions = NO_OPTIONS) -> Stage:
    if is_pack_source(path):
        raise ClewError(tr("{path} is a directory or a zip, and this needs one level. Name a level file.", path=path))
    if _is_maze_file(path):
        return _read_maze(path, note, choices)[0]
    refuse_choices(choices)
    if is_level_file(path):
        return _level_file(path).stage()
    with about(path):
        return as_custom(read_document(path).stage())


def _names_file(target: str) -> bool:
    is_there = os.path.exists(target)  # noqa: PTH110  Path.exists raises on a name as long as a code can be
    return is_there and not campaign().find(target.strip())


def open_with_reading(target: str, note: Note, choices: ReadOptions) -> tuple[Stage, ImportedMaze | None]:
    """The stage, and for a maze file also how it was read."""
    if _names_file(target) and _is_maze_file(Path(target)):
        return _read_maze(Path(target), note, choices)
    return open_target(target, note, choices), None


def open_target(target: str, note: Note = lambda _: None, choices: ReadOptions = NO_OPTIONS) -> Stage:
    if _names_file(target):
        return file_stage(Path(target), note, choices)
    if file := campaign().find(target.strip()):
        refuse_choices(choices)
        return file.stage()
    if stage := arcade_target(target):
        refuse_choices(choices)
        return stage
    if CHAPTER_AND_NUMBER.fullmatch(target):
        raise ClewError(
            tr(
                "There is no level {target}. They run from 1-1 to {last}.",
                target=target,
                last=max((file.label for file in campaign().files), key=lambda label: [*map(int, label.split("-"))]),
            )
        )
    if share_code.looks_like_code(target):
        refuse_choices(choices)
        return shared_stage(share_code.read(target))
    raise ClewError(tr("There is no file, campaign level or share code {target!r}.", target=target[:200]))


def names_pack(target: str) -> bool:
    return _names_file(target) and is_pack_source(Path(target))
