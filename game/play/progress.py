"""How far the current player has come in the campaign."""

from itertools import chain

from game.formats.packs import Entry, campaign
from game.play.unlocks import open_levels
from game.storage.store import Store


class Progress:
    def __init__(self, store: Store) -> None:
        pack, tables = campaign(), store.tables
        chapters = map(pack.in_chapter, range(len(pack.spec.chapters)))
        stars = [[tables.stars(entry.board, store.player) for entry in entries] for entries in chapters]
        boards = [entry.board for entry in pack.entries]
        self.stars = dict(zip(boards, chain(*stars), strict=True))
        self._open = dict(zip(boards, chain(*open_levels(stars)), strict=True))

    def is_open(self, entry: Entry) -> bool:
        return self._open[entry.board]

    def is_chapter_open(self, chapter: int) -> bool:
        return any(map(self.is_open, campaign().in_chapter(chapter)))

    @property
    def total(self) -> int:
        return sum(self.stars.values())

    @property
    def next_unfinished(self) -> Entry:
        entries = campaign().entries
        return next((entry for entry in entries if self.is_open(entry) and not self.stars[entry.board]), entries[0])
