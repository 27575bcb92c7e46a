"""Collects existing levels, from a chapter or from packs, for a puzzle book."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.errors import ClewError, about, plain
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import Pack
from game.formats.stage import Stage
from game.formats.stage_words import campaign_words
from game.language import tr
from game.printing.fonts import shaped_line
from game.printing.pages.style import MAX_TITLE

# It is given the steps done and the total. It may raise an exception to cancel the work.
ProgressCallback = Callable[[int, int], None]


def ignore_progress(done: int, total: int) -> None:
    """This is the default callback, for work whose progress is not shown."""


@dataclass(frozen=True, eq=False)
class LevelCollection:
    title: str
    stages: Sequence[Stage]
    story: str = ""


def printable(words: str) -> str:
    """Remove the letters that no font has, so that one level's name can't stop a whole book from printing."""
    words = unicodedata.normalize("NFC", plain(words)).strip()
    return words.translate(dict.fromkeys(map(ord, shaped_line(words).missing))).strip()


def _build_stages(files: Sequence[LevelFile], progress: ProgressCallback, needs_answers: bool) -> list[Stage]:
    if not files:
        raise ClewError(tr("There are no levels to print."))
    stages = []
    for done, file in enumerate(files):
        progress(done, len(files))
        stages.append(file.stage())
        if needs_answers:
            with about(file.path):  # Solve the level now, while an error can still name its file.
                _ = stages[-1].proof.best
    return stages


def chapter_collection(
    pack: Pack, chapter: int, progress: ProgressCallback = ignore_progress, needs_answers: bool = True
) -> LevelCollection:
    """`chapter` counts from 0."""
    spec = pack.spec.chapters[chapter]
    stages = _build_stages([file for file in pack.listed_files if file.chapter == chapter], progress, needs_answers)
    name, story = (campaign_words(words) if pack.is_campaign else words for words in (spec.name, spec.story))
    return LevelCollection(printable(name)[:MAX_TITLE], stages, printable(story))


def pack_collection(
    packs: Sequence[Pack], progress: ProgressCallback = ignore_progress, needs_answers: bool = True
) -> LevelCollection:
    title = printable(packs[0].name)[:MAX_TITLE] if len(packs) == 1 else ""
    return LevelCollection(
        title, _build_stages([file for pack in packs for file in pack.listed_files], progress, needs_answers)
    )
