"""A rule's demonstration, as data: a tiny level, and the moves that are played in it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Demo:
    """The moves are letters, as in a level file's `solution`. They are played by the real rules."""

    map: str = ""  # as in a level file. Four cells by three is the most that is easy to see
    works: str = ""  # moves that reach the exit, and earn a tick
    fails: str = ""  # moves that end caught or barred, or cost more. They are shown first, with a cross
    fields: str = ""  # any other lines of the level file, such as a layout in place of the map
    if_slack: "Demo | None" = None  # for a level with a slack thread, where this one relies on a solid one
