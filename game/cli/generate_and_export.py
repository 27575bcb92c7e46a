"""The `generate` and `export` commands. They import late, so that `clew --help` and the game start quickly."""

import re
import secrets
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from game.cli import options
from game.cli.help_pages import described
from game.cli.notes import print_note
from game.cli.reading_options import AsCells, AsTiles, ExitSign, StartSign, WallSign
from game.errors import ClewError, look_up
from game.language import phrase, tr

_WALL, _MARGIN = 0.14, "0.5in"


@described(phrase("Make mazes."), phrase("With no -o, print a square one as text."))
def generate(
    context: Context,
    shape: Annotated[
        str | None, Option(help=phrase("square, hex, triangle or polar; a list of them; or mixed. [default: square]"))
    ] = None,
    size: Annotated[
        str | None,
        Option(help=phrase("WIDTHxHEIGHT in cells, a picture's longer side, or rings. [default: 20x20, or 10]")),
    ] = None,
    algorithm: Annotated[
        str | None, Option(help=phrase("The generator, or a .py file of your own. [default: backtracker]"))
    ] = None,
    bias: Annotated[float | None, Option(help=phrase("From 0 to 1: how straight corridors are. [default: 0]"))] = None,
    braid: Annotated[
        float | None, Option(help=phrase("From 0 to 1: the share of dead ends to open. [default: 0]"))
    ] = None,
    weave: Annotated[
        float | None, Option(help=phrase("From 0 to 1: how often passages cross over and under. [default: 0]"))
    ] = None,
    floors: Annotated[int, Option(help=phrase("Floors, joined by stairs."))] = 1,
    mask: Annotated[
        str | None,
        Option(metavar="FILE", help=phrase("A picture, a text drawing or an outline; a list of them; or mixed.")),
    ] = None,
    text: Annotated[
        str | None, Option(metavar="WORDS", help=phrase("A name or a number for the maze to fill."))
    ] = None,
    font: options.FontFile = None,
    ends: Annotated[
        str | None, Option(help=phrase("outside, across, down or centre. [default: outside, or across for --text]"))
    ] = None,
    seed: Annotated[int | None, Option(help=phrase("The same seed gives the same maze. [default: random]"))] = None,
    count: Annotated[int | None, Option(help=phrase("How many. No two have the same walls. [default: 1]"))] = None,
    pages: Annotated[
        int | None, Option(help=phrase("In place of --count: as many as make a PDF of this many pages."))
    ] = None,
    difficulty: Annotated[
        str | None,
        Option(help=phrase("In place of --size: 10, 5-30 to rise through a book, or rising to suit the paper.")),
    ] = None,
    age: Annotated[
        str | None, Option(help=phrase("In place of --size: a child's age such as 6, or 4-8 to rise through a book."))
    ] = None,
    pictures: Annotated[
        bool | None, Option(help=phrase("A picture at each end, such as a mouse and its cheese. [default: with --age]"))
    ] = None,
    mechanics: Annotated[str, Option(help=phrase("Such as keys,treasure."))] = "",
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            help=phrase(".json, .toml, .txt, .graphml, .png, .svg, .pdf, or .npz for a data set. {n} becomes 1 to N."),
        ),
    ] = None,
    with_seeds: Annotated[bool, Option("--with-seeds", help=phrase("Add each maze's seed to a data set."))] = False,
    solution: options.ShowSolution = False,
    key: options.AnswerKeyFile = None,
    title: options.PageTitle = "",
    wall: Annotated[float, Option("--wall-width", "--wall", help=options.WALL_HELP)] = _WALL,
    paper: options.Paper = "a4",
    landscape: options.Landscape = False,
    margin: options.Margin = _MARGIN,
    gutter: options.Gutter = None,
    per_page: options.PerPage = 1,
    answers_per_page: options.AnswersPerPage = None,
    name_line: options.NameLine = False,
    no_codes: options.NoCodes = False,
    book: options.AsBook = False,
    author: options.Author = "",
    cover: options.CoverFile = None,
    colour: options.InColour = False,
    force: options.Force = False,
) -> None:
    from game.cli import generate_options
    from game.cli.dataset_output import DatasetOutput
    from game.cli.output import Output
    from game.cli.own_code import own_function
    from game.cli.page_options import page_style
    from game.maze import GENERATORS
    from game.maze.ends import ends_called
    from game.maze.generating import percent
    from game.maze.own.loading import names_python_file
    from game.maze.shapes import parse_size
    from game.printing.fonts import using_font
    from game.printing.jobs.grading import OLDEST_WITH_PICTURES
    from game.printing.jobs.maze_request import MazeRequest
    from game.printing.lettering import Lettering

    if count is not None and pages is not None:
        raise ClewError(tr("--pages picks the count. Give one of --pages and --count."))
    if size is not None and difficulty is not None:
        raise ClewError(tr("--difficulty picks the size. Give one of --difficulty and --size."))
    if age is not None and (size is not None or difficulty is not None):
        raise ClewError(tr("--age picks the size. Leave out --size and --difficulty, or use --pictures with them."))
    if book and count is None and pages is None:
        raise ClewError(tr("Say how long the book is to be, such as with --pages 100 or --count 40."))
    count = 1 if count is None else count
    if book and size is None and not mechanics and shape is None and mask is None and text is None:
        mask = generate_options.MIXED
        shape = "square" if weave else generate_options.MIXED
    masks = generate_options.masks_asked_for(mask, text, font, size)
    ages = generate_options.ages_in(age)
    if pictures is None:
        pictures = ages is not None and min(ages) <= OLDEST_WITH_PICTURES
    context.with_resource(using_font(generate_options.font_for_words(font, text)))
    style = page_style(
        title=title,
        solution=solution,
        wall=wall,
        paper=paper,
        landscape=landscape,
        margin=margin,
        gutter=gutter,
        per_page=per_page,
        answers_per_page=answers_per_page,
        name_line=name_line,
        no_codes=no_codes,
        as_book=book,
        author=author,
        in_colour=colour,
        has_key=key is not None,
        has_cover=cover is not None,
    )
    style = replace(style, has_pictures=pictures, ages=ages)
    name = masks[0]
    if isinstance(name, Lettering) and per_page == 1 and not book and name.is_better_turned(*style.page):
        style = replace(style, landscape=True)
    destination: Output | DatasetOutput
    if output and output.suffix.lower() == ".npz":
        wants_pages = book or key is not None or pages is not None
        destination = DatasetOutput(output, force, with_seeds=with_seeds, wants_pages=wants_pages)
    elif with_seeds:
        raise ClewError(tr("--with-seeds is for a data set. Add -o mazes.npz."))
    else:
        destination = Output(output, force, style, count=count, key=key, pages=pages, cover=cover)
    span = generate_options.difficulty_in(difficulty)
    is_graded = book and text is None  # A name's maze is as large as its letters need.
    carve = None
    if algorithm is not None and names_python_file(algorithm):
        carve, algorithm = context.with_resource(own_function(algorithm, "carve")), Path(algorithm).name
    elif algorithm is not None:
        algorithm = look_up(GENERATORS, algorithm, "generator").name
    request = MazeRequest(
        count=count,
        seed=secrets.randbelow(10**6) if seed is None else seed,
        shapes=generate_options.shapes_in("square" if shape is None else shape),
        masks=masks,
        size=None if size is None else parse_size(size),
        difficulty=span,
        fit_to_paper=(is_graded or difficulty is not None) and span is None,
        algorithm=algorithm,
        carve=carve,
        bias=None if bias is None else percent(bias, "bias"),
        braid=None if braid is None else percent(braid, "braid"),
        weave=None if weave is None else percent(weave, "weave"),
        floors=floors,
        mechanics=generate_options.mechanics_in(mechanics),
        ends=None if ends is None else ends_called(ends),
        is_graded=is_graded,
    )
    destination.write_mazes(request.for_ages(ages, book))


