"""What a mode says: which level comes next, which table a result joins, and how its tables are shown."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from game.errors import ClewError
from game.formats.levels.level_files import LevelFile
from game.formats.stage import Stage
from game.formats.stage_words import Named, shown_name, words_of
from game.language import phrase, tr
from game.play.playthrough import Playthrough
from game.play.stake import Stake
from game.play.tables import Tables
from game.play.tapestry import Tapestry
from game.storage.results.records import Result, Table
from game.storage.store import Store


@dataclass(frozen=True)
class ToLevel:
    words: str
    begin: Callable[[], Playthrough]

    def from_inside(self) -> "ToLevel":
        return ToLevel(self.words, lambda: self.begin().begin_inside())


@dataclass(frozen=True)
class ToMap:
    words: str
    at: LevelFile | None = None


@dataclass(frozen=True)
class ToEnding:
    words: str


@dataclass(frozen=True)
class ToStairChoice:
    """Leads to a descent's choice of stairs, or to its end if it is over."""

    words: str
    seed: str


@dataclass(frozen=True)
class ToArcadeRun:
    """Leads back into the Arcade run that is under way."""

    words: str


Destination = ToArcadeRun | ToLevel | ToMap | ToEnding | ToStairChoice
NextStep = Destination | None  # None leads to the main menu


class Continuation(NamedTuple):
    """Where a player left off in a mode. The step's words name it on the main menu."""

    played: float  # when, in milliseconds since 1970, as the journal counts time
    step: Destination

    @classmethod
    def after(cls, result: Result, step: Destination) -> "Continuation":
        return cls(result.finished.timestamp() * 1000, step)


def latest(*continuations: Continuation | None) -> Continuation | None:
    return max(filter(None, continuations), key=lambda continuation: continuation.played, default=None)


class Row(NamedTuple):
    player: str
    figures: list[str]
    result: Result | None = None  # to watch


class Summary(NamedTuple):
    """A ranking of players across a mode's tables."""

    headings: list[str]
    rows: list[Row]


class Section(NamedTuple):
    """Tables that are listed together."""

    title: str
    tables: list[Table]


