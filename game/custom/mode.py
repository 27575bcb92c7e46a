"""The mode for any one-off maze: a custom one, or one from a code, the Lab or a file."""

from game.formats.stage import Stage
from game.language import phrase
from game.play.mode import Mode
from game.play.playthrough import Playthrough
from game.play.stages import custom_table
from game.storage.results.records import Table


class CustomMode(Mode):
    name, title, tables_title = "custom", phrase("Custom"), phrase("Custom mazes")

    def play(self, stage: Stage) -> Playthrough:
        return self.open(stage, custom_table(stage))

    def labels(self) -> dict[Table, str]:
        # A maze keeps the label that its first result gave it, if that gave one.
        given = {result.table: result.label for result in reversed(self._results()) if result.label}
        return {table: given.get(table, f"custom-{table.fingerprint[:6]}") for table in self.tables()}
