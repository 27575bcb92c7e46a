"""Turns the page options of `generate` and `export` into a `Style`."""

from dataclasses import replace

from game.errors import ClewError
from game.language import tr
from game.printing.pages.paper import parse_length
from game.printing.pages.style import Style


def page_style(
    *,
    title: str,
    solution: bool,
    wall: float,
    paper: str,
    landscape: bool,
    margin: str,
    gutter: str | None,
    per_page: int,
    answers_per_page: int | None,
    name_line: bool,
    no_codes: bool,
    as_book: bool,
    author: str,
    in_colour: bool,
    has_key: bool,
    has_cover: bool,
) -> Style:
    if (author or has_cover) and not as_book:
        raise ClewError(tr("{option} is for a book. Add --book.", option="--author" if author else "--cover"))
    style = Style(
        author=author,
        wants_colour=in_colour,
        title=title,
        solution=solution,
        wall=wall,
        paper=paper,
        per_page=per_page,
        answers_per_page=answers_per_page,
        landscape=landscape,
        margin=parse_length(margin, "margin"),
        name_line=name_line,
        codes=not no_codes,
    )
    if as_book:
        style = style.as_book()
    if gutter is not None:
        style = replace(style, gutter=parse_length(gutter, "gutter"))
    wants_answers = solution or style.answers_per_page is not None
    return replace(style, solution=wants_answers and not has_key)
