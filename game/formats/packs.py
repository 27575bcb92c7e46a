"""Folders of level files: the campaign, and the packs that players add."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from game.errors import ClewError, about
from game.formats.level_files import LevelFile, Theme, read_toml
from game.formats.records import Count, Line, Record
from game.resources import LEVELS

PACK_FILE = "pack.toml"


class Chapter(Record):
    name: Line
    story: Line = ""
    theme: Theme = "garden"
    rule: Line = ""  # the mechanic that it is about
    bonus_gems: tuple[Count, ...] = (3, 6, 9)  # the gems from this chapter that open each of its bonus levels


class PackSpec(Record):
    name: Line = ""
    theme: Theme = "garden"
    ending: Line = ""
    chapters: tuple[Chapter, ...] = ()  # chapter N has the levels whose file names begin "N-"


@dataclass
class Pack:
    folder: Path
    spec: PackSpec = field(default_factory=PackSpec)
    files: list[LevelFile] = field(default_factory=list)  # in play order
    broken: dict[Path, str] = field(default_factory=dict)  # files that can't be read, and why

    @property
    def name(self) -> str:
        return self.spec.name or self.folder.name

    @property
    def is_campaign(self) -> bool:
        return self.folder == LEVELS.resolve()

    def in_chapter(self, chapter: int) -> list[LevelFile]:
        return [file for file in self.files if file.chapter == chapter]

    def find(self, label: str) -> LevelFile | None:
        return next((file for file in self.files if file.label == label), None)

    def after(self, file: LevelFile) -> list[LevelFile]:
        return self.files[self.files.index(file) + 1 :]

    def add(self, path: Path) -> None:
        try:
            with about(path):
                if path.suffix.lower() != ".toml":
                    raise ClewError("An editor has added to this file's name. Rename it to end in .toml.")
                if path.name.lower() == PACK_FILE:
                    self.spec = read_toml(path, PackSpec)
                else:
                    self.files.append(self._placed(LevelFile.read(path)))
        except ClewError as error:
            self.broken[path] = str(error)

    def _placed(self, file: LevelFile) -> LevelFile:
        stem, chapters = file.path.stem, self.spec.chapters
        chapter = next((place for place in range(len(chapters)) if stem.startswith(f"{place + 1}-")), 0)
        label = stem if self.is_campaign else f"{self.folder.name[:100]}/{stem[:100]}"
        label = label.encode(errors="replace").decode()  # a file's name need not be valid text
        theme = chapters[chapter].theme if chapters else self.spec.theme
        placed = replace(file, label=label, chapter=chapter, pack_theme=theme)
        _ = placed.digest  # a mask that is missing makes the file a broken one
        return placed


def play_order(path: Path) -> tuple[bool, list[str]]:
    """The pack's own file, then levels by name, with 2 before 10."""
    parts = re.split(r"(\d+)", path.stem.casefold())
    return path.name.lower() != PACK_FILE, [part.zfill(20) if part.isdigit() else part for part in parts]


def read_pack(folder: Path, only: Path | None = None) -> Pack:
    """One broken level doesn't hide the others. Names that begin with a dot are an editor's or the system's."""
    pack = Pack(folder.resolve())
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
    return [pack for pack in packs if pack.files or pack.broken]
