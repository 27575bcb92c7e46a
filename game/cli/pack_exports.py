"""`clew export` for a pack or a chapter: as one zip, as a book, or as a file for each level."""

import os
import re
from pathlib import Path

from game.cli.output import Output, check_destination, showing_progress
from game.errors import ClewError, about
from game.formats.files import write_atomically
from game.formats.packs.pack import campaign
from game.formats.packs.sources import open_pack_source, zip_packs
from game.language import tr
from game.printing.jobs.level_collection import chapter_collection, pack_collection
from game.printing.pages.style import Style

_WHOLE_CAMPAIGN = "campaign"
_CHAPTER = re.compile(r"(?:chapter[- ]?)?(\d{1,3})")


def _write_zip(source: Path, output: Path, force: bool) -> None:
    check_destination(output, force)
    with open_pack_source(source) as opened:
        data = zip_packs(opened.packs)
    with about(output):
        write_atomically(output, data)


def _destination(
    source: object, levels: int, output: Path, force: bool, style: Style, key: Path | None, cover: Path | None
) -> Output:
    if levels > 1 and output.suffix.lower() != ".pdf" and "{n}" not in str(output):
        raise ClewError(
            tr(
                "{source} has {levels} levels. Write a .pdf to print, or put {{n}} in the name for a file each. A "
                "pack of your own can be sent as a .zip.",
                source=source,
                levels=levels,
            )
        )
    return Output(output, force, style, count=levels, key=key, cover=cover)


def export_pack(source: Path, output: Path, force: bool, style: Style, key: Path | None, cover: Path | None) -> None:
    if output.suffix.lower() == ".zip":
        if style.solution or style.title or key:
            raise ClewError(
                tr("--solution and --title are for pictures and books. A zip holds the levels as they are.")
            )
        _write_zip(source, output, force)
        return
    with open_pack_source(source) as opened:
        if opened.problems:
            raise ClewError(opened.problems[0])
        destination = _destination(
            source, sum(len(pack.files) for pack in opened.packs), output, force, style, key, cover
        )
        with showing_progress(tr("Building levels")) as progress:  # Every level is built before any is written.
            collection = pack_collection(opened.packs, progress, style.solution or key is not None)
    destination.write_levels(collection)


def names_campaign_part(target: str) -> bool:
    """Whether the target is such as chapter-8, 8 or campaign. A file of that name comes first."""
    name = target.strip().lower()
    is_there = os.path.exists(target)  # noqa: PTH110  Path.exists raises on a name as long as a code can be
    return not is_there and (name == _WHOLE_CAMPAIGN or _CHAPTER.fullmatch(name) is not None)


def export_campaign_part(
    target: str, output: Path, force: bool, style: Style, key: Path | None, cover: Path | None
) -> None:
    pack, named = campaign(), _CHAPTER.fullmatch(target.strip().lower())
    chapter = int(named[1]) - 1 if named else None
    if chapter is not None and chapter not in range(len(pack.spec.chapters)):
        raise ClewError(
            tr(
                "There is no chapter {chapter}. They run from 1 to {last}.",
                chapter=chapter + 1,
                last=len(pack.spec.chapters),
            )
        )
    files = pack.files if chapter is None else pack.in_chapter(chapter)
    destination = _destination(target, len(files), output, force, style, key, cover)
    with showing_progress(tr("Building levels")) as progress:
        collection = (
            pack_collection([pack], progress) if chapter is None else chapter_collection(pack, chapter, progress)
        )
    destination.write_levels(collection)
