"""Where mazes go: the extension picks the format, and nothing is replaced unasked."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import Progress as ProgressBar

from game.cli.notes import print_note, print_shortfalls
from game.errors import ClewError, about, plain
from game.formats.files import check_writable, write_atomically
from game.formats.stage import Stage
from game.language import ENGLISH, set_language, tr
from game.printing.exporting import PICTURES, check_suffix, encode_stage
from game.printing.fonts import shaped_line
from game.printing.jobs.level_collection import LevelCollection, ProgressCallback
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries
from game.printing.jobs.print_job import PrintJob, write_job
from game.printing.pages.layout import MAX_BOOK
from game.printing.pages.style import Style
from game.text.advice import font_advice

MAX_COUNT = 100_000
_MOST_NOTES = 5


@contextmanager
def showing_progress(doing: str, is_wanted: bool = True) -> Iterator[ProgressCallback]:
    is_shown = is_wanted and sys.stderr.isatty()
    with ProgressBar(console=Console(stderr=True), transient=True, disable=not is_shown) as bar:
        task = bar.add_task(doing)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def check_destination(file: Path, force: bool) -> None:
    if not file.parent.is_dir():
        raise ClewError(tr("There is no folder {folder}.", folder=file.parent))
    if file.exists() and not force:
        raise ClewError(tr("{file} exists. Use --force to replace it.", file=file))
    with about(file):
        check_writable(file)


def _print_in_english_if_need_be() -> None:
    """Print in English if no font here has the language's letters.

    A terminal on another computer may show them all the same.
    """
    if missing := shaped_line(tr("Answers")).missing:
        print_note(font_advice(missing))
        set_language(ENGLISH)


def _is_same_file(one: Path, other: Path) -> bool:
    """Letter case is ignored, as it is on many disks."""
    return str(one.resolve()).lower() == str(other.resolve()).lower()


def _write(path: Path, data: bytes) -> None:
    with about(path):
        write_atomically(path, data)


class Output:
    """Where and how a command writes. The constructor refuses bad options and destinations before any maze is made."""

    def __init__(
        self,
        path: Path | None,
        force: bool,
        style: Style | None = None,
        *,
        count: int = 1,
        key: Path | None = None,
        pages: int | None = None,
        cover: Path | None = None,
        fallback: str = ".txt",
    ) -> None:
        self._style, self._key, self._pages = style or Style(), key, pages
        self._cover = cover
        self._suffix = path.suffix.lower() if path else fallback
        is_numbered = "{n}" in str(path)
        self._is_book = self._suffix == ".pdf" and not is_numbered
        check_suffix(self._suffix)
        self._check_options_suit_the_format()
        if self._suffix in (".pdf", ".png"):
            _print_in_english_if_need_be()
        if not 1 <= count <= (limit := MAX_BOOK if self._is_book else MAX_COUNT):
            raise ClewError(tr("--count must be from 1 to {limit:,}.", limit=limit))
        if path and count > 1 and not is_numbered and not self._is_book:
            raise ClewError(
                tr("{count} mazes need {count} files. Put {{n}} in the name, or write a .pdf or an .npz.", count=count)
            )
        files = range(1, 1 + count if is_numbered else 2) if path else ()
        self._paths = [Path(str(path).replace("{n}", str(number))) for number in files]
        for file in self._paths:
            check_destination(file, force)
        if key:
            if key.suffix.lower() != ".pdf" or _is_same_file(key, self._paths[0]):
                raise ClewError(tr("--key needs a .pdf file of its own, such as answers.pdf."))
            check_destination(key, force)
        if cover:
            if cover.suffix.lower() != ".pdf" or any(_is_same_file(cover, other) for other in (path, key) if other):
                raise ClewError(tr("--cover needs a .pdf file of its own, such as cover.pdf."))
            check_destination(cover, force)

    def _check_options_suit_the_format(self) -> None:
        if not self._is_book and (self._key or self._pages is not None or self._style.title_page):
            raise ClewError(tr("--book, --key and --pages are for mazes that share one PDF. Add -o mazes.pdf."))
        if self._style.solution and self._suffix not in PICTURES:
            raise ClewError(tr("--solution draws on a picture. Write to a .png, .svg or .pdf, or use 'clew solve'."))

    def write_mazes(self, request: MazeRequest) -> None:
        if self._is_book:
            self._write_book(request)
        else:
            series = MazeSeries(request, self._style if self._suffix == ".pdf" else None)
            for words in series.notes:
                print_note(words)
            self.write_stages(series.stream())

    def write_levels(self, collection: LevelCollection) -> None:
        if self._is_book:
            if missing := shaped_line(" ".join(plain(stage.name) for stage in collection.stages)).missing:
                print_note(font_advice(missing))
            self._write_book(collection)
        else:
            self.write_stages(collection.stages)

    def write_stages(self, stages: Iterable[Stage]) -> None:
        """Write a file for each stage, or print them if no file was named."""
        if not self._paths:
            for number, stage in enumerate(stages):
                print("\n" * bool(number) + self._encode(stage).decode(), end="")
            return
        with showing_progress(tr("Making mazes"), len(self._paths) > 1) as progress:
            for done, (stage, path) in enumerate(zip(stages, self._paths, strict=True), 1):
                _write(path, self._encode(stage, path))
                progress(done, len(self._paths))

    def _encode(self, stage: Stage, path: Path | None = None) -> bytes:
        print_shortfalls(stage)
        return encode_stage(stage, self._suffix, self._style, path, print_note)

    def _write_book(self, source: MazeRequest | LevelCollection) -> None:
        job = PrintJob(source, self._style, self._key is not None, self._pages, has_cover=self._cover is not None)
        with showing_progress(tr("Making pages"), job.count > 1) as progress:
            printed = write_job(job, progress)
        for words in printed.notes[:_MOST_NOTES]:
            print_note(words)
        if len(printed.notes) > _MOST_NOTES:
            print_note(tr("Other notes like these: {count}.", count=len(printed.notes) - _MOST_NOTES))
        _write(self._paths[0], printed.pdf)
        if self._key and printed.key:
            _write(self._key, printed.key)
        if self._cover and printed.cover:
            _write(self._cover, printed.cover)
