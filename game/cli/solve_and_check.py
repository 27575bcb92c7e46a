"""The `solve` and `check` commands."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from game.cli.help_pages import described
from game.cli.notes import print_note, print_shortfalls
from game.cli.options import AsJson, Force, Target
from game.cli.reading_options import AsCells, AsTiles, ExitSign, StartSign, WallSign
from game.errors import ClewError, plain
from game.language import listed, phrase, sentences, tr


@described(phrase("Find a route through a level."))
def solve(
    context: Context,
    target: Target,
    solver: Annotated[
        str | None,
        Option(help=phrase("A solver or a .py file, for the walls alone. [default: the best route under all rules]")),
    ] = None,
    with_code: Annotated[bool, Option("--code", help=phrase("Give its share code too."))] = False,
    with_moves: Annotated[bool, Option("--moves", help=phrase("Give the route as moves, such as RRDL."))] = False,
    draw: Annotated[bool, Option("--draw", help=phrase("Draw the route on the maze's own text."))] = False,
    output: Annotated[
        Path | None,
        Option(
            "--output", "-o", help=phrase("Draw the route, and a solver's order of visits, in a .png, .svg or .pdf.")
        ),
    ] = None,
    animate: Annotated[
        bool, Option("--animate", help=phrase("With --solver and -o: an animation, as .svg, .gif or .png."))
    ] = False,
    force: Force = False,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    as_json: AsJson = False,
) -> None:
    from game import maze as engine
    from game.cli import route_text as routes
    from game.cli.own_code import own_function
    from game.cli.route_pictures import RoutePicture
    from game.formats.codes import share_code
    from game.formats.importing.options import ReadOptions
    from game.formats.move_letters import as_letters
    from game.maze.own.loading import names_python_file
    from game.maze.visits import solve_with_visits
    from game.play.targets import open_with_reading
    from game.rules.mechanic import Role

    if animate and (solver is None or output is None):
        raise ClewError(tr("--animate needs a solver and a file, such as --solver bfs -o search.gif."))
    picture = RoutePicture(output, animate, force) if output else None
    notes: list[str] = []
    stage, reading = open_with_reading(target, notes.append, ReadOptions(wall, start, exit_sign, tiles, cells))
    if reading and not as_json:
        print(plain(reading.in_words()), file=sys.stderr)
        notes = [words for words in notes if not words.endswith(reading.guesses)]
    for words in notes:
        print_note(words)
    print_shortfalls(stage)
    extras = {"code": stage.code or share_code.encode_drawn(stage.level)} if with_code else {}
    if solver is None:
        best = stage.proof.best
        path, cost, visited = best.cells, best.cost, best.searched
        moves = list(best.moves)
        if picture:
            picture.write_best(stage)
        if stage.proof.has_given_up:
            print_note(tr("The search gave up, so this is the level's own solution. There may be a shorter one."))
    else:
        chosen = context.with_resource(own_function(solver, "solve")) if names_python_file(solver) else solver
        if picture:
            solution, visits = solve_with_visits(stage.level.costed_maze(), chosen)
            picture.write_search(stage, tuple(solution.path.tolist()), visits)
        else:
            solution = engine.solve(stage.level.costed_maze(), chosen)
        if solution.cost is None:
            but = tr("There is one: try bfs.") if engine.solve(stage.level.maze).found else ""
            raise ClewError(
                sentences(
                    tr(
                        "{solver} found no route, after visiting {visited} cells.",
                        solver=solver,
                        visited=solution.visited,
                    ),
                    but,
                )
            )
        path, cost, visited = solution.path.tolist(), solution.cost, solution.visited
        moves = routes.moves_along(stage.level.maze, path) if with_moves else []
        if ignored := [m.name for m in stage.level.mechanics if m.role is not Role.EXTRA and not m.sets_costs]:
            print_note(
                tr(
                    "{solver} ignores {mechanics}. Leave out --solver to obey them.",
                    solver=solver,
                    mechanics=listed(ignored),
                )
            )
    if with_moves:
        extras["moves"] = as_letters(stage.level.maze, moves)
    if draw:
        extras["drawing"] = routes.drawn(stage.level.maze, path, reading)
    if as_json:
        how = {"read": reading.as_facts()} if reading else {}
        print(json.dumps({"steps": len(path) - 1, "cost": cost, "visited": visited, "path": path, **extras, **how}))
    else:
        print(
            tr(
                "path length {steps} steps, cost {cost}, {visited} visited",
                steps=len(path) - 1,
                cost=cost,
                visited=visited,
            ),
            *extras.values(),
            sep="\n",
        )


@described(phrase("Validate levels, and prove that each can be won."))
def check(
    path: Annotated[
        Path | None, Argument(help=phrase("A level file, or a pack as a folder or a .zip. [default: the campaign]"))
    ] = None,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    as_json: AsJson = False,
) -> None:
    from game.cli.checking import check_path
    from game.formats.importing.options import ReadOptions
    from game.resources import LEVELS

    reports, problems = check_path(path or LEVELS, ReadOptions(wall, start, exit_sign, tiles, cells))
    if as_json:
        print(json.dumps([asdict(report) for report in reports], indent=1))
    else:
        for report in reports:
            print(plain(report.in_words()))
    for problem in problems[:-1]:
        print(f"clew: {plain(problem)}", file=sys.stderr)
    if problems:
        raise ClewError(problems[-1])
