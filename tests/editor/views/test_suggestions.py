import pytest
from arcade import key

from game.editor.views import suggestions as chooser
from game.making.boards.board import Board
from game.making.proof import Proof
from game.making.puzzles import harder
from game.making.sketch_edits import gaps_of
from game.maze.shapes import make_shape
from tests.support import stage_of


@pytest.fixture
def open_chooser(pilot, monkeypatch):
    monkeypatch.setattr(chooser, "new_seed", lambda: 1)
    monkeypatch.setattr(harder, "_MIN_WORK", 15_000)
    monkeypatch.setattr(harder, "_MAX_WORK", 15_000)

    def open_on(board):
        chosen = []
        pilot.window.show_view(chooser.SuggestionsView(pilot.view, chooser.HARDER, board, chosen.append))
        return chosen

    return open_on


def finish(pilot):
    pilot.view._worker._idle.wait()
    pilot.settle()


def test_keys_choose_the_board_that_is_shown(pilot, open_chooser):
    parent, chosen = pilot.view, open_chooser(Board.of(stage_of("8-1").level))
    finish(pilot)
    words = pilot.words()
    pilot.tap(key.ENTER)
    proof = Proof(chosen[0].level())
    assert f"Par {proof.par}, with {proof.setbacks} setback" in words
    assert proof.par > stage_of("8-1").proof.par
    assert pilot.view is parent


def test_it_can_be_stopped_and_left_with_nothing_chosen(pilot, open_chooser, monkeypatch):
    monkeypatch.setattr(harder, "_MIN_WORK", 10**9)
    chosen = open_chooser(Board.of(stage_of("8-1").level))
    view = pilot.view
    pilot.until(lambda: view._worker.answer and view._worker.answer.best_so_far)
    pilot.click("Stop")
    finish(pilot)
    assert len(view.pictures) == 1
    pilot.click("Search again")
    pilot.tap(key.ESCAPE)
    view._worker.wait()
    assert not chosen


def test_it_says_when_it_finds_nothing_or_cant_look(pilot, open_chooser):
    corridor = Board.blank(make_shape("square", (4, 1)))
    for board, words in ((corridor, "Nothing harder"), (corridor.with_walls(gaps_of(corridor.grid), True), "be won")):
        open_chooser(board)
        finish(pilot)
        assert words in pilot.words()
