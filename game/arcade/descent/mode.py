"""A descent on one ball of thread, with a choice of stairs between depths. It is known by its seed."""

import random
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from game.arcade.descent.stairs import BALL, Stair, StairTerms, stairs_to
from game.arcade.descent.thread_supply import ThreadSupply
from game.errors import ClewError
from game.formats.stage import Stage
from game.formats.titles import Title, shown_day
from game.language import phrase, tr
from game.maze.rng import derive
from game.play.background import Job
from game.play.mode import Continuation, Mode, NextStep, Row, Summary, ToStairChoice, latest
from game.play.playthrough import Playthrough
from game.play.stages import custom_stage
from game.storage.journal.descents import Descent, Leg
from game.storage.results.records import Result, Table


class StairOption(NamedTuple):
    """A stair that the player may take, with the level that it leads to."""

    stair: Stair
    stage: Stage
    terms: StairTerms


def build_stair_option(seed: str, depth: int, stair: Stair) -> StairOption:
    stage = custom_stage(Title.of("depth", number=depth), stair.level(depth, derive(0, seed)))
    stage = replace(stage, label=f"descent-{depth}").proven()
    return StairOption(stair, stage, StairTerms.of(stair, depth, stage.proof))


@lru_cache(maxsize=2)
def _start_building(seed: str, depth: int) -> Job[list[StairOption]]:
    """Start building a depth's levels. The job is cached, so the next depth can be built while this is played."""
    return Job(lambda: [build_stair_option(seed, depth, stair) for stair in stairs_to(depth)])


def stair_options(seed: str, depth: int) -> list[StairOption]:
    """The stairs down to a depth. This waits for their levels to be built, so call it off the drawing thread."""
    return _start_building(seed, depth).result()


def _ranking_key(descent: Descent) -> tuple[int, int]:
    return descent.cleared, descent.gems


class DescentMode(Mode):
    name, title = "descent", phrase("Descent")
    stake = ThreadSupply
    tables_title, summary_title = phrase("Descent levels"), phrase("Deepest descents")
    standing_title = phrase("Thread")

    def current(self) -> Descent | None:
        """The player's descent that is under way."""
        return next((one for one in reversed(self._store.descents.of(self._store.player)) if not one.is_over), None)

    def begin(self, seed: str | None = None) -> Playthrough:
        seed, now = seed or str(random.randrange(10**9)), datetime.now().astimezone()
        first = Leg(stair=stairs_to(1)[0].name)
        self._store.descents.add(Descent(seed=seed, player=self._store.player, began=now, ball=BALL, depths={1: first}))
        return self.go_on(seed)

    def take(self, seed: str, depth: int, stair: Stair) -> Playthrough:
        """Go down a stair. If another window has taken one already, that choice stands."""
        descents = self._store.descents
        descents.note(seed, depth, Leg(stair=stair.name))
        if {result.player for result in self._results() if result.table.seed == seed} == {self._store.player}:
            descents.give(seed, self._store.player)  # All its results have this name, so it takes the name too.
        return self.go_on(seed)

    def go_on(self, seed: str) -> Playthrough:
        """Play the depth that the descent has reached: from its save if there is one, and else from its start."""
        descent = self._store.descents.read(seed)
        if not descent or descent.is_over or not (leg := descent.open_leg):
            raise ClewError(tr("That descent has moved on in another window. Choose Descent to see where it stands."))
        depth = len(descent.legs)
        if saved := next((t for t in self._recently_saved() if (t.seed, t.depth) == (seed, depth)), None):
            return self.resume(saved)
        stage = next(option.stage for option in stair_options(seed, depth) if option.stair.name == leg.stair)
        table = Table(mode="descent", fingerprint=stage.fingerprint, seed=seed, depth=depth)
        return self.open(stage, table)

    def give_up(self, seed: str) -> None:
        self._store.descents.give_up(seed)
        for table in [table for table in self._recently_saved() if table.seed == seed]:
            self._store.saves.discard(self._store.player, table)

    def prepare(self, playing: Playthrough) -> None:
        _start_building(playing.table.seed, playing.table.depth + 1)

    def after(self, finished: Playthrough) -> NextStep:
        if not (descent := self._store.descents.read(finished.table.seed)):
            return None
        return ToStairChoice(tr("See how far you came") if descent.is_over else tr("On to the stairs"), descent.seed)

    def continuation(self) -> Continuation | None:
        if not (descent := self.current()):
            return None
        depth = tr("Depth {number}", number=descent.cleared + 1)
        step = ToStairChoice(self._naming_mode(depth), descent.seed)
        finished = [result for result in self._results() if result.table.seed == descent.seed]
        last = latest(
            Continuation(descent.legs[-1].entered or descent.at, step),
            Continuation.after(finished[-1], step) if finished else None,
            super().continuation(),
        )
        return last and last._replace(step=step)

    def race_table(self, stage: Stage, result: Result) -> Table | None:
        return None  # A depth counts only when it is reached in a descent.

    def title_of(self, table: Table) -> str:
        return tr("Depth {depth}, descent {seed}", depth=table.depth, seed=table.seed)

    def ranking(self) -> list[Descent]:
        """Everyone's descents, by depths cleared and then by gems. Of two equals, the earlier keeps its place."""
        return sorted((one for one in self._store.descents.all() if one.cleared), key=_ranking_key, reverse=True)

    def record(self, player: str) -> int:
        return max((descent.cleared for descent in self._store.descents.of(player)), default=0)

    def summary(self) -> Summary:
        rows = [Row(one.player, [str(one.cleared), str(one.gems), shown_day(one.began)]) for one in self.ranking()]
        return Summary([tr("Depth"), tr("Gems"), tr("Date")], rows)

    def standing(self, result: Result) -> str:
        descent = self._store.descents.read(result.table.seed)
        if not descent or descent.cleared < result.table.depth:
            return tr("None at stake")
        return tr(
            "{won_back:,} won back, {left:,} left",
            won_back=descent.legs[result.table.depth - 1].won_back,
            left=descent.left,
        )
