"""`clew export` for a pack: as one zip, as a book, or as a file for each level."""

from pathlib import Path
from typing import Any

from game.cli.output import Output, check_destination
from game.errors import ClewError, about
from game.formats.files import write_atomically
from game.formats.level_files import LevelFile
from game.formats.pack_bundles import open_bundle, zip_packs
from game.formats.print.fonts import unprintable
from game.formats.stage import Stage


def _write_zip(source: Path, output: Path, force: bool) -> None:
    check_destination(output, force)
    with open_bundle(source) as bundle:
        data = zip_packs(bundle.packs)
    with about(output):
        write_atomically(output, data)


def _built(file: LevelFile, needs_solution: bool) -> Stage:
    stage = file.stage()
    if needs_solution:
        with about(file.path):  # a level with no answer is named now, as the printer knows no files
            _ = stage.proof.best
    return stage


def export_pack(source: Path, output: Path, force: bool, title: str, **style: Any) -> None:
    suffix = output.suffix.lower()
    if suffix == ".zip":
        if style["solution"] or title:
            raise ClewError("--solution and --title are for pictures and books. A zip holds the levels as they are.")
        _write_zip(source, output, force)
        return
    with open_bundle(source) as bundle:
        if bundle.problems:
            raise ClewError(bundle.problems[0])
        files, name = [file for pack in bundle.packs for file in pack.files], bundle.packs[0].name
        if len(files) > 1 and suffix != ".pdf" and "{n}" not in str(output):
            raise ClewError(
                f"{source} has {len(files)} levels. Write a .zip to send or a .pdf to print, "
                "or put {n} in the name for a file each."
            )
        if not title and suffix == ".pdf" and len(bundle.packs) == 1 and not unprintable(name):
            title = name
        destination = Output(output, len(files), force, title=title, **style)
        destination.write([_built(file, style["solution"]) for file in files])  # all are built before any is written
