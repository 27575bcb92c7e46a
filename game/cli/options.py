"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Target = Annotated[str, Argument(metavar="TARGET", help="A campaign level such as 1-1, a file, or a share code.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Windowed = Annotated[bool, Option("--windowed", help="Use a window, even if full screen was saved.")]
Force = Annotated[bool, Option("--force", help="Replace a file that exists.")]
Solution = Annotated[bool, Option("--solution", help="Draw the solution. A PDF gets answer pages.")]
Title = Annotated[str, Option(help="A title for a picture or a book.")]
WALL_HELP = "In pictures, as a share of a cell, from 0.04 to 0.4."
Wall = Annotated[float, Option("--wall-width", help=WALL_HELP)]
Paper = Annotated[str, Option(help="For a PDF: a4, letter, a5, a3, legal, or such as 6x9in or 150x220mm.")]
Landscape = Annotated[bool, Option("--landscape", help="Turn the paper on its side.")]
Margin = Annotated[str, Option(metavar="LENGTH", help="Round each page, such as 15mm.")]
Gutter = Annotated[str | None, Option(metavar="LENGTH", help="More margin beside the spine, such as 0.25in.")]
PerPage = Annotated[int, Option(help="For a PDF: 1, 2, 4 or 6 mazes a page.")]
AnswersPerPage = Annotated[int | None, Option(help="1, 2, 4, 6, 9 or 12. [default: to suit]")]
Key = Annotated[
    Path | None, Option(metavar="FILE", help="Write the answers to a PDF of their own, and not at the back.")
]
NameLine = Annotated[bool, Option("--name-line", help="Add lines for a name and a date.")]
NoCodes = Annotated[bool, Option("--no-codes", help="Leave share codes off.")]
AsBook = Annotated[bool, Option("--book", help="For binding: a title page, a gutter, answers, and no codes.")]

FORMATS = ".json, .toml, .txt, .graphml, .png, .svg or .pdf"
