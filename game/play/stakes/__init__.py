"""What is at stake in each mode. It goes by the table, so every way into a level meets it."""

from game.arcade.descent.thread_supply import ThreadSupply
from game.daily.first_attempt import FirstAttempt
from game.play.stake import Stake, StakeContext

_STAKES: dict[str, type[Stake]] = {"descent": ThreadSupply, "daily": FirstAttempt}


def stake_for(seat: StakeContext) -> Stake:
    return _STAKES.get(seat.table.mode, Stake)(seat)
