"""What is remembered between races for two. It is part of the settings, and no part of anyone's progress."""

from typing import Annotated, Literal

from pydantic import Field

from game.formats.records import Line, StoredRecord
from game.storage.names import Name

LONGEST_HEAD_START = 60  # seconds
GREATEST_LEAD = 4


class RaceChoices(StoredRecord):
    names: tuple[Name, Name] | None = None  # on the left, and on the right
    course: Line = ""
    # Seconds for the left player, or if negative, for the right. With none, it adjusts itself.
    head_start: Annotated[int, Field(ge=-LONGEST_HEAD_START, le=LONGEST_HEAD_START)] | None = None
    first_pad_side: Literal[0, 1] = 1


class Lead(StoredRecord):
    """The head start that makes two players even, as a share of the time that a level usually takes."""

    ahead: Name
    behind: Name
    share: Annotated[float, Field(ge=0, le=GREATEST_LEAD)]
