"""Folders of level files: the campaign, and the packs that players add."""

import hashlib
import os
import re
from collections import deque
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from game.errors import ClewError, about
from game.formats.file_names import folded, portable
from game.formats.levels.level_files import LevelFile, Road
from game.formats.levels.level_spec import ThemeField
from game.formats.records import Count, Line, Record
from game.formats.stage import ThemeName
from game.formats.toml_reading import read_toml
from game.language import tr
from game.resources import LEVELS

PACK_FILE = "pack.toml"
REMOVED = ".removed"  # Removed levels and packs are moved into a folder of this name, beside where they were.
MAX_DEPTH = 8  # folders within folders
MAX_FOLDERS = 2000
ROADS: tuple[Road, ...] = ("mazes", "puzzles")
ENDING = "ending"  # This stands among the labels in `Result.unlocked` when the ending was open.
_LONGEST_FOLDER_NAME = 60


class Chapter(Record):
    name: Line
    story: Line = ""
    theme: ThemeField = "garden"
    rule: Line = ""  # the mechanic that it is about
    bonus_gems: tuple[Count, ...] = (3, 6, 9)  # the gems from this chapter that open each of its bonus levels
    # These are the labels of the chapter's stretch of each road, in play order. Only the campaign has roads.
    mazes: tuple[Line, ...] = ()
    puzzles: tuple[Line, ...] = ()
    # These levels still play by their labels, but the map shows one only to a player who had already reached it.
    unlisted: tuple[Line, ...] = ()


class PackSpec(Record):
    """The fields of pack.toml."""

    name: Line = ""
    theme: ThemeField = "garden"
    # `order` holds file names. Levels that it leaves out come after, in the order of their names.
    order: tuple[Line, ...] = ()
    ending: Line = ""
    ending_together: Line = ""  # in its place, for a player who has led the Minotaur out
    chapters: tuple[Chapter, ...] = ()  # chapter N has the levels whose file names begin "N-"


@dataclass
class Pack:
    """A folder of levels, as it was when it was read."""

    folder: Path
    spec: PackSpec = field(default_factory=PackSpec)
    files: list[LevelFile] = field(default_factory=list)  # in play order
    broken: dict[Path, str] = field(default_factory=dict)  # files that can't be read, and why
    # These are the folders around it in the zip or folder that it came in, nearest first.
    outer_folders: list[Path] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.spec.name or self.folder.name

    @property
    def portable_name(self) -> str:
        """A name for its folder that any system can hold, for a zip or an installed copy."""
        return portable(self.folder.name.lstrip(".")[:_LONGEST_FOLDER_NAME])

    @property
    def is_campaign(self) -> bool:
        return self.folder == LEVELS.resolve()

    @property
    def own_file(self) -> Path:
        """Its pack.toml, which holds its name, theme and order. The file may not exist."""
        return next(self.folder.glob("[Pp][Aa][Cc][Kk].[Tt][Oo][Mm][Ll]"), self.folder / PACK_FILE)

    @cached_property
    def paths(self) -> list[Path]:
        """The paths of its levels, broken ones too, in play order."""
        paths = [*(file.path for file in self.files), *self.broken]
        return self.in_order([path for path in paths if not is_pack_file(path) and path != self.folder])

    @property
    def digest(self) -> str:
        """A hash that is equal for two copies of a pack, wherever they are and however their files are spaced."""
        levels = [(folded(file.path.name), file.digest) for file in self.files]
        broken = sorted(folded(path.name) for path in self.broken)
        return hashlib.sha256(repr((self.spec, levels, broken)).encode()).hexdigest()

    @property
    def missing(self) -> list[str]:
        """The names in its `order` that match no level, and so may be typos."""
        known = {order_key(path.name) for path in (*self.paths, *(self.folder / REMOVED).glob("*"))}
        return [name for name in self.spec.order if order_key(name) not in known]

    def in_order(self, paths: list[Path]) -> list[Path]:
        """Sort into play order. Each chapter of the campaign has its mazes, its puzzles and then its side rooms."""
        on_roads = [label for chapter in self.spec.chapters for label in (*chapter.mazes, *chapter.puzzles)]
        order = on_roads if self.is_campaign else self.spec.order
        places = {key: place for place, key in enumerate(dict.fromkeys(map(order_key, order)))}
        paths = sorted(paths, key=lambda path: (places.get(order_key(path.name), len(places)), _natural_sort_key(path)))
        return sorted(paths, key=self._chapter_of) if self.is_campaign else paths

    def on_road(self, road: Road, chapter: int | None = None) -> list[LevelFile]:
        """A road's levels in play order: all of them, or those in one chapter."""
        return [file for file in self.files if file.road == road and chapter in (None, file.chapter)]

    def place_on_road(self, file: LevelFile) -> int:
        """The level's number on its road, from 1."""
        return self.on_road(file.road).index(file) + 1

    def in_chapter(self, chapter: int) -> list[LevelFile]:
        return [file for file in self.files if file.chapter == chapter]

    @property
    def listed_files(self) -> list[LevelFile]:
        """The levels that a new player is shown, which are the ones that a book prints."""
        unlisted = {label for chapter in self.spec.chapters for label in chapter.unlisted}
        return [file for file in self.files if file.label not in unlisted]

    def find(self, label: str) -> LevelFile | None:
        return next((file for file in self.files if file.label == label), None)

    def after(self, file: LevelFile) -> list[LevelFile]:
        return self.files[self.files.index(file) + 1 :]

    def add(self, path: Path) -> None:
        try:
            with about(path):
                if path.suffix.lower() != ".toml":
                    raise ClewError(tr("An editor has added to this file's name. Rename it to end in .toml."))
                if is_pack_file(path):
                    self.spec = read_toml(path, PackSpec)
                else:
                    self.files.append(self._with_pack_details(LevelFile.read(path)))
        except ClewError as error:
            self.broken[path] = str(error)

    def _chapter_of(self, path: Path) -> int:
        return next((index for index in range(len(self.spec.chapters)) if path.stem.startswith(f"{index + 1}-")), 0)

    def theme_of(self, path: Path) -> ThemeName:
        """The theme for the level file at this path, if it names none itself."""
        return self.spec.chapters[self._chapter_of(path)].theme if self.spec.chapters else self.spec.theme

    def _road_of(self, label: str) -> Road:
        if any(label in chapter.mazes for chapter in self.spec.chapters):
            return "mazes"
        return "puzzles" if any(label in chapter.puzzles for chapter in self.spec.chapters) else "side"

    def _with_pack_details(self, file: LevelFile) -> LevelFile:
        stem = file.path.stem
        label = stem if self.is_campaign else f"{self.folder.name[:100]}/{stem[:100]}"
        label = label.encode(errors="replace").decode()  # A file's name need not be valid text.
        placed = replace(file, label=label, chapter=self._chapter_of(file.path), pack_theme=self.theme_of(file.path))
        if self.is_campaign:  # Its designers' notes and its `bonus` would mean nothing in a player's copy.
            placed = replace(placed, source="", road=self._road_of(label))
        _ = placed.digest  # This reads the mask, so that a file whose mask is missing counts as broken.
        return placed


