"""The relaxed walk: mazes with no clock, each harder than the last. A run is identified by its seed."""

import random
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from game.formats.stage import Stage
from game.formats.titles import Title, shown_day
from game.language import phrase, tr
from game.making.recipes.progression import endless, missed
from game.making.recipes.reseeding import first_winnable
from game.maze.rng import derive
from game.play.background import Job
from game.play.mode import Continuation, Mode, NextStep, Row, Summary, ToLevel, latest
from game.play.playthrough import Playthrough
from game.play.stages import generated_stage
from game.storage.results.records import Result, Table


class WalkLevel(NamedTuple):
    """One level of one run."""

    seed: str
    depth: int

    @classmethod
    def first(cls) -> "WalkLevel":
        return cls(str(random.randrange(10**9)), 1)

    @classmethod
    def below(cls, table: Table) -> "WalkLevel":
        return cls(table.seed, table.depth + 1)


def endless_stage(walk_level: WalkLevel) -> Stage:
    recipe, level = first_winnable(partial(endless, walk_level.depth), derive(0, walk_level.seed))
    stage = generated_stage(Title.of("depth", number=walk_level.depth), f"endless-{walk_level.depth}", recipe, level)
    return replace(stage, shortfalls=tuple(missed(walk_level.depth, level)))


@lru_cache(maxsize=1)
def _building(walk_level: WalkLevel) -> Job[Stage]:
    """The latest job is cached, so that the next level can be built while this one is played."""
    return Job(lambda: endless_stage(walk_level).proven())


def _depth(result: Result) -> int:
    return result.table.depth


class RelaxedWalkMode(Mode):
    name, title = "endless", phrase("Relaxed walk")
    tables_title, summary_title = phrase("Relaxed walk levels"), phrase("Longest relaxed walks")

    @staticmethod
    def table(walk_level: WalkLevel, stage: Stage) -> Table:
        return Table(mode="endless", fingerprint=stage.fingerprint, seed=walk_level.seed, depth=walk_level.depth)

    def play(self, walk_level: WalkLevel) -> Playthrough:
        if saved := next((table for table in self._recently_saved() if (table.seed, table.depth) == walk_level), None):
            return self.resume(saved)
        stage = _building(walk_level).result()
        return self.open(stage, self.table(walk_level, stage))

    def record(self, player: str) -> int:
        return max(map(_depth, self._results(player)), default=0)

    def ways_on(self) -> list[WalkLevel]:
        """List where the player can resume, deepest first: their deepest run, their latest, and any saved level."""
        walk_levels = [WalkLevel(table.seed, table.depth) for table in self._recently_saved()][:1]
        if results := self._results(self._store.player):
            latest_run = [result for result in results if result.table.seed == results[-1].table.seed]
            walk_levels += [WalkLevel.below(max(among, key=_depth).table) for among in (results, latest_run)]
        deepest_of_each = {
            walk_level.seed: walk_level for walk_level in sorted(walk_levels, key=lambda walk_level: walk_level.depth)
        }
        return sorted(deepest_of_each.values(), key=lambda walk_level: -walk_level.depth)

    def prepare(self, playing: Playthrough) -> None:
        _building(WalkLevel.below(playing.table))

    def after(self, finished: Playthrough) -> NextStep:
        deeper = WalkLevel.below(finished.table)
        return ToLevel(tr("Down to depth {depth}", depth=deeper.depth), partial(self.play, deeper))

    def continuation(self) -> Continuation | None:
        if not (results := self._results(self._store.player)):
            return super().continuation()
        deeper = WalkLevel.below(max((r for r in results if r.table.seed == results[-1].table.seed), key=_depth).table)
        step = ToLevel(self._naming_mode(tr("Depth {number}", number=deeper.depth)), partial(self.play, deeper))
        return latest(super().continuation(), Continuation.after(results[-1], step))

    def race_table(self, stage: Stage, result: Result) -> Table | None:
        return None  # A depth counts only if it was reached in the player's own run.

    def title_of(self, table: Table) -> str:
        return tr("Depth {depth}, run {seed}", depth=table.depth, seed=table.seed)

    def _deepest(self) -> list[Result]:
        """Return each player's deepest result, with the deepest first."""
        firsts: dict[str, Result] = {}
        for result in sorted(self._results(), key=_depth, reverse=True):
            firsts.setdefault(result.player, result)
        return list(firsts.values())

    def summary(self) -> Summary:
        rows = [Row(r.player, [str(r.table.depth), shown_day(r.finished)], r) for r in self._deepest()]
        return Summary([tr("Depth"), tr("Date")], rows)

    def standing(self, result: Result) -> str:
        deeper = [other for other in self._deepest() if _depth(other) > _depth(result)]
        if len(self._deepest()) == 1:  # A rank means nothing without a rival.
            return tr("Your deepest: {record}", record=self.record(result.player))
        return tr("Rank {rank} among relaxed walks", rank=1 + len(deeper))
