"""The commands that open a window. Nothing here imports Arcade until one is needed."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from game.cli.options import Target, Windowed


def _is_windowed(context: Context, windowed: bool) -> bool:
    return windowed or bool(context.find_root().params["windowed"])


def start(context: Context, windowed: Windowed = False) -> None:
    """Clew, a maze game. With no command, it opens the game."""
    if context.invoked_subcommand is None:
        from game.ui.launch import launch

        launch(windowed)


def play(context: Context, target: Target, windowed: Windowed = False) -> None:
    """Open straight into a level."""
    from game.formats.packs import campaign
    from game.play.targets import open_target
    from game.ui.launch import launch

    # Anything that might be refused is opened first, so that the refusal reaches the terminal.
    launch(_is_windowed(context, windowed), campaign().find(target) or open_target(target).proven())


def lab(context: Context, windowed: Windowed = False) -> None:
    """Watch, rewind and race the algorithms."""
    from game.ui.launch import launch

    launch(_is_windowed(context, windowed), "lab")


def replay(
    context: Context,
    file: Annotated[Path, Argument(metavar="FILE")],
    verify: Annotated[bool, Option("--verify", help="Recompute the result, with no window.")] = False,
    windowed: Windowed = False,
) -> None:
    """Watch a replay, or check that it adds up."""
    from game.errors import ClewError, about
    from game.play.targets import genuine, read_replay

    recording = read_replay(file)
    with about(file):
        stage = recording.verified()
    if verify:
        result, board = recording.result, stage.card.board
        if board.mode in ("campaign", "daily") and (not (ours := genuine(stage)) or ours.card.board.name != board.name):
            raise ClewError(f"{file}: The moves add up, but the maze is not {board.title}, as this release has it.")
        print(
            f"Verified: {result.player} finished {result.board.name} in {result.steps} steps and "
            f"{result.millis // 100 / 10} seconds, for {result.score} points and {result.stars} of 3 stars."
        )
    else:
        from game.ui.launch import launch

        launch(_is_windowed(context, windowed), recording)
