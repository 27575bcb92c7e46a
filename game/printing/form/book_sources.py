"""What a puzzle book can be made of: a chapter, the whole campaign, or a pack."""

from dataclasses import dataclass, field
from pathlib import Path

from game.errors import ClewError
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import Pack, campaign, read_pack
from game.formats.stage_words import campaign_words
from game.language import tr
from game.printing.jobs.level_collection import LevelCollection, ProgressCallback, chapter_collection, pack_collection
from game.storage.installed_packs import installed_packs
from game.storage.print_settings import PrintChoices


@dataclass(eq=False)
class BookSource:
    pack: Pack
    chapter: int = 0  # Chapters count from 1, and 0 means all of them.
    _collection: LevelCollection | None = field(default=None, init=False)

    @property
    def name(self) -> str:
        if not self.chapter:
            return self.pack.name
        name = self.pack.spec.chapters[self.chapter - 1].name
        return campaign_words(name) if self.pack.is_campaign else name

    @property
    def title(self) -> str:
        if self.chapter:
            return tr("Chapter {chapter}: {name}", chapter=self.chapter, name=self.name)
        return tr("The whole campaign") if self.pack.is_campaign else self.name

    @property
    def files(self) -> list[LevelFile]:
        return [file for file in self.pack.listed_files if self.chapter in (0, file.chapter + 1)]

    def collection(self, progress: ProgressCallback) -> LevelCollection:
        """The result is cached, because building every level is slow."""
        if not self._collection and self.chapter:
            self._collection = chapter_collection(self.pack, self.chapter - 1, progress)
        elif not self._collection:
            self._collection = pack_collection([self.pack], progress)
        return self._collection


def sources(data: Path) -> list[BookSource]:
    """List the player's own packs, then each chapter, and then the whole campaign."""
    chapters = [BookSource(campaign(), place + 1) for place in range(len(campaign().spec.chapters))]
    return [*(BookSource(pack) for pack in installed_packs(data) if pack.files), *chapters, BookSource(campaign())]


def has_levels(folder: Path) -> bool:
    try:
        return bool(read_pack(folder).files)
    except ClewError:
        return False


def source_of(choices: PrintChoices) -> BookSource:
    pack = read_pack(Path(choices.pack)) if choices.pack else campaign()
    return BookSource(pack, min(choices.chapter, len(pack.spec.chapters)))
