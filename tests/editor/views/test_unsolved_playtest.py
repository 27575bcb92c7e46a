"""Winning, in the editor and in play, a level that is too large to solve."""

from game.making.checks.verdict import Outcome
from tests.cli.test_unsolved_levels import SHORT, write
from tests.editor.views.support import edit, verdict
from tests.support import ACTIONS

MOVES = [ACTIONS[sign] for sign in SHORT]


def test_a_win_in_a_trial_becomes_the_proof(pilot, impatient_search, tmp_path):
    editor = edit(pilot, write(tmp_path))
    assert verdict(pilot).outcome is Outcome.TOO_LARGE
    pilot.click("Play")
    pilot.settle()
    pilot.walk(MOVES)
    pilot.until(lambda: pilot.view is editor)
    assert (verdict(pilot).outcome, verdict(pilot).par) == (Outcome.WON_BY_AUTHOR, 5)


def test_with_no_par_the_bar_and_the_results_say_so(pilot, impatient_search, tmp_path):
    pilot.store.preferences.meet_rules(pilot.store.player, ["thread", "treasure"])
    pilot.play(str(write(tmp_path)))
    assert "No par" in pilot.words()
    pilot.walk(MOVES)
    pilot.until(lambda: pilot.view_name == "ResultsView")
    pilot.settle()
    pilot.click("More")
    assert "(no par)" in pilot.words() and "Show the best route" not in pilot.words()
