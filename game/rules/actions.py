"""The numbers of all that a run can log: the player's moves, undo, hints and the ticks of a real-time level.

A *move* is what the player does in the maze: the number of a side (0 to 7), WAIT, or a mechanic's verb.
"""

from string import ascii_uppercase

WAIT = 8
UNDO = 9
HINT = 10
TICK = 11  # the world takes one turn, in a level that runs on a clock

# The search makes one move for each tick, so this is also the slowest walking speed in Settings, in cells a second.
TICKS_PER_SECOND = 4
TICK_SECONDS = 1 / TICKS_PER_SECOND

# A verb is written as a capital letter, in logs and in solutions. Solutions use the other five for sides and waiting.
VERB_LETTERS = "".join(letter for letter in ascii_uppercase if letter not in "RDLUW")


def verb_move(letter: str) -> int:
    """The move that a verb's letter stands for. It depends on the letter alone, so a log reads without its level."""
    if len(letter) != 1 or letter not in VERB_LETTERS:
        raise ValueError(f"A verb's letter is one of {VERB_LETTERS}, not {letter!r}.")
    return ord(letter)


LETTER_OF_VERB = {verb_move(letter): letter for letter in VERB_LETTERS}
