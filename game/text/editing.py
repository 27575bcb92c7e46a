"""Text that is being typed: its caret, its selection, and what each change does to them."""

from bisect import bisect_left, bisect_right

from game.errors import plain
from game.text.clusters import boundaries, shortened


class TextBuffer:
    """A line being typed. The selection runs between the anchor and the caret, and neither is ever inside a cluster."""

    def __init__(self, text: str, longest: int) -> None:
        self.longest = longest
        self._set_text(plain(text), len(text))

    def _set_text(self, text: str, caret: int) -> None:
        self.text, self.stops = text, boundaries(text)
        self.caret = self.anchor = self.stops[bisect_left(self.stops, min(caret, len(text)))]

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        start, end = self.selection
        return self.text[start:end]

    def move_to(self, place: int, selects: bool = False) -> None:
        self.caret = place
        if not selects:
            self.anchor = place

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        """Select the word at the caret, or else the cluster there."""
        start = end = self.caret
        while start > 0 and self._is_in_word(self.beside(start, -1)):
            start = self.beside(start, -1)
        while self._is_in_word(end):
            end = self.beside(end, 1)
        self.anchor, self.caret = start, end if end > start else self.beside(end, 1)

    def step(self, by: int, selects: bool = False) -> None:
        """Move the caret one cluster forward (1) or back (-1), or to that end of the selection if there is one."""
        if self.selected and not selects:
            self.move_to(self.selection[by > 0])
        else:
            self.move_to(self.beside(self.caret, by), selects)

    def beside(self, place: int, by: int) -> int:
        stop = bisect_right(self.stops, place) if by > 0 else bisect_left(self.stops, place) - 1
        return self.stops[max(0, min(stop, len(self.stops) - 1))]

    def past_word(self, by: int) -> int:
        """The end of the next word from the caret (1), or the start of the previous one (-1)."""
        place, has_met_word = self.caret, False
        while (beyond := self.beside(place, by)) != place:
            is_in_word = self._is_in_word(min(place, beyond))
            if has_met_word and not is_in_word:
                break
            place, has_met_word = beyond, is_in_word
        return place

    def _is_in_word(self, place: int) -> bool:
        return self.text[place : place + 1].isalnum()

    def insert(self, typed: str) -> bool:
        """Put text in place of the selection. Returns False if there wasn't room for all of it."""
        start, end = self.selection
        room = max(0, self.longest - len(self.text) + end - start)
        kept = plain(shortened(typed, room))
        self._set_text(self.text[:start] + kept + self.text[end:], start + len(kept))
        return len(typed) <= room

    def erase(self, by: int, whole_word: bool = False) -> None:
        """Erase the selection, or else what is before the caret (-1) or after it (1)."""
        if not self.selected:
            self.anchor = self.past_word(by) if whole_word else self.beside(self.caret, by)
            if by < 0 and not whole_word and self.selected[:1].isalpha():
                self.anchor = self.caret - 1  # A letter's marks were typed one by one, so they are erased one by one.
        self.insert("")
