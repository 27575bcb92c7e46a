"""What is at stake in each mode. It goes by the table, so every way into a level meets it."""

from game.play.stakes.ball import Ball
from game.play.stakes.first_attempt import FirstAttempt
from game.play.stakes.stake import Seat, Stake

_STAKES: dict[str, type[Stake]] = {"descent": Ball, "daily": FirstAttempt}


def stake_for(seat: Seat) -> Stake:
    return _STAKES.get(seat.table.mode, Stake)(seat)
