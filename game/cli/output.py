"""Where mazes go: the extension picks the format, and nothing is replaced unasked."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

from game.cli.notes import tell, tell_shortfalls
from game.cli.options import FORMATS
from game.errors import ClewError, about
from game.formats.files import write_atomically
from game.formats.level_saving import stage_bytes
from game.formats.print.fonts import unprintable
from game.formats.print.graphml import write_graphml
from game.formats.print.layout import MAX_BOOK, Sheet, Style, page_count, pages, picture
from game.formats.print.pdf import write_pdf
from game.formats.print.png import write_png
from game.formats.print.svg import write_svg
from game.formats.print.text import write_text
from game.formats.stage import Stage
from game.storage.staged import MazeFile

T = TypeVar("T")

MAX_COUNT = 100_000
_PICTURES = (".png", ".svg", ".pdf")


def _with_progress(items: Iterable[T], total: int, doing: str) -> Iterable[T]:
    is_shown = total > 1 and sys.stderr.isatty()
    return track(items, doing, total, console=Console(stderr=True), transient=True) if is_shown else items


def _sheet(stage: Stage) -> Sheet:
    has_own_name = stage.label and not unprintable(stage.name)
    return Sheet(stage.level, stage.code, stage.name if has_own_name else "")


def check_destination(file: Path, force: bool) -> None:
    if not file.parent.is_dir():
        raise ClewError(f"There is no folder {file.parent}.")
    if file.exists() and not force:
        raise ClewError(f"{file} exists. Use --force to replace it.")


class Output:
    """Everything that can be refused without making a maze is refused here, before any work is done."""

    def __init__(self, path: Path | None, count: int, force: bool, fallback: str = ".txt", **style: Any) -> None:
        self._count, self._style = count, Style(**style)
        self._suffix = path.suffix.lower() if path else fallback
        if self._suffix == ".zip":
            raise ClewError("A .zip holds a pack. Put level files in a folder, and export that.")
        if self._suffix not in (".json", ".toml", ".txt", ".graphml", *_PICTURES):
            raise ClewError(f"The file's extension picks the format. Use {FORMATS}.")
        if self._style.solution and self._suffix not in _PICTURES:
            raise ClewError("--solution draws on a picture. Write to a .png, .svg or .pdf, or use 'clew solve'.")
        is_numbered = "{n}" in str(path)
        self._is_book = self._suffix == ".pdf" and not is_numbered
        if not 1 <= count <= (limit := MAX_BOOK if self._is_book else MAX_COUNT):
            raise ClewError(f"--count must be from 1 to {limit:,}.")
        if path and count > 1 and not is_numbered and not self._is_book:
            raise ClewError(f"{count} mazes need {count} files. Put {{n}} in the name, or write a .pdf.")
        files = range(1, 1 + count if is_numbered else 2) if path else ()
        self._paths = [Path(str(path).replace("{n}", str(number))) for number in files]
        for file in self._paths:
            check_destination(file, force)

    @property
    def aspect(self) -> float:
        return self._style.aspect if self._suffix == ".pdf" else 4 / 3

    def write(self, stages: Iterable[Stage]) -> None:
        if not self._paths:
            for number, stage in enumerate(stages):
                print("\n" * bool(number) + self._encode([stage]).decode(), end="")
            return
        made = _with_progress(stages, self._count, "Making mazes")
        batches = [made] if self._is_book else ([stage] for stage in made)
        for batch, path in zip(batches, self._paths, strict=True):
            data = self._encode(list(batch), path)
            with about(path):
                write_atomically(path, data)

    def _encode(self, stages: list[Stage], path: Path | None = None) -> bytes:
        sheets, style = [_sheet(stage) for stage in stages], self._style
        stage = stages[0]
        for one in stages:
            tell_shortfalls(one)
        if self._suffix == ".pdf":
            drawn = pages(sheets, style)
            total = page_count(len(sheets), style) if self._is_book else 1
            return write_pdf(_with_progress(drawn, total, "Drawing pages"), style.page, style.heading)
        if self._suffix in _PICTURES:
            return (write_png if self._suffix == ".png" else write_svg)(picture(sheets[0], style))
        if self._suffix == ".toml":
            return stage_bytes(stage, path)
        if self._suffix == ".json":
            return MazeFile.of(stage).encode()
        data = (write_text if self._suffix == ".txt" else write_graphml)(stage.level.maze)
        if names := [mechanic.name for mechanic in stage.level.mechanics]:
            tell(f"{self._suffix} holds only walls and ends. .json keeps {', '.join(names)}.")
        return data
