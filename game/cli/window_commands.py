"""The commands that open a window. Nothing here imports Arcade until one is needed."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

from game.cli.help_pages import described
from game.cli.notes import print_note
from game.cli.options import Target, Windowed
from game.cli.reading_options import AsCells, AsTiles, ExitSign, StartSign, WallSign
from game.language import phrase
from game.storage.languages import use_stored_language


def _launch(windowed: bool, *begin: Callable[[Any], Any]) -> None:
    from game.app.launch import launch

    use_stored_language()  # The window can show letters that the terminal can't.
    launch(windowed, *begin)


def _is_windowed(context: Context, windowed: bool) -> bool:
    return windowed or bool(context.find_root().params["windowed"])


@described(phrase("Clew, a maze game."), phrase("With no command, it opens the game."))
def start(context: Context, windowed: Windowed = False) -> None:
    if context.invoked_subcommand is None:
        _launch(windowed)


@described(phrase("Open straight into a level."))
def play(
    context: Context,
    target: Target,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    first_person: Annotated[bool, Option("--first-person", help=phrase("Walk the maze from inside."))] = False,
    windowed: Windowed = False,
) -> None:
    from game.app.opening import starter_for
    from game.formats.importing.options import ReadOptions

    # Anything that might be refused is opened first, so that the refusal reaches the terminal.
    begin = starter_for(target, ReadOptions(wall, start, exit_sign, tiles, cells))
    begin_in_view = (lambda store: begin(store).begin_inside()) if first_person else begin
    _launch(_is_windowed(context, windowed), lambda go: go.enter(begin_in_view))


@described(phrase("Open straight into a new Arcade run."))
def arcade(
    context: Context,
    seed: Annotated[int | None, Option(help=phrase("The same seed gives the same mazes. [default: random]"))] = None,
    chase: Annotated[bool, Option("--chase", help=phrase("Be chased by the Minotaur."))] = False,
    first_person: Annotated[bool, Option("--first-person", help=phrase("Walk the maze from inside."))] = False,
    windowed: Windowed = False,
) -> None:
    from game.play.arcade_mazes import check_seed
    from game.storage.journal.arcade_runs import ArcadeChoices

    check_seed(seed or 0)
    choices = ArcadeChoices(is_chase=chase, view="first-person" if first_person else "above")
    _launch(_is_windowed(context, windowed), lambda go: go.begin_arcade_run(choices, seed))


@described(phrase("Draw a level, with the solver to check it."))
def edit(
    context: Context,
    target: Annotated[
        str | None, Argument(metavar="[TARGET]", help=phrase("A level to copy, or a level file to change."))
    ] = None,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    windowed: Windowed = False,
) -> None:
    from game.formats.importing.options import ReadOptions
    from game.making.boards.board import check_board_size
    from game.play.targets import open_target
    from game.rules.size_limits import only_playable

    stage, path = None, None
    if target is not None:
        with only_playable():
            stage, path = (
                open_target(target, print_note, ReadOptions(wall, start, exit_sign, tiles, cells)),
                Path(target),
            )
        check_board_size(stage.level.maze.cells)
    _launch(_is_windowed(context, windowed), lambda go: go.edit(stage, path))


@described(phrase("Watch, rewind and race the algorithms."))
def lab(
    context: Context,
    target: Annotated[
        str | None,
        Argument(
            metavar="[TARGET]",
            help=phrase("A campaign level, a maze file, a share code or your .py file. [default: a new maze]"),
        ),
    ] = None,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    windowed: Windowed = False,
) -> None:
    from game.formats.importing.options import ReadOptions
    from game.lab.opened_maze import open_in_lab
    from game.lab.own_code.own_lanes import OwnCode
    from game.lab.own_code.source_file import SourceFile
    from game.maze.own.loading import names_python_file

    if target is not None and names_python_file(target):
        own_code = OwnCode(SourceFile(Path(target)))  # Its process warms up while the window opens.
        _launch(_is_windowed(context, windowed), lambda go: go.lab_with_code(own_code))
        return
    opened = (
        None if target is None else open_in_lab(target, print_note, ReadOptions(wall, start, exit_sign, tiles, cells))
    )
    if opened and opened.caveat:
        print_note(opened.caveat)
    _launch(_is_windowed(context, windowed), lambda go: go.lab(opened))


@described(phrase("Watch a replay, or check that it adds up."))
def replay(
    context: Context,
    file: Annotated[Path, Argument(metavar="FILE", help=phrase("A replay that Clew wrote."))],
    verify: Annotated[bool, Option("--verify", help=phrase("Recompute the result, with no window."))] = False,
    windowed: Windowed = False,
) -> None:
    from game.app.replays import verdict
    from game.errors import about
    from game.play.targets import read_replay

    recording = read_replay(file)
    with about(file):
        stage = recording.verified()
        words = verdict(recording, stage) if verify else ""
    if verify:
        print(words)
    else:
        _launch(_is_windowed(context, windowed), lambda go: go.watch(recording))
