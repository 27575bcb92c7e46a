"""Arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

Target = Annotated[str, Argument(metavar="TARGET", help="A campaign level such as 1-1, a file, or a share code.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Windowed = Annotated[bool, Option("--windowed", help="Use a window, even if full screen was saved.")]
Force = Annotated[bool, Option("--force", help="Replace a file that exists.")]
Solution = Annotated[bool, Option("--solution", help="Draw the solution. A PDF gets answer pages.")]
Title = Annotated[str, Option(help="A title for a picture or a book.")]
Wall = Annotated[float, Option("--wall-width", help="In pictures, as a share of a cell, from 0.04 to 0.4.")]
Paper = Annotated[str, Option(help="For a PDF: a4 or letter.")]
PerPage = Annotated[int, Option(help="For a PDF: 1, 2, 4 or 6 mazes a page.")]

FORMATS = ".json, .toml, .txt, .graphml, .png, .svg or .pdf"
