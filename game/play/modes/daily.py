"""One maze a day, the same for everyone, and a streak for finishing each on its day."""

from collections import Counter
from datetime import date, timedelta

from game.formats.stage import Stage
from game.making.progression import endless
from game.play.modes.mode import Mode, impostor, superseded
from game.play.playthrough import Playthrough
from game.play.stages import generated_stage
from game.storage.migrations import released
from game.storage.scores import Result, Table

_DEPTHS = (10, 13, 16, 19, 22, 26, 34)  # Monday to Sunday


def daily_stage(day: date) -> Stage:
    return generated_stage(f"Daily maze, {day}", f"daily-{day}", *endless(_DEPTHS[day.weekday()], day.toordinal()))


def _was_on_its_day(result: Result) -> bool:
    """A run that was under way at midnight counts for the day that it began on."""
    began = result.finished - timedelta(milliseconds=min(result.millis, 86_400_000))
    return result.table.day in (began.date(), result.finished.date())


class Daily(Mode):
    name, title, tables_title = "daily", "Daily", "Daily mazes"

    @staticmethod
    def table(day: date, stage: Stage) -> Table:
        return Table(mode="daily", fingerprint=stage.fingerprint, day=day)

    def play(self, day: date) -> Playthrough:
        if saved := next((table for table in self._recently_saved() if table.day == day), None):
            return self.resume(saved)
        stage = daily_stage(day)
        return Playthrough.open(self._store, stage, self.table(day, stage))

    def streak(self, player: str, today: date) -> int:
        """Days in a row on which that day's maze was finished. Today isn't missed until it is over."""
        done = {result.table.day for result in self._results(player) if _was_on_its_day(result)}
        last = today if today in done else today - timedelta(1)
        days = 0
        while last - timedelta(days) in done:
            days += 1
        return days

    @staticmethod
    def _is_ours(stage: Stage, table: Table) -> bool:
        ours = daily_stage(table.day) if table.day else None
        return ours is not None and (ours.fingerprint, ours.name) == (stage.fingerprint, stage.name)

    @classmethod
    def vouch(cls, stage: Stage, result: Result) -> str:
        if cls._is_ours(stage, result.table):
            return ""
        if result.edition == released.EDITION:
            return "This release builds another maze for that day, so it can't confirm that this was the day's."
        raise impostor(stage)

    def race_table(self, stage: Stage, result: Result) -> Table | None:
        today = date.today()  # a missed day stays missed
        return self.table(today, stage) if result.table.day == today and self._is_ours(stage, result.table) else None

    def labels(self) -> dict[Table, str]:
        labels = super().labels()
        mazes_of = Counter(table.day for table in labels)
        for table, label in labels.items():
            if table.day and mazes_of[table.day] > 1 and daily_stage(table.day).fingerprint != table.fingerprint:
                labels[table] = superseded(label, table)
        return labels

    def standing(self, result: Result) -> str:
        days = self.streak(result.player, date.today())
        rank = super().standing(result)
        return f"{rank}, {days:,} {'day' if days == 1 else 'days'} in a row" if days else rank
