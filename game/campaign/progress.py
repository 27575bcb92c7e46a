"""How far a player has come in the campaign. It is all read from their results."""

from collections import defaultdict
from itertools import compress

from game.campaign import unlocks
from game.formats.levels.level_files import LevelFile, Road
from game.formats.packs.pack import ENDING, ROADS, Pack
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
        self._is_ending_kept_open = ENDING in labels
        self._open_chapters = self._find_open_chapters()
        self._open = self._kept_open | {file for chapter in self._chapters for file in self._open_in(chapter)}

    @property
    def _chapters(self) -> range:
        return range(len(self._pack.spec.chapters))

    def _bonus(self, chapter: int) -> list[LevelFile]:
        return [file for file in self.side_rooms(chapter) if file.spec.bonus]

    def _is_listed(self, file: LevelFile) -> bool:
        is_unlisted = file.label in self._pack.spec.chapters[file.chapter].unlisted
        return not is_unlisted or file in self._kept_open or self.stars(file) > 0

    def side_rooms(self, chapter: int) -> list[LevelFile]:
        """The chapter's side rooms that the map shows to this player."""
        return list(filter(self._is_listed, self._pack.on_road("side", chapter)))

    def _finished(self, road: Road, chapter: int) -> list[bool]:
        return [self.stars(file) > 0 for file in self._pack.on_road(road, chapter)]

    def is_passed(self, road: Road, chapter: int) -> bool:
        return unlocks.is_passed(self._finished(road, chapter))

    def _find_open_chapters(self) -> set[int]:
        opened = {0, *(file.chapter for file in self._kept_open)}
        opened.update(chapter + 1 for chapter in self._chapters for road in ROADS if self.is_passed(road, chapter))
        return opened

    def _open_in(self, chapter: int) -> list[LevelFile]:
        opened, is_chapter_open = list[LevelFile](), self.is_chapter_open(chapter)
        for road in ROADS:
            is_open = unlocks.open_on_road(self._finished(road, chapter), is_chapter_open)
            opened += compress(self._pack.on_road(road, chapter), is_open)
        for file in self.side_rooms(chapter):
            if self.stars(file) or (self._has_gems_for(file) if file.spec.bonus else is_chapter_open):
                opened.append(file)
        return opened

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

    def left_to_pass(self, road: Road, chapter: int) -> int:
        finished = self._finished(road, chapter)
        return max(0, unlocks.needed_to_pass(len(finished)) - sum(finished))

    def finished_on(self, road: Road) -> int:
        return sum(self.stars(file) > 0 for file in self._pack.on_road(road))

    def has_won_last_puzzle(self, chapter: int) -> bool:
        return any(self._finished("puzzles", chapter)[-1:])

    @property
    def has_led_him_out(self) -> bool:
        return self.has_won_last_puzzle(self._chapters[-1])

    @property
    def is_ending_open(self) -> bool:
        """Passing the last chapter on either road is enough, so that being stuck on a finale keeps nobody in."""
        has_won_finale = any(self.stars(self._pack.on_road(road)[-1]) for road in ROADS)
        has_passed = any(self.is_passed(road, self._chapters[-1]) for road in ROADS)
        return self._is_ending_kept_open or has_won_finale or has_passed

    @property
    def total(self) -> int:
        """The player's stars, including those won in retired levels."""
        return sum(self._stars.values())

    @property
    def possible(self) -> int:
        on_todays_levels = sum(map(self.stars, self._pack.files))
        return 3 * sum(map(self._is_listed, self._pack.files)) + max(0, self.total - on_todays_levels)

    def _last_finished(self, *roads: Road) -> LevelFile | None:
        files = {fingerprint: file for file, fingerprint in self._fingerprints.items() if file.road in roads}
        played = (result.table.fingerprint for result in reversed(self._results))
        return next((files[fingerprint] for fingerprint in played if fingerprint in files), None)

    @property
    def road(self) -> Road:
        """The road on which the player last finished a level. A new player is on the maze road."""
        last = self._last_finished(*ROADS)
        return last.road if last else "mazes"

    def next_on(self, road: Road) -> LevelFile | None:
        """The search starts at the level finished last, so that a skipped level isn't offered again and again."""
        files, last = self._pack.on_road(road), self._last_finished(road)
        start = files.index(last) if last else 0
        return next(
            (file for file in files[start:] + files[:start] if self.is_open(file) and not self.stars(file)), None
        )

    @property
    def next_unfinished(self) -> LevelFile:
        """The next level on the player's road. When that is done, the other road comes next, and then side rooms."""
        roads: tuple[Road, ...] = (self.road, *ROADS, "side")
        return next(filter(None, map(self.next_on, roads)), self._pack.files[0])
