"""Every way of naming a level: a campaign id, a file, a share code, a recipe, a date, an Endless depth."""

import os
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.errors import ClewError, about, plain
from game.formats import share_code
from game.formats.files import read_text, read_up_to
from game.formats.level_data import fingerprint
from game.formats.packs import campaign, read_pack
from game.formats.stage import THEME_NAMES, Board, Card, Stage, ThemeName
from game.formats.text_maze import Note, read_text_maze
from game.formats.text_picture import MAX_CHARACTERS
from game.looks import LOOKS
from game.making.progression import endless
from game.making.recipe import Recipe, build
from game.maze.rng import Rng, derive
from game.play.tables import daily_id
from game.rules.level import Level
from game.storage.documents import MAX_BYTES, read_header
from game.storage.games import MazeFile, ReplayFile, SaveFile

_DAILY_DEPTHS = (10, 13, 16, 19, 22, 26, 34)  # Monday to Sunday


def _theme_for(level: Level) -> ThemeName:
    names = [mechanic.name for mechanic in level.mechanics]
    anywhere = [theme for theme in THEME_NAMES if theme != "catacombs"]
    fallback = "tower" if level.maze.grid.floors > 1 else Rng(level.maze.cells, "theme").choice(anywhere)
    return next((look.home for name, look in LOOKS.items() if look.home and name in names), fallback)


def _generated(board: Board, recipe: Recipe, level: Level) -> Stage:
    code = share_code.encode(recipe)
    return Stage(Card(board=board, theme=_theme_for(level), algorithm=recipe.algorithm, code=code), level)


def _custom_board(name: str, level: Level) -> Board:
    edition = fingerprint(level)
    return Board(mode="custom", level=f"custom-{edition[:6]}", edition=edition, name=plain(name)[:100])


def custom_stage(name: str, level: Level) -> Stage:
    return Stage(Card(board=_custom_board(name, level), theme=_theme_for(level)), level)


def recipe_stage(recipe: Recipe, level: Level | None = None) -> Stage:
    level = level or build(recipe)
    return _generated(_custom_board(f"{recipe.label.capitalize()}, seed {recipe.seed}", level), recipe, level)


def endless_board(seed: str, depth: int) -> Board:
    return Board(mode="endless", level=f"endless-{depth}", edition=seed, name=f"Depth {depth}", depth=depth)


def endless_stage(board: Board) -> Stage:
    return _generated(board, *endless(board.depth, derive(0, board.edition)))


def daily_board(day: date) -> Board:
    return Board(mode="daily", level=daily_id(day), edition=share_code.VERSION, name=f"Daily maze, {day}")


def daily_stage(day: date) -> Stage:
    return _generated(daily_board(day), *endless(_DAILY_DEPTHS[day.weekday()], day.toordinal()))


def as_custom(stage: Stage) -> Stage:
    """A file's word about which table it belongs in is not taken: it could put any maze in the campaign's."""
    board = _custom_board(stage.card.board.name, stage.level)
    return Stage(stage.card.model_copy(update={"board": board}), stage.level)


def genuine(stage: Stage) -> Stage | None:
    """Our own copy of the campaign level or daily maze that this one claims to be, if it really is that."""
    ours, level = None, stage.card.board.level
    if entry := campaign().find(level):
        ours = entry.stage()
    elif stage.card.board.mode == "daily":
        with suppress(ValueError):
            ours = daily_stage(date.fromisoformat(level[-10:]))
    return ours if ours and fingerprint(ours.level) == fingerprint(stage.level) else None


def read_document(path: Path) -> MazeFile | SaveFile | ReplayFile:
    data = read_up_to(path, MAX_BYTES)
    kinds: dict[str, type[MazeFile | SaveFile | ReplayFile]] = {"save": SaveFile, "replay": ReplayFile}
    return kinds.get(read_header(data).kind, MazeFile).decode(data)


def read_replay(path: Path) -> ReplayFile:
    with about(path):
        return ReplayFile.decode(read_up_to(path, MAX_BYTES))


def file_stage(path: Path, note: Note = lambda _: None) -> Stage:
    suffix = path.suffix.lower()
    if suffix == ".toml":
        pack = read_pack(path.parent, only=path)
        if not pack.entries:
            raise ClewError(pack.broken.get(path, f"{path} describes a pack. Name one of its levels."))
        return pack.entries[0].stage()
    with about(path):
        if suffix in (".png", ".svg", ".pdf", ".graphml", ".jpg"):
            raise ClewError(f"Clew can't read a maze from a {suffix} file. Use .txt, .json, .toml or a share code.")
        if suffix != ".json":
            return custom_stage(path.stem, read_text_maze(read_text(path, MAX_CHARACTERS), note))
        return as_custom(read_document(path).stage())


def open_target(target: str) -> Stage:
    if entry := campaign().find(target.strip()):
        return entry.stage()
    if os.path.exists(target):  # noqa: PTH110  Path.exists raises on a name as long as a code can be
        return file_stage(Path(target))
    if re.fullmatch(r"\d+-\d+", target):
        raise ClewError(f"There is no level {target}. They run from 1-1 to {campaign().entries[-1].board.level}.")
    if share_code.looks_like_code(target):
        return recipe_stage(share_code.decode(target))
    raise ClewError(f"There is no file, campaign level or share code {target[:200]!r}.")
