"""The errands of children's mazes: who is at the start, what is at the exit, and the line that says so."""

from dataclasses import dataclass

from game.language import phrase
from game.printing.illustrations import goals, seekers
from game.printing.illustrations.illustration import Illustration


@dataclass(frozen=True)
class PicturePair:
    prompt: str  # It is in English until it is given to `tr`.
    start: Illustration  # It faces the front or the right.
    exit: Illustration


PICTURE_PAIRS: tuple[PicturePair, ...] = (
    PicturePair(phrase("Help the mouse find the cheese."), seekers.MOUSE, goals.CHEESE),
    PicturePair(phrase("Help the rabbit hop to the carrot."), seekers.RABBIT, goals.CARROT),
    PicturePair(phrase("Fly the rocket to the moon."), seekers.ROCKET, goals.MOON),
    PicturePair(phrase("Help the dog find the bone."), seekers.DOG, goals.BONE),
    PicturePair(phrase("Help the bee buzz to the flower."), seekers.BEE, goals.FLOWER),
    PicturePair(phrase("Help the monkey reach the banana."), seekers.MONKEY, goals.BANANA),
    PicturePair(phrase("Sail the pirate ship to the treasure."), seekers.PIRATE_SHIP, goals.TREASURE_CHEST),
    PicturePair(phrase("Help the cat find the ball of wool."), seekers.CAT, goals.WOOL),
    PicturePair(phrase("Help the bird fly home to the nest."), seekers.BIRD, goals.NEST),
    PicturePair(phrase("Help the frog jump to the lily pad."), seekers.FROG, goals.LILY_PAD),
    PicturePair(phrase("Help the squirrel find the acorn."), seekers.SQUIRREL, goals.ACORN),
    PicturePair(phrase("Help the penguin waddle to the igloo."), seekers.PENGUIN, goals.IGLOO),
)
