"""The picture that `clew solve -o` writes."""

from pathlib import Path

from game.cli.output import check_destination
from game.errors import about
from game.formats.files import write_atomically
from game.formats.stage import Stage
from game.printing.exporting import check_picture_suffix, encode_drawing
from game.printing.pages.items import PrintItem
from game.printing.pages.layout import picture
from game.printing.pages.style import Style
from game.printing.writers.animation import check_animation_suffix, write_animation


class RoutePicture:
    """The constructor refuses a bad destination before anything is solved."""

    def __init__(self, file: Path, is_animated: bool, force: bool) -> None:
        self._file, self._suffix = file, file.suffix.lower()
        self._encode = write_animation if is_animated else encode_drawing
        (check_animation_suffix if is_animated else check_picture_suffix)(self._suffix)
        check_destination(file, force)

    def write_best(self, stage: Stage) -> None:
        self._write(PrintItem(stage.level, proof=stage.proof), Style(solution=True))

    def write_search(self, stage: Stage, path: tuple[int, ...], visits: tuple[int, ...]) -> None:
        self._write(PrintItem(stage.level, path=path, visits=visits), Style())

    def _write(self, item: PrintItem, style: Style) -> None:
        data = self._encode(picture(item, style), self._suffix)
        with about(self._file):
            write_atomically(self._file, data)
