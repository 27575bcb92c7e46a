"""The way from a level into the editor."""

from game.errors import ClewError
from game.language import tr
from game.making.boards.board import check_board_size
from game.play.playthrough import Playthrough
from game.play.spoilers import charge_for_copy, is_copy_a_hint
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen


def edit_a_copy(view: Screen, playthrough: Playthrough) -> None:
    def pay_and_edit() -> None:
        charge_for_copy(view.store, playthrough)
        view.show(view)  # so that the editor leads back to it, and not to the question
        view.window.go.edit(playthrough.stage)

    try:
        check_board_size(playthrough.stage.level.maze.cells)  # before any hint is charged
    except ClewError as error:
        view.window.tell(str(error))
        return
    if is_copy_a_hint(view.store, playthrough):
        words = tr(
            "The editor shows the whole level and its best route. That counts as a hint, "
            "so the next time that you finish this level you can earn two stars at most."
        )
        view.show(NoticeView(view, tr("Edit a copy?"), words, (tr("Edit a copy"), pay_and_edit)))
    else:
        view.window.go.edit(playthrough.stage)
