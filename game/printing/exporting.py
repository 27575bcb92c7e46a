"""Encodes one stage in any format that Clew writes. The file's extension picks the format."""

from collections.abc import Callable
from pathlib import Path

from game.errors import ClewError
from game.formats.graphml import write_graphml
from game.formats.levels.saving import stage_bytes
from game.formats.maps.writer import write_text
from game.formats.packs.pack import inherited_theme
from game.formats.stage import Stage
from game.language import listed, tr
from game.looks.figures import Drawing
from game.printing.jobs.level_collection import LevelCollection
from game.printing.jobs.print_job import PrintJob, print_item_for, write_job
from game.printing.pages.layout import picture
from game.printing.pages.style import Style
from game.printing.writers.pdf import write_pdf
from game.printing.writers.png import write_png
from game.printing.writers.svg import write_svg
from game.storage.stage_documents import MazeFile

PICTURES = (".png", ".svg", ".pdf")
SUFFIXES = (".json", ".toml", ".txt", ".graphml", *PICTURES)
_PLAIN = Style()


def check_suffix(suffix: str, style: Style = _PLAIN) -> None:
    suffix = suffix.lower()
    if suffix == ".zip":
        raise ClewError(tr("A .zip holds a pack. Put level files in a folder, and export that."))
    if suffix not in SUFFIXES:
        raise ClewError(
            tr(
                "The file's extension picks the format. Use {others} or {last}.",
                others=listed(SUFFIXES[:-1]),
                last=SUFFIXES[-1],
            )
        )
    if style.solution and suffix not in PICTURES:
        raise ClewError(tr("A solution is drawn on a picture. Write to a .png, .svg or .pdf, or use 'clew solve'."))


def check_picture_suffix(suffix: str) -> None:
    if suffix not in PICTURES:
        raise ClewError(tr("A picture or a path is written to a .png, .svg or .pdf."))


def encode_drawing(drawing: Drawing, suffix: str) -> bytes:
    check_picture_suffix(suffix)
    if suffix == ".pdf":
        return write_pdf([drawing], (drawing.width, drawing.height), "")
    return (write_png if suffix == ".png" else write_svg)(drawing)


def encode_stage(
    stage: Stage,
    suffix: str,
    style: Style = _PLAIN,
    path: Path | None = None,
    note: Callable[[str], None] = lambda _: None,
) -> bytes:
    """`path` is where a level file will be saved. `note` is told about anything that the format can't hold."""
    check_suffix(suffix, style)
    suffix = suffix.lower()
    if suffix == ".pdf":
        return write_job(PrintJob(LevelCollection("", [stage]), style)).pdf
    if suffix in PICTURES:
        return (write_png if suffix == ".png" else write_svg)(picture(print_item_for(stage), style))
    if suffix == ".toml":
        return stage_bytes(stage, path, inherited_theme(path) if path else None)
    if suffix == ".json":
        return MazeFile.of(stage).encode()
    data = (write_text if suffix == ".txt" else write_graphml)(stage.level.maze)
    if names := [mechanic.name for mechanic in stage.level.mechanics]:
        note(tr("{suffix} holds only walls and ends. .json keeps {rules}.", suffix=suffix, rules=listed(names)))
    return data
