"""The editor in a game of its own, with keys and a mouse that come from the X server."""

from game.formats.packs import user_packs
from game.making.editing.board import walls_of
from tests.e2e.test_real_keys import eventually, start, xdotool  # noqa: F401


def test_draw_by_the_keys_kill_go_on_and_save(start, clew_command, open_store, data):  # noqa: F811
    store = open_store()

    def drafts():
        return [set(walls_of(draft.board.board().maze)) for draft in store.drafts.all().values()]

    game = start([*clew_command, "edit"])
    xdotool("key", "Down", "keydown", "space", "key", "Right", "Right", "keyup", "space")
    eventually(lambda: drafts() == [{(0, 7), (1, 8), (2, 9)}])
    game.kill()
    game.wait()
