"""Parsed JSON that can say where in the text each of its lists and objects is."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NoReturn

from game.errors import ClewError, located
from game.formats.maps.sign_grid import Spot, place_words
from game.language import tr

MAX_DEPTH = 200
MAX_CONTAINERS = 2_000_000  # lists and objects
_LARGEST_INDEX = 10**9

# Where JSON begins, below any title, or after a name such as "const maze = ".
_OPENING = re.compile(r"(?m)(?:^|=)[ \t]*([\[{])")
# JSON up to and including the next bracket that opens a list or an object, passing over strings.
_TO_NEXT_CONTAINER = re.compile(r'(?:[^"\[{]++|"(?:[^"\\]++|\\.)*+")*+(?:[\[{]|\Z)')
# A second document after the first, which a note below it would not look like.
_MORE_JSON = re.compile(r"[\s,;]*+(?:[\w ]++=\s*+)?[\[{]")


def _containers(document: Any) -> Iterator[Any]:
    """Every list and object, in the order of their opening brackets."""
    open_ones = [iter([document])]
    while open_ones:
        for value in open_ones[-1]:
            if isinstance(value, (list, dict)):
                if len(open_ones) > MAX_DEPTH:
                    raise RecursionError
                yield value
                open_ones.append(iter(value.values() if isinstance(value, dict) else value))
                break
        else:
            open_ones.pop()


class JsonFile:
    def __init__(self, text: str) -> None:
        if text.count("[") + text.count("{") > MAX_CONTAINERS:
            raise ClewError(
                tr("The file has more than the limit of {limit:,} lists and objects.", limit=MAX_CONTAINERS)
            )
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        try:
            if not (opening := _OPENING.search(text)):
                raise json.JSONDecodeError("", text, 0)
            start = opening.start(1)
            self.document, end = json.JSONDecoder(parse_int=_number, parse_float=_number).raw_decode(text, start)
            if _MORE_JSON.match(text, end):
                raise json.JSONDecodeError("", text, end)
            self.containers = list(_containers(self.document))
        except json.JSONDecodeError as error:
            cause = tr("this file lists the walls of each cell, but it stops being JSON here.")
            raise ClewError(located(place_words(error.lineno, error.colno), cause)) from None
        except RecursionError:
            raise ClewError(tr("The file is nested more deeply than the limit of {limit}.", limit=MAX_DEPTH)) from None
        brackets = (found.end() - 1 for found in _TO_NEXT_CONTAINER.finditer(text, start, end))
        self._offsets = dict(zip(map(id, self.containers), brackets, strict=False))

    def source(self, container: Any) -> Spot:
        offset = self._offsets[id(container)]
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def refuse(self, container: Any, cause: str) -> NoReturn:
        raise ClewError(located(place_words(*self.source(container)), cause))


def _number(text: str) -> float:
    """3.0 is 3. Going by way of a float also spares Python's refusal of an integer with thousands of digits."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < _LARGEST_INDEX else number
