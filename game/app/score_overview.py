"""The overview of a mode's levels: who has the top score in each, and how one player has done."""

from typing import NamedTuple

from game.language import tr
from game.play.mode import Mode, Section
from game.play.tables import Tables
from game.storage.results.records import Result, Table
from game.storage.store import Store


class Standing(NamedTuple):
    table: Table
    title: str
    top: Result | None
    own: Result | None  # This is the player's best result.
    rank: int  # This is the rank of that result, or 0 if there is none.
    stars: int  # These are the player's most stars, which may come from another run.


class StandingGroup(NamedTuple):
    title: str
    standings: list[Standing]

    @property
    def held(self) -> int:
        return sum(standing.rank == 1 for standing in self.standings)


def overview(store: Store, mode: Mode) -> list[StandingGroup]:
    """Return the current player's standing in each of the mode's levels."""
    tables, player = Tables.of(store), store.player

    def standing(table: Table) -> Standing:
        ranked = mode.ranked(table)
        own = next((result for result in ranked if result.player == player), None)
        rank = ranked.index(own) + 1 if own else 0
        stars = max(tables.stars(table, player), own.stars if own else 0)
        return Standing(table, mode.heading_of(table), next(iter(ranked), None), own, rank, stars)

    sections = [*mode.sections(), Section(tr("First person"), mode.other_first_person_tables())]
    return [StandingGroup(title, list(map(standing, group))) for title, group in sections if group]