class Mode:
    name: ClassVar[str]  # as its tables store it
    title: ClassVar[str]
    tables_title: ClassVar[str]
    summary_title: ClassVar[str] = ""  # if it has a summary
    standing_title: ClassVar[str] = phrase("High scores")
    stake: ClassVar[type[Stake]] = Stake

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def _tables(self) -> Tables:
        return Tables.of(self._store)

    def _results(self, player: str | None = None) -> list[Result]:
        return [r for r in self._store.results.all if r.table.mode == self.name and player in (None, r.player)]

    def _recently_saved(self) -> Iterator[Table]:
        """The tables of this mode's saves, the latest first."""
        for save in self._store.saves.current(self._store.player):
            if save.table.mode == self.name:
                yield save.table

    # Playing. Call these off the drawing thread, except for `prepare`, and for `after` once the mode is ready.

    def open(self, stage: Stage, table: Table) -> Playthrough:
        """Go on from the player's save if they have one, or else start afresh."""
        return Playthrough.open(self._store, stage, table, stake=self.stake)

    def resume(self, table: Table) -> Playthrough:
        if not (saved := self._store.saves.open(self._store.player, table)):
            raise ClewError(tr("That saved game can't be opened."))
        stage, attempt = saved
        return Playthrough(self._store, self.as_today(stage), table, attempt, stake=self.stake)

    def as_today(self, stored: Stage) -> Stage:
        """A stored stage, with the label and the words that its level has now."""
        return stored

    def prepare(self, playing: Playthrough) -> None:
        """Start building, in the background, whatever will be wanted after this level."""

    def after(self, finished: Playthrough) -> NextStep:
        return None

    def alternative_after(self, finished: Playthrough) -> NextStep:
        """A second way on from a finished level, which is offered beside the one that `after` gives."""
        return None

    def tapestry_reader(self, finished: Playthrough) -> Callable[[], Tapestry] | None:
        """If this win adds a patch to a tapestry, a slow function that reads that tapestry."""
        return None

    def continuation(self) -> Continuation | None:
        """What Continue would do in this mode. The main menu asks every mode, so this must be quick.

        Here it is the latest save. A mode that leads from level to level also offers the step between them.
        """
        for save in self._store.saves.current(self._store.player):
            if save.table.mode == self.name and (document := save.document()):
                return Continuation(
                    save.progress.at, ToLevel(self._naming_level(document), partial(self.resume, save.table))
                )
        return None

    def _naming_level(self, level: Named) -> str:
        return self._naming_mode(shown_name(level))

    def _naming_mode(self, place: str) -> str:
        """Put the mode's title before a place in it, as in "Descent  ·  Depth 3"."""
        return f"{tr(self.title)}  ·  {place}"

    # Replays, which may come from anyone

    @classmethod
    def vouch(cls, stage: Stage, result: Result) -> str:
        """Raise ClewError if a stage is not the level that it claims. Return words for what can't be checked."""
        return ""

    def race_table(self, stage: Stage, result: Result) -> Table | None:
        """The table that a race against this result joins. With none, it is raced as a custom maze."""
        is_ours = any(ours.id == result.id for ours in self._tables.ranked(result.table))
        return result.table if is_ours else None

    # Showing results. These are quick once the mode is ready.

    @property
    def is_ready(self) -> bool:
        return True

    def get_ready(self) -> None:
        """Do the slow work that showing results needs. Call this off the drawing thread."""

    def tables(self) -> list[Table]:
        """This mode's tables that have results, with the one that got its first result most recently first."""
        return [table for table in reversed(self._tables.all) if table.mode == self.name]

    def listed_as(self, table: Table) -> Table:
        """Where a mode ranks several levels together, this is the table that stands for them all in `tables`."""
        return table

    def ranked(self, table: Table) -> list[Result]:
        """The results that are ranked together with this table's, the best first."""
        return self._tables.ranked(table)

    def sections(self) -> list[Section]:
        return [Section(tr(self.tables_title), self.tables())]

    def title_of(self, table: Table) -> str:
        latest = self._tables.latest(table)
        return shown_name(latest)

    def heading_of(self, table: Table) -> str:
        """The table's title, which says so if the table is for first person."""
        return with_view(self.title_of(table), table)

    def other_first_person_tables(self) -> list[Table]:
        """The first-person tables that have results, and that `tables` leaves out because it lists the levels."""
        listed = set(self.tables())
        return [
            table for table in Mode.tables(self) if table.view == "first-person" and self.listed_as(table) not in listed
        ]

    def labels(self) -> dict[Table, str]:
        """What commands call each table that has results. One for a level that has changed is `label@fingerprint`."""
        return {table: self._tables.latest(table).label for table in self.tables()}

    def summary(self) -> Summary:
        return Summary([], [])

    def line_to_share(self, result: Result) -> str:
        """A line about the result to send to a friend, or "" if the mode has none."""
        return ""

    def standing(self, result: Result) -> str:
        ids = [ranked.id for ranked in self.ranked(result.table)]
        if result.id not in ids:
            return tr("Not ranked")
        if len(ids) == 1:
            return tr("The score to beat")
        if ids[0] == result.id:
            return tr("A new record! Best of {total}", total=len(ids))
        return tr("Rank {rank} of {total}", rank=ids.index(result.id) + 1, total=len(ids))


def with_view(name: str, table: Table) -> str:
    return tr("{name}, in first person", name=name) if table.view == "first-person" else name


def impostor(stage: Stage) -> ClewError:
    return ClewError(
        tr(
            "The moves add up, but the maze is not {title}, as this release has it.",
            title=words_of(stage).numbered_name,
        )
    )


def superseded(label: str, table: Table) -> str:
    return f"{label}@{table.fingerprint}"
