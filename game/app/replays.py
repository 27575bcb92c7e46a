"""A replay that has been checked, and the race against it."""

from game.app.modes import MODES, mode_of
from game.formats.stage import Stage
from game.formats.stage_words import words_of
from game.language import tr, tr_count
from game.play.counted_steps import steps_of_result
from game.play.playthrough import Playthrough, playable
from game.play.stages import as_custom, custom_table
from game.storage.names import shown_player
from game.storage.results.records import Table
from game.storage.results.replays import ReplayFile
from game.storage.store import Store


def verdict(replay: ReplayFile, verified: Stage) -> str:
    """What `verified` has shown, in plain words, with whatever was taken as fact."""
    result, origin = replay.result, replay.log.origin
    unchecked = MODES[result.table.mode].vouch(verified, result)
    lines = [
        tr(
            "{outcome}: {player} finished {name} in {steps} and {seconds} seconds, "
            "for {points} and {stars} of 3 stars.",
            outcome=tr("Partly verified") if origin else tr("Verified"),
            player=shown_player(result.player),
            name=words_of(verified).name,
            steps=tr_count("{count} step", "{count} steps", steps_of_result(result, replay)),
            seconds=result.millis // 100 / 10,
            points=tr_count("{count} point", "{count} points", result.score),
            stars=result.stars,
        )
    ]
    if origin:
        lines.append(
            tr_count(
                "It went on from a game saved under other rules, so its first {count} step is taken as recorded.",
                "It went on from a game saved under other rules, so its first {count} steps are taken as recorded.",
                origin.steps,
            )
        )
    if not replay.is_scored_as_today:
        lines.append(
            tr(
                "Its moves, time, hints and gems add up. It was scored under another edition of the rules, "
                "so its score and stars are taken as recorded."
            )
        )
    return "\n".join(filter(None, [*lines, unchecked]))


class VerifiedReplay:
    """Making one is slow. A replay may come from anyone, so its mode decides which table a race against it joins."""

    stage: Stage
    table: Table

    def __init__(self, store: Store, replay: ReplayFile) -> None:
        self._store, self.replay = store, replay
        stage, mode = replay.verified(), mode_of(store, replay.result.table)
        if table := mode.race_table(stage, replay.result):
            self.stage, self.table = playable(mode.as_today(stage)), table
        else:
            self.stage, self.table = playable(as_custom(stage)), custom_table(stage)
        self._is_inside = replay.result.table.view == "first-person"
        self.stage_as_seen = self.stage.inside.proven() if self._is_inside else self.stage

    @property
    def would_displace_a_save(self) -> bool:
        return bool(self._store.saves.among(self._store.player, [self.table]))

    def race(self) -> Playthrough:
        race = Playthrough(self._store, self.stage, self.table, rival=self.replay, stake=MODES[self.table.mode].stake)
        return race.begin_inside() if self._is_inside else race