@described(
    phrase("Write a level in another format, or a pack as a zip."),
    phrase("A pack, chapter-3 or campaign makes a puzzle book."),
)
def export(
    context: Context,
    target: options.Target,
    output: Annotated[
        Path,
        Option(
            "--output", "-o", help=phrase(".json, .toml, .txt, .graphml, .png, .svg or .pdf. For a pack, .zip too.")
        ),
    ],
    solution: options.ShowSolution = False,
    key: options.AnswerKeyFile = None,
    title: options.PageTitle = "",
    font: options.FontFile = None,
    wall: options.WallWidth = _WALL,
    paper: options.Paper = "a4",
    landscape: options.Landscape = False,
    margin: options.Margin = _MARGIN,
    gutter: options.Gutter = None,
    per_page: options.PerPage = 1,
    answers_per_page: options.AnswersPerPage = None,
    name_line: options.NameLine = False,
    no_codes: options.NoCodes = False,
    book: options.AsBook = False,
    author: options.Author = "",
    cover: options.CoverFile = None,
    colour: options.InColour = False,
    wall_sign: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    force: options.Force = False,
) -> None:
    from game.cli.output import Output
    from game.cli.pack_exports import export_campaign_part, export_pack, names_campaign_part
    from game.cli.page_options import page_style
    from game.formats.importing.options import ReadOptions
    from game.play.targets import names_pack, open_target
    from game.printing.fonts import using_font
    from game.printing.jobs.level_collection import LevelCollection

    if wall_sign and re.fullmatch(r"0?\.\d+", wall_sign):  # No sign looks like 0.2, so this --wall is the walls' width.
        wall, wall_sign = float(wall_sign), None
    context.with_resource(using_font(font))
    style = page_style(
        title=title,
        solution=solution,
        wall=wall,
        paper=paper,
        landscape=landscape,
        margin=margin,
        gutter=gutter,
        per_page=per_page,
        answers_per_page=answers_per_page,
        name_line=name_line,
        no_codes=no_codes,
        as_book=book,
        author=author,
        in_colour=colour,
        has_key=key is not None,
        has_cover=cover is not None,
    )
    if names_pack(target):
        export_pack(Path(target), output, force, style, key, cover)
    elif names_campaign_part(target):
        export_campaign_part(target, output, force, style, key, cover)
    else:
        destination = Output(output, force, style, key=key, cover=cover)
        stage = open_target(target, print_note, ReadOptions(wall_sign, start, exit_sign, tiles, cells))
        destination.write_levels(LevelCollection("", [stage]))
