from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import ClewError
from game.making.boards.board import Board
from game.making.boards.places import Place
from game.making.checks.verdict import verdict_on
from game.making.proof import Proof
from game.making.puzzles import harder
from game.making.puzzles.harder import HarderBoards
from game.making.sketch_edits import gaps_of
from game.maze.shapes import make_shape
from tests.support import stage_of

LABELS = ["2-1", "2-2", "3-2", "3-5", "5-2", "5-9", "6-3", "7-9", "8-1"]


@pytest.fixture(autouse=True, scope="module")
def _short_searches():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(harder, "_MIN_WORK", 12_000)
        patch.setattr(harder, "_MAX_WORK", 12_000)
        yield


def board_of(label):
    return Board.of(stage_of(label).level)


def places_in(board):
    return [*map(Place, range(board.maze.cells)), *(Place(*gap) for gap in gaps_of(board.grid))]


def offers_for(board, seed=1):
    *_, last = HarderBoards(board, seed).run()
    return last.suggestions


def what_is_at(board, place):
    if place.is_gap:
        return board.is_wall(place.gap), set(board.pieces_at(place))
    return [end == place.cell for end in board.ends], set(board.pieces_at(place))


@pytest.mark.slow
@settings(max_examples=12)
@given(st.sampled_from(LABELS), st.randoms(), st.integers(0, 99))
def test_pins_pieces_and_numbers_stay_and_every_offer_is_harder(label, random, seed):
    board, before = board_of(label), stage_of(label).proof
    places = places_in(board)
    board = replace(board, pins=frozenset(random.sample(places, len(places) // 4)))
    for offer in offers_for(board, seed):
        assert all(what_is_at(offer.board, pin) == what_is_at(board, pin) for pin in board.pins)
        assert Counter(piece._replace(cells=()) for piece in offer.board.pieces) == Counter(
            piece._replace(cells=()) for piece in board.pieces
        )
        level = offer.board.level()
        assert [one.settings() for one in level.mechanics] == [one.settings() for one in before.level.mechanics]
        after = Proof(level)
        assert (after.par, after.setbacks) == (offer.par, offer.setbacks) != (before.par, before.setbacks)
        assert after.par >= before.par
        assert after.setbacks >= before.setbacks
        assert not [problem for problem in verdict_on(level).problems if problem.is_fault]


@pytest.mark.slow
@pytest.mark.parametrize("label", ["1-1", "8-1"])
def test_the_offers_differ_and_their_changes_are_all_listed(label, monkeypatch):
    monkeypatch.setattr(harder, "_MIN_WORK", 100_000)
    board = board_of(label)
    offers = offers_for(board)
    assert len(offers) >= 2
    assert all(one.path != other.path for one, other in combinations(offers, 2))
    for offer in offers:
        toggled = {gap for gap in gaps_of(board.grid) if board.is_wall(gap) != offer.board.is_wall(gap)}
        assert toggled == {*offer.changes.walls, *offer.changes.openings} <= offer.board.drawn


def test_a_board_that_cant_be_harder_has_no_offers():
    assert offers_for(Board.blank(make_shape("square", (4, 1)))) == ()


def test_it_says_why_it_cant_search():
    small = board_of("1-1")
    refused = {
        harder.ALL_PINNED: replace(small, pins=frozenset(places_in(small))),
        harder.UNWINNABLE: small.with_walls(gaps_of(small.grid), True),
        harder.TOO_LARGE: Board.blank(make_shape("square", (40, 40))),
    }
    for words, board in refused.items():
        with pytest.raises(ClewError, match=words):
            HarderBoards(board, 1)
