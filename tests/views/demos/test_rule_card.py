"""The card that demonstrates a new rule, and the page on which a slack side room lies."""

from dataclasses import replace

import pytest

from game.formats.packs.pack import campaign
from game.graphics.rect import Rect
from game.looks import LOOKS
from tests.playing import drawn_stage, maze
from tests.views.support import moves, show

CRATE = "######\n#S&..#\n##E###\n######"


def card(pilot):
    return pilot.view.rule_card


def picture_of_card(pilot):
    x, y, width, height = pilot.window.ui_canvas.in_pixels(card(pilot).covered[0])
    return pilot.picture().crop((x, y, x + width, y + height)).tobytes()


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("cells", [(4, 9), (7, 6), (18, 5)])
def test_the_card_never_covers_the_board(pilot, size, cells):
    before = pilot.window.size
    pilot.resize(*size)
    show(pilot, maze(1, "keys", "treasure", size=cells))
    projection, (covered,) = pilot.view.scene.projection, card(pilot).covered
    board = Rect(*projection.to_canvas((0, 0)), *(side * projection.cell_size for side in cells))
    shared, is_whole = board.overlap(covered), pilot.view.scene.shows_whole_level
    pilot.resize(*before)
    assert is_whole and not shared.width * shared.height


def test_play_goes_on_beside_the_card_and_it_is_not_shown_twice(pilot):
    show(pilot, drawn_stage(CRATE))
    pilot.walk([0])
    assert pilot.view.run.steps == 1 and card(pilot).is_shown
    pilot.click("Put away")
    assert not card(pilot).is_shown and pilot.store.rules_met == ("crates",)
    show(pilot, drawn_stage(CRATE))
    assert not card(pilot).is_shown
    pilot.view.interrupt()
    pilot.click("Rules")
    assert LOOKS["crates"].rule[:20] in pilot.words()


def test_a_chase_waits_while_its_card_is_shown(pilot):
    show(pilot, maze(1, "chase"))
    pilot.wait(1, 0.1)
    assert card(pilot).is_shown and not pilot.view.run.actions
    pilot.walk(moves(pilot)[:1])
    assert not card(pilot).is_shown


def test_with_reduced_motion_the_card_is_still_until_it_is_asked(pilot):
    pilot.window.configure(reduced_motion=True)
    show(pilot, drawn_stage(CRATE))
    still = picture_of_card(pilot)
    pilot.wait(1.5, 0.1)
    assert picture_of_card(pilot) == still
    pilot.click("Show me")
    pilot.wait(1.5, 0.1)
    assert card(pilot).frame_gap < 1
    pilot.wait(10, 0.1)
    assert card(pilot).frame_gap == 1


def test_a_rule_with_no_demonstration_is_told_in_words(pilot, monkeypatch):
    monkeypatch.setitem(LOOKS, "crates", replace(LOOKS["crates"], demo=None))
    show(pilot, drawn_stage(CRATE))
    assert not card(pilot).is_shown and LOOKS["crates"].rule[:20] in pilot.words()


def test_a_slack_side_room_looks_different_and_says_so(pilot):
    drawn = [file for file in campaign().files if file.spec.map and file.road == "side"]
    assert all(file.is_slack_side_room != file.build()[1].has_solid_thread for file in drawn)
    room = next(file for file in drawn if file.is_slack_side_room)
    for is_first_time in (True, False):
        show(pilot, room.stage())
        words = pilot.words()
        assert "Side room" in words and "Slack thread" in words and pilot.view.scene.theme.is_on_paper
        assert ("stops nobody" in words) == is_first_time
    show(pilot, campaign().on_road("mazes")[0].stage())
    assert "Slack thread" not in pilot.words() and not pilot.view.scene.theme.is_on_paper
