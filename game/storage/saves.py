"""Each player's unfinished attempts: one save for each table, and the attempts that were displaced from it."""

from collections.abc import Callable, Collection
from functools import cache

from game.errors import ClewError
from game.formats.stage import Stage
from game.formats.stage_words import words_of
from game.language import tr
from game.rules.level import only_playable
from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue, deletion, replacement
from game.storage.hints import HintsOwed
from game.storage.names import folder_for, is_stray, shown_player, stem_for
from game.storage.results.records import Table
from game.storage.save_file import Attempt, SaveFile
from game.storage.spares import Spares

DISPLACED_KEPT = 3  # for each table: this many of the latest, and this many of the longest


def _stem(table: Table) -> str:
    return stem_for(table.model_dump_json(exclude_defaults=True))


def _save_name(player: str, table: Table) -> str:
    return f"saves/{folder_for(player)}/{_stem(table)}.json"


def _displaced_name(save: SaveFile) -> str:
    attempt = stem_for(save.log.model_dump_json())
    return f"displaced/{folder_for(save.player)}/{_stem(save.table)}-{attempt}.json"


class Saves:
    def __init__(self, pending: WriteQueue, hints: HintsOwed, tell: Callable[[str], None]) -> None:
        self._pending, self._vault, self._hints = pending, pending.vault, hints
        self._spares, self._tell = Spares(pending, SaveFile), tell
        self._vault.before_replacing.append(self._rescue)

    def names(self, player: str) -> list[str]:
        """The latest first, for `read`. None is opened, unless it is a stray or has had another copied over it."""
        self._recover_all(player)
        folder = f"saves/{folder_for(player)}"
        names = self._pending.names(folder)
        strays = [name for name in names if is_stray(name)]
        for name in reversed(strays):
            self._move(name, player)
        return self._pending.names(folder) if strays else names

    def players_besides(self, known: Collection[str]) -> set[str]:
        """Whoever else has an attempt here. A folder's name is a hash, so one of its files has to say whose it is."""
        hashes, found = {folder_for(player) for player in known}, set[str]()
        for folder in self._vault.folders("saves") | self._vault.folders("displaced"):
            hashed = folder.partition("/")[2]
            if hashed in hashes:
                continue
            for save in map(self.read, self._pending.names(folder)):
                if save and folder_for(save.player) == hashed:
                    found.add(save.player)
                    break
        return found

    def displaced(self, player: str) -> list[str]:
        self._recover_all(player)
        return self._pending.names(f"displaced/{folder_for(player)}")

    def read(self, name: str) -> SaveFile | None:
        return self._pending.read(name, SaveFile)

    def among(self, player: str, tables: list[Table]) -> set[Table]:
        """Those that the player has a save for."""
        names = set(self.names(player))
        return {table for table in tables if _save_name(player, table) in names}

    @only_playable()
    def open(self, player: str, table: Table) -> tuple[Stage, Attempt] | None:
        """ClewError if there is a save that can't be played. It is left where it is."""
        name = _save_name(player, table)
        self._recover(name)
        if name not in self.names(player) or not (save := self.read(name)):
            return None
        try:
            stage = save.stage()
            attempt = save.attempt(stage.level)
            if attempt.origin:  # it was begun under other rules
                stage = save.stage_as_played()
                attempt = save.attempt(stage.level)
            return stage, attempt
        except ClewError as error:
            if not self._vault.reject_edit(name, SaveFile, str(error)):
                raise
        return self.open(player, table)

    def save(self, player: str, stage: Stage, table: Table, attempt: Attempt, with_spare: bool = True) -> None:
        place, make = _save_name(player, table), cache(SaveFile.capture(player, stage, table, attempt))
        outdated = self._recover(place) if with_spare else []
        self._pending.change(place, SaveFile, replacement(make), series=attempt.run)
        if with_spare:
            self._spares.renew(place, make, outdated)

    def finish(self, player: str, stage: Stage, table: Table, attempt: Attempt) -> None:
        """Drop the save once the result is safe. Replacing it first displaces it, if it was another attempt's."""
        place, won = _save_name(player, table), replacement(SaveFile.capture(player, stage, table, attempt))
        outdated = self._recover(place)
        self._pending.change(place, SaveFile, won, deletion, is_cleanup=True)
        self._spares.drop(outdated)

    def bring_back(self, name: str) -> None:
        """Make a displaced attempt the save again, which displaces the one that is there."""
        if save := self.read(name):
            self._make_current(save)
            self._pending.delete(name, SaveFile, is_cleanup=True)

    def delete(self, name: str) -> None:
        self._pending.delete(name, SaveFile)
        self._spares.drop(self._spares.of(name))

    def discard(self, player: str, table: Table) -> None:
        self.delete(_save_name(player, table))

    def delete_all(self, player: str) -> None:
        self._pending.flush()  # so that any attempt that is about to be displaced is listed
        for name in (*self.names(player), *self.displaced(player)):
            self.delete(name)

    def give_all(self, player: str, heir: str) -> None:
        self._pending.flush()  # likewise
        for name in reversed(self.names(player)):
            self._move(name, heir)
        for name in reversed(self.displaced(player)):
            if save := self.read(name):
                save = save.model_copy(update={"player": heir})
                self._put(_displaced_name(save), save)
                self._pending.delete(name, SaveFile, is_cleanup=True)

    def _put(self, name: str, save: SaveFile) -> None:
        self._pending.put(name, SaveFile, lambda: save)

    def _make_current(self, save: SaveFile) -> None:
        place = _save_name(save.player, save.table)
        outdated = self._recover(place)
        self._put(place, save)
        self._spares.renew(place, lambda: save, outdated)

    def _recover_all(self, player: str) -> None:
        for place in self._spares.crowded(folder_for(player)):
            self._recover(place)

    def _recover(self, place: str) -> list[str]:
        """Take back whatever a save's spares have that it lacks. The answer is those that could now be dropped."""
        names = self._spares.of(place)
        if self._spares.are_own(place, names):
            return names
        spares = {name: spare for name in names if (spare := self.read(name))}
        try:
            stored = current = self._pending.fetch(place, SaveFile)
        except OSError:
            return []
        if current is None:
            return list(spares)  # a copy removes no save, so this one was finished or deleted
        lost = [spare for spare in spares.values() if not current.continues(spare)]
        for spare in sorted(lost, key=lambda spare: -spare.state.steps):
            if current.continues(spare):
                continue
            if spare.continues(current):
                current = spare
            else:
                self._displace_once(spare)
        if current is not stored:
            self._put(place, current)
        if not lost and len(spares) < 2:
            return list(spares)
        return [self._spares.renew(place, lambda: current, list(spares))]

    def _displace_once(self, save: SaveFile) -> None:
        name = _displaced_name(save)
        folder, of_table = name.rpartition("/")[0], name.rpartition("-")[0]
        others = [self.read(other) for other in self._pending.names(folder) if other.startswith(of_table)]
        if not any(other.continues(save) for other in others if other):
            self._put(name, save)
            self._tell(
                tr(
                    "Another game of {name} took the place of {player}'s. Look in Earlier attempts.",
                    name=words_of(save).name,
                    player=shown_player(save.player),
                )
            )

    def _move(self, name: str, player: str) -> None:
        """Into a player's saves, or among their displaced attempts if they have another in that level."""
        if not (save := self.read(name)):
            return
        save = save.model_copy(update={"player": player})
        place = _save_name(player, save.table)
        current = self.read(place)
        if not current or save.continues(current):
            self._make_current(save)
        elif not current.continues(save):
            self._put(_displaced_name(save), save)
        self._hints.owe(player, save.table.fingerprint, save.state.hints)
        self._pending.delete(name, SaveFile, is_cleanup=True)
        self._spares.drop(self._spares.of(name))

    def _rescue(self, name: str, old: Document, new: Document) -> None:
        """On the writer's thread, before a save is written over. Only then is it certain what the file holds."""
        if not (name.startswith("saves/") and isinstance(old, SaveFile) and isinstance(new, SaveFile)):
            return
        if new.continues(old):
            return
        rescued = _displaced_name(old)
        self._vault.update(rescued, SaveFile, [replacement(lambda: old)])
        for surplus in self._surplus(rescued, old):
            self._vault.update(surplus, SaveFile, [deletion])

    def _surplus(self, rescued: str, newest: SaveFile) -> list[str]:
        """The displaced attempts at a table that need not be kept, now that there is one more."""
        folder, of_table = rescued.rpartition("/")[0], rescued.rpartition("-")[0]
        names = [name for name in self._vault.latest_first(folder) if name.startswith(of_table) and name != rescued]
        others = {name: save for name in names if (save := self.read(name))}
        steps = {name: save.state.steps for name, save in others.items() if not newest.continues(save)}
        latest = list(steps)[: DISPLACED_KEPT - 1]
        longest = sorted(steps, key=steps.__getitem__, reverse=True)[:DISPLACED_KEPT]
        return [name for name in others if name not in latest and name not in longest]