def is_pack_file(path: Path) -> bool:
    return path.name.lower() == PACK_FILE


def order_key(name: str) -> str:
    """The key by which `order` matches a file, which it may name in any letter case, with or without .toml."""
    return folded(name).removesuffix(".toml")


def _natural_sort_key(path: Path) -> list[str]:
    """A sort key that puts "2" before "10"."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem.casefold())]


def read_pack(folder: Path, only: Path | None = None) -> Pack:
    """Read a folder's levels, or just the one that `only` names.

    A broken level is noted, and doesn't hide the others. Names that begin with a dot are an editor's or the system's,
    and are skipped.
    """
    pack = Pack(folder.resolve())
    with about(folder):
        paths = [path for path in folder.iterdir() if re.fullmatch(r"(?i)[^.].*\.toml(\.txt|\.rtf)?", path.name)]
    for path in filter(is_pack_file, paths):  # The pack's own file is read first, as it gives the order and the theme.
        pack.add(path)
    for path in pack.in_order([only] if only else paths):
        if not is_pack_file(path):
            pack.add(path)
    return pack


def inherited_theme(path: Path) -> ThemeName:
    """The theme that a level file at this path takes from its pack, if it names none itself."""
    pack = Pack(path.parent)
    if pack.own_file.is_file():
        pack.add(pack.own_file)
    return pack.theme_of(path)


@cache
def campaign() -> Pack:
    pack = read_pack(LEVELS)
    if pack.broken:  # Otherwise, nothing would show that one of Clew's own levels had been left out.
        raise ClewError(next(iter(pack.broken.values())))
    return pack


def packs_folder(data: Path) -> Path:
    return data / "packs"


def user_packs(data: Path) -> list[Pack]:
    return packs_in(packs_folder(data))


def is_clutter(name: str) -> bool:
    """Whether an editor or a system left this, such as the __MACOSX folder that macOS adds to a zip."""
    return name.startswith(".") or name == "__MACOSX"


def folders_in(parent: Path) -> list[Path]:
    """This folder and those inside it, the shallowest first. Links are followed, but never round in a circle."""
    found, waiting = dict[Path, Path](), deque([(parent, 0)])
    while waiting and len(found) <= MAX_FOLDERS:
        folder, depth = waiting.popleft()
        if not os.path.isdir(folder) or folder.resolve() in found:  # noqa: PTH112  Path.is_dir raises if it's locked
            continue
        found[folder.resolve()] = folder
        if depth < MAX_DEPTH:
            waiting += [(path, depth + 1) for path in sorted(folder.glob("*/")) if not is_clutter(path.name)]
    return list(found.values())


def packs_in(parent: Path) -> list[Pack]:
    """A pack for each folder of levels, however unzipping has nested it. A new pack with no levels yet counts too."""
    folders, packs = folders_in(parent), list[Pack]()
    for folder in sorted(folders[:MAX_FOLDERS]):
        try:
            packs.append(read_pack(folder))
        except ClewError as error:
            packs.append(Pack(folder, broken={folder: str(error)}))
    if len(folders) > MAX_FOLDERS:
        problem = tr("{parent}: It holds more than the limit of {limit:,} folders.", parent=parent, limit=MAX_FOLDERS)
        packs.append(Pack(parent, broken={parent: problem}))
    return [pack for pack in packs if pack.files or pack.broken or pack.spec.name]
