"""The way from a level into the editor."""

from game.errors import ClewError
from game.making.boards.board import check_board_size
from game.play.playthrough import Playthrough
from game.shell.screen import Screen


def edit_a_copy(view: Screen, playthrough: Playthrough) -> None:
    try:
        check_board_size(playthrough.stage.level.maze.cells)
    except ClewError as error:
        view.window.tell(str(error))
        return
    view.window.go.edit(playthrough.given_stage)
