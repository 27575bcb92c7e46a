"""The command that searches for a puzzle."""

import secrets
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from game.cli.help_pages import described
from game.cli.lists import names_in
from game.cli.notes import print_note
from game.cli.options import Force
from game.language import phrase, tr

if TYPE_CHECKING:
    from game.making.puzzles.generator import PuzzleGenerator

_REPORTS = 10  # lines of progress, where there is no terminal to draw a bar on


def _standing(search: "PuzzleGenerator") -> str:
    best = search.best
    return (
        tr("best so far: {moves} moves, {setbacks} setbacks", moves=len(best.route.moves), setbacks=best.setbacks)
        if best
        else tr("nothing yet")
    )


def _run_with_progress(search: "PuzzleGenerator") -> None:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("", total=search.tries)
        reports = 0
        for tried in search.run():
            progress.update(bar, completed=search.progress, description=_standing(search))
            if not console.is_terminal and (due := search.progress * _REPORTS // search.tries) > reports:
                reports = due
                print(
                    tr(
                        "{percent}% after {tried:,} tries, {standing}",
                        tried=tried,
                        percent=100 * search.progress // search.tries,
                        standing=_standing(search),
                    ),
                    file=sys.stderr,
                )


@described(
    phrase("Search for a hard level."), phrase("Ctrl-C keeps the best so far. With no -o, print it as a level file.")
)
def puzzle(
    shape: Annotated[str | None, Option(help=phrase("[default: square, unless a mechanic needs another]"))] = None,
    size: Annotated[str | None, Option(help=phrase("WIDTHxHEIGHT, or rings for polar. [default: 8x8, or 3]"))] = None,
    mechanics: Annotated[str, Option(help=phrase("Such as ice,crates. [default: a hunter]"))] = "",
    floors: Annotated[int, Option(help=phrase("Floors, joined by stairs."))] = 1,
    seed: Annotated[
        int | None, Option(help=phrase("The same seed and tries give the same level. [default: random]"))
    ] = None,
    tries: Annotated[int | None, Option(help=phrase("Changes to try. [default: about a minute's worth]"))] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help=phrase(".json, .toml, .txt, .graphml, .png, .svg or .pdf."))
    ] = None,
    force: Force = False,
) -> None:
    from game.cli.output import Output
    from game.custom.puzzle_job import puzzle_stage
    from game.making.puzzles.generator import PuzzleGenerator
    from game.making.puzzles.request import PuzzleRequest
    from game.maze.shapes import parse_size

    destination = Output(output, force, fallback=".toml")
    seed = secrets.randbelow(10**6) if seed is None else seed
    names = names_in(mechanics)
    request = PuzzleRequest.suiting(names, shape, None if size is None else parse_size(size), floors, seed)
    if tries is None:
        search = PuzzleGenerator(request, request.usual_tries, budget=request.usual_budget)
    else:
        search = PuzzleGenerator(request, tries)
    with suppress(KeyboardInterrupt):
        _run_with_progress(search)
    stage = puzzle_stage(search)
    destination.write_stages([stage])
    if search.has_idle() and not search.missing:
        print_note(tr("a mechanic makes no difference to the best route. More tries may find it a use."))
    facts = {"par": stage.proof.par, "setbacks": stage.proof.setbacks, "seed": seed, "tried": search.tried}
    print(tr("Par {par}, {setbacks} setbacks, from seed {seed} after {tried:,} tries.", **facts), file=sys.stderr)
