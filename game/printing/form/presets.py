"""The four things that people print, each with suitable default choices."""

from typing import NamedTuple

from game.language import phrase
from game.storage.print_settings import Outline, PrintChoices, Purpose


class Preset(NamedTuple):
    title: str
    words: str
    stem: str  # This is the file's name if there is no title.
    defaults: PrintChoices
    is_bound: bool = False  # A bound book has a title page, and its answers are at the back instead of in a key.


PURPOSES: dict[Purpose, Preset] = {
    "worksheets": Preset(
        phrase("Worksheets"),
        phrase("A different maze for each pupil. The answer key is a file of its own, for you to keep."),
        "worksheets",
        PrintChoices(count=25, first=10, last=10, answers_per_page=12, has_name_line=True),
    ),
    "book": Preset(
        phrase("Maze book"),
        phrase("Mazes that grow harder, with answers at the back. The gutter leaves room for the binding."),
        "maze-book",
        PrintChoices(
            count=100, first=4, last=40, shape="", outline=Outline(kind="mixed"), paper="6x9in",
            answers_per_page=4, gutter=6,
        ),
        is_bound=True,
    ),
    "single": Preset(
        phrase("One maze"),
        phrase("One maze that fills the page. It can take the shape of a name or a picture."),
        "maze",
        PrintChoices(first=24, last=24, is_landscape=True),
    ),
    "puzzles": Preset(
        phrase("Puzzle book"),
        phrase("A chapter of the campaign, or one of your packs, with the rules for solving it on paper."),
        "puzzle-book",
        PrintChoices(per_page=1, answers_per_page=2),
        is_bound=True,
    ),
}  # fmt: skip
