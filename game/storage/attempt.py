"""A run, with the other things that a save has to restore."""

from typing import Literal, NamedTuple

from game.formats.stage import ViewName
from game.rules.run import Run
from game.storage.run_log import Snapshot

HintShowing = Literal["", "few", "whole"]
FEW_MOVES = 6  # how many moves a hint shows, when it doesn't show the whole route


class Attempt(NamedTuple):
    run: Run
    origin: Snapshot | None = None  # where its log begins, if that is not the level's start
    hint_showing: HintShowing = ""
    hint_moves: int = FEW_MOVES  # how many of the hint's few moves are still to be made
    view: ViewName = "above"
    facing: int | None = None  # the side that the player faces, in first person
    was_seen_above: bool = True  # If not, its result joins a first-person table.
