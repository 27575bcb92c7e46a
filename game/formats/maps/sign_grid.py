"""Finding the drawing in a text file, and remembering where each of its characters came from."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NoReturn

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError, located
from game.language import tr
from game.maze.jit import Flags

MAX_CHARACTERS = 20_000_000
MAX_LINES = 250_000

Rows = list[tuple[int, str]]  # line number, text
Spot = tuple[int, int]  # row and column in a picture


def place_words(line: int, column: int) -> str:
    return tr("Line {line}, column {column}", line=line, column=column)


def filled_rows(text: str) -> Rows:
    """The lines that are not blank, without trailing spaces or the end-of-file mark of DOS."""
    if text.count("\n") > MAX_LINES:
        raise ClewError(tr("The file has more than the limit of {limit:,} lines.", limit=MAX_LINES))
    lines = text.split("\n")
    return [(number, row) for number, line in enumerate(lines, 1) if (row := line.rstrip().rstrip("\x1a"))]


def without_captions(rows: Rows, signs: str, words: str) -> Rows:
    """Drop a title above and notes below: lines that have none of the drawing's signs, or that have words."""
    drawn = [place for place, (_, row) in enumerate(rows) if re.search(signs, row) and not re.search(words, row[:500])]
    return rows[drawn[0] : drawn[-1] + 1] if drawn else []


@dataclass(frozen=True, eq=False)
class SignGrid:
    """A rectangle of signs, with the line and column in the file that each came from."""

    signs: NDArray[np.str_]  # [row, column]
    lines: list[int]
    columns: list[int]
    widths: list[int]  # of each row, before it was padded
    locate: Callable[[int, int], Spot] | None = None  # line and column, where rows aren't laid out alike
    is_redrawn: bool = False  # some of its signs have no character of their own in the file
    spellings: Mapping[str, str] = field(default_factory=dict)  # signs that the file writes another way, such as -1

    @classmethod
    def of(cls, rows: Rows) -> "SignGrid":
        indent = min(len(row) - len(row.lstrip()) for _, row in rows)
        widths = [len(row) - indent for _, row in rows]
        if max(widths) * len(rows) > MAX_CHARACTERS:
            raise ClewError(tr("The drawing is larger than the limit of {limit:,} characters.", limit=MAX_CHARACTERS))
        width = max(widths)
        text = "".join(row[indent:].replace("\xa0", " ").ljust(width) for _, row in rows)
        signs = np.array([text]).view("U1").reshape(len(rows), width)
        return cls(signs, [number for number, _ in rows], list(range(indent + 1, indent + width + 1)), widths)

    def any_of(self, signs: str) -> Flags:
        return np.isin(self.signs.view(np.uint32), np.array([ord(sign) for sign in signs], np.uint32), kind="table")

    def source(self, row: int, column: int) -> Spot:
        """The line and column in the file, from 1."""
        return self.locate(row, column) if self.locate else (self.lines[row], self.columns[column])

    def place(self, row: int, column: int) -> str:
        return place_words(*self.source(row, column))

    def spelling(self, sign: str) -> str:
        """The sign as the file writes it."""
        return self.spellings.get(sign, sign)

    def counts(self) -> dict[str, int]:
        """How often each sign occurs, the commonest first."""
        counts = np.bincount(self.signs.view(np.uint32).ravel())
        return {chr(code): int(counts[code]) for code in sorted(np.flatnonzero(counts), key=lambda at: -counts[at])}

    def first(self, signs: str) -> Spot:
        row, column = divmod(int(self.any_of(signs).argmax()), self.signs.shape[1])
        return row, column

    def refuse(self, row: int, column: int, cause: str) -> NoReturn:
        raise ClewError(located(self.place(row, column), cause))

    def refuse_any(self, faults: Flags, cause: str, **fields: object) -> None:
        """Refuse the first fault. The cause is a phrase, whose field `sign` is the character there."""
        if faults.any():
            row, column = divmod(int(faults.argmax()), faults.shape[1])
            self.refuse(row, column, tr(cause, sign=str(self.signs[row, column]), **fields))
