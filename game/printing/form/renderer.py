"""Renders one set of choices as a preview page or as PDF files. Both are slow, so call them off the drawing thread."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from game.formats.file_names import stem_from
from game.printing.form.book_sources import BookSource
from game.printing.form.limits import Limits, limits_for
from game.printing.form.presets import PURPOSES
from game.printing.form.to_job import job_for
from game.printing.jobs.level_collection import ProgressCallback
from game.printing.jobs.print_job import PrintJob, write_job
from game.printing.writers.png import rasterize
from game.rules.work_limit import check_cancelled
from game.storage.exports import export_files
from game.storage.print_settings import PrintChoices, Purpose

COVER_ENDING = "-cover.pdf"
_BUILDING_SHARE = 0.5  # Building the levels is about this share of the work on a puzzle book.


class PreviewPage(NamedTuple):
    image: Image
    page: int
    pages: int  # This count includes the pages of the answer key, and the cover.
    mazes: int
    limits: Limits


class RenderedFiles(NamedTuple):
    stem: str
    contents: dict[str, bytes]  # The keys are the endings of the files' names, such as "-key.pdf".

    def save(self) -> list[Path]:
        return export_files(self.stem, self.contents)


def _reporting(report: Callable[[float], object], start: float, end: float) -> ProgressCallback:
    def progress(done: int, total: int) -> None:
        check_cancelled()
        report(start + (end - start) * done / total)

    return progress


class PrintRenderer:
    def __init__(self, purpose: Purpose, requested: PrintChoices, seed: int, source: BookSource | None = None) -> None:
        self._purpose, self._requested, self._seed, self._source = purpose, requested, seed, source
        self._limits: Limits | None = None
        self._previewed: PrintJob | None = None  # The job is kept, so that turning a page reuses its mazes.

    def _job(self, progress: ProgressCallback) -> PrintJob:
        collection = self._source.collection(progress) if self._source else None
        self._limits = self._limits or limits_for(self._purpose, self._requested, collection)
        return job_for(self._purpose, self._limits.applied(self._requested), self._seed, collection)

    def render_page(self, page: int | None, pixels: tuple[int, int]) -> PreviewPage:
        """Render one page.

        Pages count from 0 and continue into the answer key or the cover. None means the first page with a maze.
        """
        job = self._previewed = self._previewed or self._job(_reporting(lambda _: None, 0, 1))
        pages = [(book, index) for book in (job.book, job.key) if book for index in range(book.page_count)]
        count = len(pages) + job.has_cover
        page = len(job.book.front) if page is None else min(page, count - 1)
        if page < len(pages):
            book, index = pages[page]
            drawing = book.page(index)
        else:
            assert job.cover
            drawing = job.cover
        check_cancelled()
        image = rasterize(drawing, min(pixels[0] / drawing.width, pixels[1] / drawing.height))
        assert self._limits
        return PreviewPage(image, page, count, job.count, self._limits)

    def run(self, report: Callable[[float], object]) -> RenderedFiles:
        """Render the PDFs with a new job, because a preview may still be using the old one.

        The seed gives the same mazes.
        """
        building = _BUILDING_SHARE if self._source else 0
        job = self._job(_reporting(report, 0, building))
        printed = write_job(job, _reporting(report, building, 1))
        contents = {".pdf": printed.pdf}
        if printed.key:
            contents["-key.pdf"] = printed.key
        if printed.cover:
            contents[COVER_ENDING] = printed.cover
        return RenderedFiles(stem_from(job.book.style.heading, PURPOSES[self._purpose].stem), contents)
