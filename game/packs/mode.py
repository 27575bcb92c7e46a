"""The mode for players' own levels. A level's table goes by its fingerprint, so it survives moving the file."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.errors import ClewError, about
from game.formats.levels.fingerprint_cache import fingerprint_of, known_fingerprint, remember
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import Pack, packs_folder, read_pack
from game.formats.stage import Stage
from game.language import phrase, tr
from game.play.mode import Continuation, Mode, NextStep, ToLevel, latest, superseded
from game.play.playthrough import Playthrough
from game.storage.installed_packs import installed_packs
from game.storage.results.records import Table

_FOLDERS_REMEMBERED = 20


def problem_with(file: LevelFile) -> str:
    """Return why a level can't be played, or "" if it can. This builds and solves the level, so it may be slow."""
    try:
        stage = file.stage()
        remember(file, stage.fingerprint)
        with about(file.path):
            stage.proven()
    except ClewError as error:
        return str(error)
    return ""


def first_playable(files: list[LevelFile]) -> LevelFile:
    for file in files:
        if not problem_with(file):
            return file
    raise ClewError(problem_with(files[0]))


class PackMode(Mode):
    name, title, tables_title = "pack", phrase("Pack"), phrase("Level packs")

    @staticmethod
    def table(fingerprint: str) -> Table:
        return Table(mode="pack", fingerprint=fingerprint)

    def installed(self) -> list[Pack]:
        return installed_packs(self._store.folder)

    def _known(self) -> list[Pack]:
        """Return the installed packs, and then those played from other folders, with the latest first."""
        packs = self.installed()
        for folder in self._store.settings.pack_folders:
            with suppress(ClewError):
                packs.append(read_pack(Path(folder)))
        return packs

    def play(self, file: LevelFile) -> Playthrough:
        stage = file.stage()
        remember(file, stage.fingerprint)
        return self.open(stage, self.table(stage.fingerprint))

    def play_from(self, folder: Path, stage: Stage) -> Playthrough:
        """Play a level from any folder.

        The folder is remembered, in order to find the next level and to notice edits.
        """
        place = folder.resolve()
        is_installed = place.is_relative_to(packs_folder(self._store.folder).resolve())
        if not is_installed and str(place).isprintable():
            others = [other for other in self._store.settings.pack_folders if other != str(place)]
            self._store.configure(pack_folders=[str(place), *others][:_FOLDERS_REMEMBERED])
        return self.open(stage, self.table(stage.fingerprint))

    def go_on(self, files: list[LevelFile]) -> Playthrough:
        """Play the first of these levels that the player has not finished, or else the first that can be played."""
        for file in files:
            is_finished = self._tables.stars(self.table(fingerprint_of(file)), self._store.player)
            if not is_finished and not problem_with(file):
                break
        else:
            file = first_playable(files)
        return self.play_from(file.path.parent, file.stage())

    def _find_file(self, label: str, fingerprint: str) -> tuple[Pack, LevelFile] | None:
        """Find a level's pack and file.

        Packs in different folders can share a label, so one with this very level is preferred.
        """
        homes = [(pack, file) for pack in self._known() if (file := pack.find(label))]
        return min(homes, key=lambda home: known_fingerprint(home[1]) != fingerprint, default=None)

    def as_today(self, stored: Stage) -> Stage:
        _, file = self._find_file(stored.label, stored.fingerprint) or (None, None)
        if file and fingerprint_of(file) == stored.fingerprint:
            return replace(stored, name=file.name, theme=file.theme)
        return stored

    def _file_after(self, label: str, fingerprint: str) -> LevelFile | None:
        if home := self._find_file(label, fingerprint):
            pack, file = home
            return next(iter(pack.after(file)), None)
        return None

    def after(self, finished: Playthrough) -> NextStep:
        if file := self._file_after(finished.stage.label, finished.stage.fingerprint):
            return ToLevel(tr("Next: {name}", name=file.name), partial(self.play, file))
        return None

    def continuation(self) -> Continuation | None:
        results = self._results(self._store.player)
        if results and (file := self._file_after(results[-1].label, results[-1].table.fingerprint)):
            step = ToLevel(self._naming_mode(file.name), partial(self.play, file))
            return latest(super().continuation(), Continuation.after(results[-1], step))
        return super().continuation()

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
