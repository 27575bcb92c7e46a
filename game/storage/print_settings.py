"""What the Print view remembers."""

from typing import Annotated, Literal

from pydantic import Field

from game.formats.records import Count, Line, StoredRecord
from game.storage.disk.documents import SettingsDocument
from game.storage.disk.write_queue import WriteQueue

LONGEST_PATH = 4096
_NAME = "printing.json"

Purpose = Literal["worksheets", "book", "single", "puzzles"]
Difficulty = Annotated[int, Field(ge=0, le=1000)]
Millimetres = Annotated[int, Field(ge=0, le=100)]
PathText = Annotated[str, Field(max_length=LONGEST_PATH)]


class Outline(StoredRecord):
    """What the mazes fill. Its value is a built-in outline's name, a picture's path, or some words."""

    kind: Literal["plain", "mixed", "built-in", "picture", "words"] = "plain"
    value: PathText = ""


class PrintChoices(StoredRecord):
    """Everything that is chosen for one purpose."""

    title: Line = ""
    count: Annotated[int, Field(ge=1)] = 1  # of mazes, or in a maze book, of pages
    first: Difficulty = 10
    last: Difficulty = 10
    shape: Line = "square"  # or "woven", or none for a mixture
    outline: Outline = Field(default_factory=Outline)
    ends: Line = ""
    pack: PathText = ""  # the folder that a puzzle book comes from, or none for the campaign
    chapter: Annotated[int, Field(ge=0)] = 1  # or 0 for all of them
    paper: Line = ""  # or none, for the one that is usual here
    is_landscape: bool = False
    per_page: int = 1
    answers_per_page: Count = 0  # or 0 for no answers
    margin: Millimetres = 13
    gutter: Millimetres = 0
    wall: Annotated[int, Field(ge=4, le=40)] = 14  # percent of a cell
    has_name_line: bool = False
    has_codes: bool = False
    author: Line = ""
    has_cover: bool = False
    in_colour: bool = False
    age: Annotated[int, Field(ge=0, le=99)] = 0  # or 0, to go by the difficulties
    last_age: Annotated[int, Field(ge=0, le=99)] = 0
    has_pictures: bool = False


class PrintFile(SettingsDocument):
    kind: Literal["printing"] = "printing"
    purpose: Purpose = "worksheets"
    choices: dict[Purpose, PrintChoices] = Field(default_factory=dict)  # only those that have been changed


class PrintSettings:
    def __init__(self, queue: WriteQueue) -> None:
        self._queue = queue

    def read(self) -> PrintFile:
        return self._queue.read(_NAME, PrintFile) or PrintFile()

    def keep(self, purpose: Purpose, chosen: PrintChoices | None) -> None:
        """Store a purpose's choices, and have the view open on it next time. None restores its defaults."""

        def kept(stored: PrintFile | None) -> PrintFile:
            stored = stored or PrintFile()
            choices = {other: theirs for other, theirs in stored.choices.items() if other != purpose}
            if chosen:
                choices[purpose] = chosen
            return stored.model_copy(update={"purpose": purpose, "choices": choices})

        self._queue.change(_NAME, PrintFile, kept, series=purpose)
