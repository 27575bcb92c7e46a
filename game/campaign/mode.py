"""The campaign. A level's table goes by its fingerprint, so renumbering or retiring the level loses no results."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from itertools import starmap

from game.campaign.progress import Progress
from game.campaign.tapestries import tapestry_after
from game.formats.levels.fingerprint_cache import fingerprint_of, known_fingerprint, remember
from game.formats.levels.level_files import LevelFile, Road
from game.formats.packs.pack import campaign
from game.formats.stage import Stage
from game.formats.stage_words import Named, campaign_words, shown_name, shown_road_name
from game.language import phrase, tr
from game.play.background import Job
from game.play.mode import (
    Continuation,
    Mode,
    NextStep,
    Row,
    Section,
    Summary,
    ToEnding,
    ToLevel,
    ToMap,
    impostor,
    latest,
    superseded,
)
from game.play.playthrough import Playthrough
from game.play.tapestry import Tapestry
from game.storage.results import retired_levels
from game.storage.results.records import Result, Table

ROAD_TITLES: dict[Road, str] = {
    "mazes": phrase("Maze road"),
    "puzzles": phrase("Puzzle road"),
    "side": phrase("Side rooms"),
}


def _plain_label(label: str) -> str:
    """Strip the fingerprint that marks a retired level: "2-3@83d47e2e528e" becomes "2-3"."""
    return label.partition("@")[0]


class CampaignMode(Mode):
    name, title = "campaign", phrase("Campaign")
    tables_title, summary_title = phrase("Campaign levels"), phrase("Campaign totals")

    @staticmethod
    def table(fingerprint: str) -> Table:
        return Table(mode="campaign", fingerprint=fingerprint)

    @classmethod
    def score_table(cls, file: LevelFile, fingerprint: str) -> Table:
        """The table for the level as it is meant to be played, which for some levels is in first person."""
        return cls.table(fingerprint).in_view(file.spec.view)

    @property
    def is_ready(self) -> bool:
        """Results are matched to levels by fingerprint. With no results, no level needs to be looked at."""
        return not self._results() or all(known_fingerprint(file) is not None for file in campaign().files)

    def get_ready(self) -> None:
        _ = self.fingerprints

    @cached_property
    def fingerprints(self) -> dict[LevelFile, str]:
        return {file: fingerprint_of(file) for file in campaign().files}

    @cached_property
    def _files(self) -> dict[str, LevelFile]:
        return {fingerprint: file for file, fingerprint in reversed(self.fingerprints.items())}

    def _file_with(self, fingerprint: str, likely_label: str) -> LevelFile | None:
        likely = campaign().find(likely_label)
        return likely if likely and fingerprint_of(likely) == fingerprint else self._files.get(fingerprint)

    def progress(self, player: str | None = None) -> Progress:
        """Return the current player's progress, unless another player is named."""
        results = self._results(player or self._store.player)
        return Progress(campaign(), self.fingerprints if results else {}, results)

    def levels_open_to(self, players: Iterable[str]) -> list[LevelFile]:
        """The levels that any of these players has reached."""
        progresses = [self.progress(player) for player in players]
        return [file for file in campaign().files if any(progress.is_open(file) for progress in progresses)]

    def play(self, file: LevelFile) -> Playthrough:
        stage = file.stage()
        remember(file, stage.fingerprint)
        return self.open(stage, self.table(stage.fingerprint))

    def play_next(self) -> Playthrough:
        return self.play(self.progress().next_unfinished)

    def _naming_level(self, level: Named) -> str:
        return shown_road_name(level)

    def next_level(self) -> ToLevel:
        if not self.is_ready:
            return ToLevel(tr("The next level"), self.play_next)
        file = self.progress().next_unfinished
        return ToLevel(self._naming_level(file), partial(self.play, file))

    def continuation(self) -> Continuation | None:
        results = self._results(self._store.player)
        return latest(super().continuation(), Continuation.after(results[-1], self.next_level()) if results else None)

    def as_today(self, stored: Stage) -> Stage:
        file = self._file_with(stored.fingerprint, stored.label)
        if not file:  # The level is retired, and its label may now be another level's.
            return replace(stored, label=superseded(_plain_label(stored.label), self.table(stored.fingerprint)))
        spec = file.spec
        today = replace(stored, name=file.name, title=file.title, label=file.label, theme=file.theme)
        return replace(today, story=spec.story, prompt=spec.prompt, hint=spec.hint)

    def prepare(self, playing: Playthrough) -> None:
        Job(self.get_ready)

    def after(self, finished: Playthrough) -> NextStep:
        pack, progress = campaign(), self.progress()
        file = pack.find(finished.stage.label)
        if not file:
            return ToMap(tr("Campaign map"))
        later = [other for other in pack.after(file) if other.road == file.road]
        if file.road == "side":
            later = [other for other in later if other.chapter == file.chapter and progress.is_open(other)]
        elif not later:
            return ToEnding(tr("Step outside"))
        following = later[0] if later else None
        if not following or not progress.is_open(following):
            return ToMap(tr("Campaign map"))
        if following.chapter != file.chapter:
            return ToMap(
                tr("Next chapter: {name}", name=campaign_words(pack.spec.chapters[following.chapter].name)), following
            )
        return ToLevel(tr("Next: {name}", name=shown_name(following)), partial(self.play, following))

    def tapestry_reader(self, finished: Playthrough) -> Callable[[], Tapestry] | None:
        file = self._file_with(finished.table.fingerprint, finished.stage.label)
        if file and file.road == "puzzles":
            return partial(tapestry_after, self._store, file, finished.player)
        return None

    @classmethod
    def vouch(cls, stage: Stage, result: Result) -> str:
        """The fingerprint decides, since a level may have had another label or name when it was played."""
        namesakes = [fingerprint_of(file) for file in campaign().files if file.name == stage.name]
        if stage.fingerprint in namesakes:
            return ""  # This is the usual case, and it needs no other level to be built.
        earlier = retired_levels.level_names()
        namesakes += [fingerprint for fingerprint, name in earlier.items() if name == stage.name]
        # A verdict shows the replay's name, so that must not be another level's.
        allowed = namesakes or [*earlier, *map(fingerprint_of, campaign().files)]
        if stage.fingerprint not in allowed:
            raise impostor(stage)
        return ""

    def race_table(self, stage: Stage, result: Result) -> Table | None:
        if self._file_with(stage.fingerprint, stage.label):
            return self.table(stage.fingerprint)
        return super().race_table(stage, result)  # A race in a retired level earns no campaign stars.

    def _retired(self) -> list[Table]:
        retired = [table for table in super().tables() if table.fingerprint not in self._files]
        return sorted(retired, key=lambda table: self._tables.latest(table).label)

    def tables(self) -> list[Table]:
        """Today's levels in play order, and then the retired ones that have results."""
        if not self._results():
            return []
        return [*dict.fromkeys(starmap(self.score_table, self.fingerprints.items())), *self._retired()]

    def sections(self) -> list[Section]:
        if not self._results():
            return []
        pack, sections = campaign(), []
        for place, chapter in enumerate(pack.spec.chapters):
            files = [file for road in ROAD_TITLES for file in pack.on_road(road) if file.chapter == place]
            tables = [self.score_table(file, self.fingerprints[file]) for file in files]
            sections.append(Section(f"{place + 1}  {campaign_words(chapter.name)}", tables))
        return [*sections, Section(tr("Retired"), self._retired())]

    def title_of(self, table: Table) -> str:
        if file := self._files.get(table.fingerprint):
            return shown_road_name(file)
        return tr("{name} (retired)", name=super().title_of(table))

    def labels(self) -> dict[Table, str]:
        labels = {}
        for table in super().tables():
            label = _plain_label(self._tables.latest(table).label)
            file = self._file_with(table.fingerprint, label)
            labels[table] = file.label if file else superseded(label, table)
        return labels

    def summary(self) -> Summary:
        return self._totals(table for table in self._tables.all if table.mode == self.name)

    def road_totals(self, road: Road) -> Summary:
        """Rank the players by their totals on one road. This is quick once the mode is ready."""
        if not self._results():
            return self._totals([])
        on_road = {self.fingerprints[file] for file in campaign().on_road(road)}
        return self._totals(table for table in Mode.tables(self) if table.fingerprint in on_road)

    def _totals(self, tables: Iterable[Table]) -> Summary:
        """Each player's best score and best stars in each level, in either view, added up."""
        bests: dict[str, dict[str, tuple[int, int]]] = defaultdict(dict)
        for table in tables:
            for result in self._tables.every(table):
                score, stars = bests[result.player].get(table.fingerprint, (0, 0))
                bests[result.player][table.fingerprint] = max(score, result.score), max(stars, result.stars)
        totals = [
            (sum(score for score, _ in won.values()), sum(stars for _, stars in won.values()), len(won), player)
            for player, won in bests.items()
        ]
        totals.sort(key=lambda total: -total[0])
        rows = [Row(player, [f"{score:,}", str(stars), str(levels)]) for score, stars, levels, player in totals]
        return Summary([tr("Score"), tr("Stars"), tr("Levels")], rows)
