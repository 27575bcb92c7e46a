"""Folders of level files: the campaign, and the packs that players add."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.errors import ClewError, about
from game.formats import share_code
from game.formats.level_files import LevelFile, Theme, read_toml
from game.formats.records import Line, Record
from game.formats.stage import Board, Card, Mode, Stage, ThemeName
from game.resources import LEVELS

PACK_FILE = "pack.toml"


class Chapter(Record):
    name: Line
    story: Line = ""
    theme: Theme = "garden"
    rule: Line = ""  # the mechanic that each of its levels turns on


class PackSpec(Record):
    name: Line = ""
    theme: Theme = "garden"
    ending: Line = ""
    chapters: tuple[Chapter, ...] = ()  # chapter N has the levels whose file names begin "N-"


@dataclass(frozen=True)
class Entry:
    file: LevelFile
    board: Board
    chapter: int
    theme: ThemeName

    def stage(self) -> Stage:
        with about(self.file.path):
            recipe, level = self.file.build()
        spec = self.file.spec
        code, algorithm = (share_code.encode(recipe), recipe.algorithm) if recipe else ("", "")
        words = {"story": spec.story, "prompt": spec.prompt}
        return Stage(Card(board=self.board, theme=self.theme, algorithm=algorithm, code=code, **words), level)


@dataclass
class Pack:
    folder: Path
    mode: Mode = "pack"
    spec: PackSpec = field(default_factory=PackSpec)
    entries: list[Entry] = field(default_factory=list)  # in play order
    broken: dict[Path, str] = field(default_factory=dict)  # files that can't be read, and why

    @property
    def name(self) -> str:
        return self.spec.name or self.folder.name

    def in_chapter(self, chapter: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.chapter == chapter]

    def find(self, level: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.board.level == level), None)

    def after(self, entry: Entry) -> Entry | None:
        return next(iter(self.entries[self.entries.index(entry) + 1 :]), None)

    def add(self, path: Path) -> None:
        try:
            with about(path):
                if path.suffix.lower() != ".toml":
                    raise ClewError("An editor has added to this file's name. Rename it to end in .toml.")
                if path.name.lower() == PACK_FILE:
                    self.spec = read_toml(path, PackSpec)
                else:
                    self.entries.append(self._entry(LevelFile.read(path)))
        except ClewError as error:
            self.broken[path] = str(error)

    def _entry(self, file: LevelFile) -> Entry:
        stem, chapters = file.path.stem, self.spec.chapters
        chapter = next((place for place in range(len(chapters)) if stem.startswith(f"{place + 1}-")), 0)
        level = stem if self.mode == "campaign" else f"{self.folder.name[:100]}/{stem[:100]}"
        level = level.encode(errors="replace").decode()  # a file's name need not be valid text
        board = Board(mode=self.mode, level=level, edition=file.edition, name=file.spec.name)
        return Entry(file, board, chapter, file.spec.theme or (chapters[chapter] if chapters else self.spec).theme)


def play_order(path: Path) -> tuple[bool, list[str]]:
    """The pack's own file, then levels by name, with 2 before 10."""
    parts = re.split(r"(\d+)", path.stem.casefold())
    return path.name.lower() != PACK_FILE, [part.zfill(20) if part.isdigit() else part for part in parts]


def read_pack(folder: Path, only: Path | None = None) -> Pack:
    """One broken level doesn't hide the others. Names that begin with a dot are an editor's or the system's."""
    place = folder.resolve()
    pack = Pack(place, "campaign" if place == LEVELS.resolve() else "pack")
    with about(folder):
        paths = [path for path in folder.iterdir() if re.fullmatch(r"(?i)[^.].*\.toml(\.txt|\.rtf)?", path.name)]
    if only:
        paths = list({only, *(path for path in paths if path.name.lower() == PACK_FILE)})
    for path in sorted(paths, key=play_order):
        pack.add(path)
    return pack


@cache
def campaign() -> Pack:
    return read_pack(LEVELS)


def packs_folder(data: Path) -> Path:
    return data / "packs"


def user_packs(data: Path) -> list[Pack]:
    return packs_in(packs_folder(data))


def packs_in(parent: Path) -> list[Pack]:
    """One for any levels that lie in this folder, and one for each folder of levels inside it."""
    packs = []
    for folder in filter(Path.is_dir, [parent, *sorted(parent.glob("[!.]*"))]):
        try:
            packs.append(read_pack(folder))
        except ClewError as error:
            packs.append(Pack(folder, broken={folder: str(error)}))
    return [pack for pack in packs if pack.entries or pack.broken]
