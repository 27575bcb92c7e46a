"""A model of how long a maze takes a person. Its figures are estimates, and have not been fitted to people's play."""

SECONDS_TO_LOOK = 15  # for reading the prompt, and finding the start and the exit

# These are steps a second, counting stops at junctions. From inside, a player must also turn and look.
_FROM_ABOVE, _FROM_INSIDE, _WHEN_CHASED = 2.0, 1.4, 2.4


def pace_of(is_first_person: bool, is_chase: bool) -> float:
    if is_first_person:
        return _FROM_INSIDE
    return _WHEN_CHASED if is_chase else _FROM_ABOVE


def seconds_for(effort: int, pace: float) -> float:
    return SECONDS_TO_LOOK + effort / pace


def effort_in(seconds: float, pace: float) -> int:
    return round((seconds - SECONDS_TO_LOOK) * pace)
