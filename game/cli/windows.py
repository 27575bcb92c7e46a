"""The commands that open a window. Nothing here imports Arcade until one is needed."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from game.cli.notes import tell
from game.cli.options import Target, Windowed
from game.cli.reading_options import AsCells, AsTiles, ExitSign, StartSign, WallSign


def _is_windowed(context: Context, windowed: bool) -> bool:
    return windowed or bool(context.find_root().params["windowed"])


def start(context: Context, windowed: Windowed = False) -> None:
    """Clew, a maze game. With no command, it opens the game."""
    if context.invoked_subcommand is None:
        from game.ui.launch import launch

        launch(windowed)


def play(
    context: Context,
    target: Target,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    windowed: Windowed = False,
) -> None:
    """Open straight into a level."""
    from game.formats.reading.choices import Choices
    from game.play.targets import way_into
    from game.ui.launch import launch

    # Anything that might be refused is opened first, so that the refusal reaches the terminal.
    begin = way_into(target, Choices(wall, start, exit_sign, tiles, cells))
    launch(_is_windowed(context, windowed), lambda go: go.enter(begin))


def edit(
    context: Context,
    target: Annotated[
        str | None, Argument(metavar="[TARGET]", help="A level to copy, or a level file to change.")
    ] = None,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    windowed: Windowed = False,
) -> None:
    """Draw a level, with the solver to check it."""
    from game.formats.reading.choices import Choices
    from game.making.editing.board import check_board_size
    from game.play.targets import open_target
    from game.ui.launch import launch

    stage, path = None, None
    if target is not None:
        stage, path = open_target(target, tell, Choices(wall, start, exit_sign, tiles, cells)), Path(target)
        check_board_size(stage.level.maze.cells)
    launch(_is_windowed(context, windowed), lambda go: go.edit(stage, path))


def lab(
    context: Context,
    target: Annotated[
        str | None, Argument(metavar="[TARGET]", help="A campaign level, a file or a share code. [default: a new maze]")
    ] = None,
    wall: WallSign = None,
    start: StartSign = None,
    exit_sign: ExitSign = None,
    tiles: AsTiles = False,
    cells: AsCells = False,
    windowed: Windowed = False,
) -> None:
    """Watch, rewind and race the algorithms."""
    from game.formats.reading.choices import Choices
    from game.ui.lab.lesson import open_lesson
    from game.ui.launch import launch

    lesson = None if target is None else open_lesson(target, tell, Choices(wall, start, exit_sign, tiles, cells))
    if lesson and lesson.caveat:
        tell(lesson.caveat)
    launch(_is_windowed(context, windowed), lambda go: go.lab(lesson))


def replay(
    context: Context,
    file: Annotated[Path, Argument(metavar="FILE")],
    verify: Annotated[bool, Option("--verify", help="Recompute the result, with no window.")] = False,
    windowed: Windowed = False,
) -> None:
    """Watch a replay, or check that it adds up."""
    from game.errors import about
    from game.play.targets import read_replay
    from game.play.watching import verdict

    recording = read_replay(file)
    with about(file):
        stage = recording.verified()
        words = verdict(recording, stage) if verify else ""
    if verify:
        print(words)
    else:
        from game.ui.launch import launch

        launch(_is_windowed(context, windowed), lambda go: go.watch(recording))
