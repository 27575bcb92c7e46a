"""How far a player has come in the campaign. It is all read from their results."""

from collections import defaultdict

from game.campaign import unlocks
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import Pack
from game.storage.results.records import Result


class Progress:
    def __init__(self, pack: Pack, fingerprints: dict[LevelFile, str], results: list[Result]) -> None:
        """`results` are one player's campaign results, which may include some for retired levels."""
        self._pack, self._fingerprints, self._results = pack, fingerprints, results
        self._stars: dict[str, int] = defaultdict(int)  # The best in each level, by its fingerprint.
        self._gems: dict[str, int] = defaultdict(int)
        for result in results:
            level = result.table.fingerprint
            self._stars[level] = max(self._stars[level], result.stars)
            self._gems[level] = max(self._gems[level], result.treasure)
        # These levels were opened by an earlier release's rules. They stay open, and so do their chapters.
        labels = {label for result in results for label in result.unlocked}
        self._kept_open = {file for file in pack.files if file.label in labels}
        self._open_chapters = self._find_open_chapters()
        self._open = self._kept_open | {file for chapter in self._chapters for file in self._open_in(chapter)}

    @property
    def _chapters(self) -> range:
        return range(len(self._pack.spec.chapters))

    def _main(self, chapter: int) -> list[LevelFile]:
        return [file for file in self._pack.in_chapter(chapter) if not file.spec.bonus]

    def _bonus(self, chapter: int) -> list[LevelFile]:
        return [file for file in self._pack.in_chapter(chapter) if file.spec.bonus]

    def _finished(self, chapter: int) -> list[bool]:
        return [self.stars(file) > 0 for file in self._main(chapter)]

    def _find_open_chapters(self) -> set[int]:
        opened = {0, *(file.chapter for file in self._kept_open)}
        opened.update(chapter + 1 for chapter in self._chapters if unlocks.is_passed(self._finished(chapter)))
        return opened

    def _open_in(self, chapter: int) -> list[LevelFile]:
        is_open = unlocks.open_main_levels(self._finished(chapter), self.is_chapter_open(chapter))
        main = [file for file, opened in zip(self._main(chapter), is_open, strict=True) if opened]
        return main + [file for file in self._bonus(chapter) if self.stars(file) or self._has_gems_for(file)]

    def _has_gems_for(self, bonus: LevelFile) -> bool:
        return self.is_chapter_open(bonus.chapter) and self.gems(bonus.chapter) >= self.gems_needed(bonus)

    def stars(self, file: LevelFile) -> int:
        return self._stars.get(self._fingerprints.get(file, ""), 0)

    def gems(self, chapter: int) -> int:
        """Add up the most gems that the player has collected in each of the chapter's levels."""
        return sum(self._gems.get(self._fingerprints.get(file, ""), 0) for file in self._pack.in_chapter(chapter))

    def gems_needed(self, bonus: LevelFile) -> int:
        thresholds = self._pack.spec.chapters[bonus.chapter].bonus_gems
        return unlocks.gems_needed(thresholds, self._bonus(bonus.chapter).index(bonus))

    def is_open(self, file: LevelFile) -> bool:
        return file in self._open

    def is_chapter_open(self, chapter: int) -> bool:
        return chapter in self._open_chapters

    def left_to_pass(self, chapter: int) -> int:
        finished = self._finished(chapter)
        return max(0, unlocks.needed_to_pass(len(finished)) - sum(finished))

    @property
    def finale(self) -> LevelFile:
        return self._main(self._chapters[-1])[-1]

    @property
    def is_ending_open(self) -> bool:
        """Passing the last chapter is enough, so that being stuck on the finale doesn't keep anyone in."""
        return self.stars(self.finale) > 0 or not self.left_to_pass(self._chapters[-1])

    @property
    def total(self) -> int:
        """The player's stars, including those won in retired levels."""
        return sum(self._stars.values())

    @property
    def possible(self) -> int:
        on_todays_levels = sum(map(self.stars, self._pack.files))
        return 3 * len(self._pack.files) + max(0, self.total - on_todays_levels)

    @property
    def next_unfinished(self) -> LevelFile:
        """The search starts at the level finished last, so that a skipped level isn't offered again and again."""
        files = self._pack.files
        last = self._results[-1].table.fingerprint if self._results else None
        start = next((place for place, file in enumerate(files) if last and self._fingerprints.get(file) == last), 0)
        waiting = [file for file in files[start:] + files[:start] if self.is_open(file) and not self.stars(file)]
        main_first = sorted(waiting, key=lambda file: file.spec.bonus)
        return main_first[0] if main_first else files[0]
