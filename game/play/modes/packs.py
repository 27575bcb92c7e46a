"""Levels that players have made. A level's table follows its content, wherever its file goes."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.errors import ClewError
from game.formats.fingerprints import fingerprint_of, remember
from game.formats.level_files import LevelFile
from game.formats.packs import Pack, packs_folder, read_pack, user_packs
from game.formats.stage import Stage
from game.play.modes.mode import Mode, Onward, ToLevel, superseded
from game.play.playthrough import Playthrough
from game.storage.scores import Table

_FOLDERS_REMEMBERED = 20


class Packs(Mode):
    name, title, tables_title = "pack", "Pack", "Level packs"

    @staticmethod
    def table(fingerprint: str) -> Table:
        return Table(mode="pack", fingerprint=fingerprint)

    def installed(self) -> list[Pack]:
        return user_packs(self._store.folder)

    def _known(self) -> list[Pack]:
        """Those played from elsewhere too, the latest first."""
        packs = self.installed()
        for folder in self._store.settings.pack_folders:
            with suppress(ClewError):
                packs.append(read_pack(Path(folder)))
        return packs

    def play(self, file: LevelFile) -> Playthrough:
        stage = file.stage()
        remember(file, stage.fingerprint)
        return Playthrough.open(self._store, stage, self.table(stage.fingerprint))

    def play_from(self, folder: Path, stage: Stage) -> Playthrough:
        """A level from anywhere. Its folder is remembered, to find the next level in and to tell when it is edited."""
        place = folder.resolve()
        is_installed = packs_folder(self._store.folder).resolve() in (place, place.parent)
        if not is_installed and str(place).isprintable():
            others = [other for other in self._store.settings.pack_folders if other != str(place)]
            self._store.configure(pack_folders=[str(place), *others][:_FOLDERS_REMEMBERED])
        return Playthrough.open(self._store, stage, self.table(stage.fingerprint))

    def after(self, finished: Playthrough) -> Onward:
        for pack in self._known():
            if (file := pack.find(finished.stage.label)) and (later := pack.after(file)):
                return ToLevel(f"Next: {later[0].name}", partial(self.play, later[0]))
        return None

    def labels(self) -> dict[Table, str]:
        labels = super().labels()
        if not labels:
            return labels
        files = [file for pack in self._known() for file in pack.files]
        today = {(file.label, fingerprint_of(file)) for file in files}
        moved_to = {fingerprint: label for label, fingerprint in sorted(today, reverse=True)}
        # Where a level's file can't be found, the edition that was finished last is taken to be the current one.
        current = {result.label: result.table.fingerprint for result in self._results()} | dict(today)
        for table, label in labels.items():
            if (label, table.fingerprint) in today:
                continue
            if table.fingerprint in moved_to:
                labels[table] = moved_to[table.fingerprint]
            elif current[label] != table.fingerprint:
                labels[table] = superseded(label, table)
        return labels
