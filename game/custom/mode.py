"""Any one-off maze: made to order, from a code, from the Lab, or from a file."""

from game.formats.levels.fingerprint_cache import known_fingerprint
from game.formats.packs.pack import campaign
from game.formats.stage import Stage
from game.formats.stage_words import campaign_words
from game.language import phrase
from game.play.mode import Mode
from game.play.playthrough import Playthrough
from game.play.stages import custom_table
from game.storage.results.records import Table


class CustomMode(Mode):
    name, title, tables_title = "custom", phrase("Custom"), phrase("Custom mazes")

    def play(self, stage: Stage) -> Playthrough:
        return self.open(stage, custom_table(stage))

    def title_of(self, table: Table) -> str:
        name = self._tables.latest(table).name
        namesakes = (file for file in campaign().files if file.name == name)
        is_campaigns = any(known_fingerprint(file) == table.fingerprint for file in namesakes)  # a copy that was kept
        return campaign_words(name) if is_campaigns else super().title_of(table)

    def labels(self) -> dict[Table, str]:
        # A maze keeps the label that its first result gave it, if that gave one.
        given = {result.table: result.label for result in reversed(self._results()) if result.label}
        return {table: given.get(table, f"custom-{table.fingerprint[:6]}") for table in self.tables()}
