"""The commands that write mazes. Their imports wait, so that `clew --help` and the game start quickly."""

from pathlib import Path
from typing import Annotated

from typer import Option

from game.cli.notes import tell
from game.cli.options import FORMATS, Force, Paper, PerPage, Solution, Target, Title, Wall


def generate(
    shape: Annotated[str, Option(help="square, hex, triangle or polar.")] = "square",
    size: Annotated[
        str | None, Option(help="WIDTHxHEIGHT in cells, or rings for polar. [default: 20x20, or 10]")
    ] = None,
    algorithm: Annotated[str | None, Option(help="The generator. [default: backtracker]")] = None,
    bias: Annotated[float | None, Option(help="From 0 to 1: how straight corridors are. [default: 0]")] = None,
    braid: Annotated[float | None, Option(help="From 0 to 1: the share of dead ends to open. [default: 0]")] = None,
    floors: Annotated[int, Option(help="Floors, joined by stairs.")] = 1,
    mask: Annotated[str | None, Option(metavar="FILE", help="A picture or text drawing to fill, or 'heart'.")] = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same maze. [default: random]")] = None,
    count: Annotated[int, Option(help="How many, with the seeds seed, seed + 1 and so on.")] = 1,
    difficulty: Annotated[str | None, Option(help="In place of --size: 10, or 5-30 to rise through a book.")] = None,
    mechanics: Annotated[str, Option(help="Such as keys,treasure.")] = "",
    output: Annotated[Path | None, Option("--output", "-o", help=f"{FORMATS}. {{n}} becomes 1 to N.")] = None,
    solution: Solution = False,
    title: Title = "",
    wall: Wall = 0.14,
    paper: Paper = "a4",
    per_page: PerPage = 1,
    force: Force = False,
) -> None:
    """Make mazes. With no -o, print a square one as text."""
    from game.cli.orders import Order
    from game.cli.output import Output

    destination = Output(
        output, count, force, title=title, solution=solution, wall=wall, paper=paper, per_page=per_page
    )
    order = Order(shape, size, algorithm, bias, braid, floors, mask, seed, difficulty, mechanics)
    destination.write(order.stages(count, destination.aspect))


def export(
    target: Target,
    output: Annotated[Path, Option("--output", "-o", help=f"{FORMATS}. For a pack, .zip too.")],
    solution: Solution = False,
    title: Title = "",
    wall: Wall = 0.14,
    paper: Paper = "a4",
    per_page: PerPage = 1,
    force: Force = False,
) -> None:
    """Write a level in another format, or a pack as a zip or a book."""
    from game.cli.output import Output
    from game.cli.pack_exports import export_pack
    from game.play.targets import names_pack, open_target

    if names_pack(target):
        export_pack(Path(target), output, force, title, solution=solution, wall=wall, paper=paper, per_page=per_page)
        return
    destination = Output(output, 1, force, title=title, solution=solution, wall=wall, paper=paper, per_page=per_page)
    destination.write([open_target(target, tell)])
