"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.language import ENGLISH, phrase, set_language


def _use_english_for_json(as_json: bool) -> bool:
    """Switch to English for --json, since what a program reads must be the same in every language."""
    if as_json:
        set_language(ENGLISH)
    return as_json


Target = Annotated[
    str,
    Argument(metavar="TARGET", help=phrase("A campaign level such as 1-1, arcade-SEED-N, a file, or a share code.")),
]
AsJson = Annotated[bool, Option("--json", help=phrase("Print JSON."), callback=_use_english_for_json)]
Windowed = Annotated[bool, Option("--windowed", help=phrase("Use a window, even if full screen was saved."))]
Force = Annotated[bool, Option("--force", help=phrase("Replace a file that exists."))]
ShowSolution = Annotated[bool, Option("--solution", help=phrase("Draw the solution. A PDF gets answer pages."))]
PageTitle = Annotated[str, Option(help=phrase("A title for a picture or a book."))]
WALL_HELP = phrase("In pictures, as a share of a cell, from 0.04 to 0.4.")
WallWidth = Annotated[float, Option("--wall-width", help=WALL_HELP)]
Paper = Annotated[str, Option(help=phrase("For a PDF: a4, letter, a5, a3, legal, or such as 6x9in or 150x220mm."))]
Landscape = Annotated[bool, Option("--landscape", help=phrase("Turn the paper on its side."))]
Margin = Annotated[str, Option(metavar="LENGTH", help=phrase("Round each page, such as 15mm."))]
Gutter = Annotated[str | None, Option(metavar="LENGTH", help=phrase("More margin beside the spine, such as 0.25in."))]
PerPage = Annotated[int, Option(help=phrase("For a PDF: 1, 2, 4 or 6 mazes a page."))]
AnswersPerPage = Annotated[int | None, Option(help=phrase("1, 2, 4, 6, 9 or 12. [default: to suit]"))]
AnswerKeyFile = Annotated[
    Path | None, Option(metavar="FILE", help=phrase("Write the answers to a PDF of their own, and not at the back."))
]
NameLine = Annotated[bool, Option("--name-line", help=phrase("Add lines for a name and a date."))]
NoCodes = Annotated[bool, Option("--no-codes", help=phrase("Leave share codes off."))]
AsBook = Annotated[bool, Option("--book", help=phrase("For binding: a title page, a gutter, answers, and no codes."))]
Author = Annotated[str, Option(metavar="NAME", help=phrase("With --book: who it is by."))]
CoverFile = Annotated[
    Path | None, Option(metavar="FILE", help=phrase("With --book: write a wrap-around cover to this PDF."))
]
InColour = Annotated[bool, Option("--colour", "--color", help=phrase("Print a book in colour, and not in greys."))]
FontFile = Annotated[
    Path | None, Option(metavar="FILE", help=phrase("A .ttf or .otf font for the words, and for --text."))
]
