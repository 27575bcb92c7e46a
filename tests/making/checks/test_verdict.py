import threading
from dataclasses import replace

import pytest

from game.cli.checking import check_stage
from game.editor.live_solver import LiveSolver
from game.formats.stage import Stage
from game.making.boards.board import Board
from game.making.checks import problems, verdict
from game.making.checks.idle_pieces import IDLE_PIECE, idle_pieces
from game.making.checks.verdict import Outcome, verdict_on, verdicts
from game.making.sketch_edits import toggle_wall
from game.rules.sketch import MisdrawnError, Sketch
from game.rules.work_limit import count_work, giving_up_after
from tests.support import drawn, stage_of

YARD = """
    +-+-+-+-+-+-+-+
    |T            |
    + + + + + + + +
    |  &     &    |
    + + + + + + + +
    |             |
    + + + + + + + +
    |    &     &  |
    + + + + + + + +
    |             |
    +-+-+-+-+-+-+ +
    |E b B        |
    +-+-+-+-+-+-+-+
"""


def row(cells):
    """The walls go in afterwards, since a file with its exit walled off is refused."""
    edge = "+-" * (len(cells) // 2 + 1) + "+"
    level = drawn(f"{edge}\n|{cells.replace('|', ' ')}|\n{edge}\n")
    sketch = Sketch(level.maze)
    for cell, sign in enumerate(cells[1::2]):
        if sign == "|":
            sketch = toggle_wall(sketch, (cell, cell + 1))
    return replace(level, maze=sketch.maze)


def found(level):
    return [(problem.words, problem.cells) for problem in verdict_on(level).problems]


@pytest.mark.slow
@pytest.mark.parametrize("label", ["1-1", "1-10", "2-8", "3-5", "4-8", "5-9", "6-10", "7-11", "8-3", "8-9"])
def test_the_verdict_agrees_with_the_game_and_finds_no_fault_in_the_campaign(label):
    stage = stage_of(label)
    last = verdict_on(stage.level)
    assert (last.par, last.setbacks, last.is_final) == (stage.proof.par, stage.proof.setbacks, True)
    assert not [problem for problem in last.problems if problem.is_fault]


def test_par_comes_before_the_slower_findings():
    first, *_, last = verdicts(lambda: row("S E|$"))
    assert (first.par, first.is_final, first.problems) == (1, False, ())
    assert last.problems


def test_the_path_has_the_cells_slid_through():
    last = verdict_on(row("S : : E"))
    assert (last.par, last.path) == (1, (0, 1, 2, 3))


@pytest.mark.parametrize(
    ("cells", "words", "at"),
    [
        ("S|    E", problems.SEALED_IN, (0,)),
        ("S    |E", problems.WALLED_OFF, (3,)),
        ("S   M E", problems.ALWAYS_CAUGHT, (2,)),
        ("S E $", problems.PRIZE_OUT_OF_REACH, (2,)),
        ("$|S : E", problems.PRIZE_OUT_OF_REACH, (0,)),
        ("$ < S E", problems.PRIZE_IS_A_TRAP, (0,)),
    ],
)
def test_a_problem_points_at_its_cells(cells, words, at):
    assert found(row(cells))[0] == (words, at)


def test_a_gem_that_is_only_slid_over_can_be_reached():
    assert problems.PRIZE_OUT_OF_REACH not in [words for words, _ in found(stage_of("5-2").level)]


def test_an_exit_that_only_a_portal_leads_to_is_not_walled_off():
    assert problems.WALLED_OFF not in [words for words, _ in found(row("S   M 1|1 E"))]


def test_a_misdrawn_piece_is_pointed_at():
    def misdrawn():
        raise MisdrawnError(4, "draw both ends.")

    (only,) = verdicts(misdrawn)
    assert (only.outcome, only.problems) == (Outcome.MISDRAWN, (problems.Problem("Draw both ends.", (4,)),))


def test_a_large_search_says_so_before_it_is_over(monkeypatch):
    monkeypatch.setattr(verdict, "QUICK_STATES", 500)
    monkeypatch.setattr(verdict, "LONG_STATES", 2000)
    assert [one.outcome for one in verdicts(lambda: drawn(YARD))] == [Outcome.LARGE, Outcome.TOO_LARGE]


def test_an_inner_limit_does_not_swallow_an_outer_one():
    rounds = 0
    with giving_up_after(100):
        while rounds < 50:
            rounds += 1
            with giving_up_after(1000):
                count_work(60)
    assert rounds == 2


def test_a_drag_leaves_one_thread_and_only_the_last_answer():
    solver, endless, threads = LiveSolver(), drawn(YARD), threading.active_count()
    solver.consider(lambda: row("S E"))
    assert solver.wait().par == 1
    for _ in range(60):
        solver.consider(lambda: endless)
        assert solver.verdict is None or solver.verdict.outcome is Outcome.LARGE
        assert threading.active_count() <= threads + 2  # one that is ending may overlap with the next
    solver.consider(lambda: row("S   E"))
    assert solver.wait().par == 2
    assert not solver.is_busy


def test_an_answer_that_comes_late_is_dropped():
    solver, has_begun, may_end = LiveSolver(), threading.Event(), threading.Event()

    def slow():
        has_begun.set()
        may_end.wait()
        return row("S E")

    solver.consider(slow)
    has_begun.wait()
    solver.stop()
    may_end.set()
    assert solver.wait() is None


def test_a_key_behind_its_own_door_points_at_both():
    assert found(row("S A a E")) == [("This key is behind its own door.", (2, 1))]
    assert ("This key is behind its own door.", (0, 1)) in found(row("a A S E"))


def test_a_key_that_a_wall_shuts_away_is_not_blamed_on_its_door():
    assert found(row("a|S A E")) == [(problems.IN_THE_WAY, (2,))]


@pytest.mark.parametrize("cells", ["S x . .XE", "S x x .XE"])
def test_a_plate_with_no_weight_is_not_said_to_be_in_the_way(cells):
    (problem,) = verdict_on(row(cells.replace(".", " "))).problems
    assert "plates are held down" in problem.words and problem.gaps == ((3, 4),)


def test_a_lever_behind_its_own_gate_points_at_the_gap():
    (problem,) = verdict_on(row("S!L E")).problems
    assert (problem.words, problem.cells, problem.gaps) == ("This lever is behind its own gate.", (1,), ((0, 1),))


def test_the_one_piece_that_changes_nothing_is_picked_out():
    assert found(row("A a S A E")) == [(IDLE_PIECE, (0,))]


def test_a_door_that_guards_only_a_gem_is_not_idle():
    level = drawn("""
        +-+-+-+-+
        |$ A S E|
        +-+-+ +-+
        |a      |
        +-+-+-+-+
    """)
    assert found(level) == []


@pytest.mark.parametrize("label", ["2-5", "4-2", "4-3", "5-3"])
def test_the_pieces_called_idle_can_all_go_and_par_stays(label):
    board = Board.of(stage_of(label).level)
    idle = idle_pieces(board.level())
    assert idle
    for pieces in idle.values():
        assert verdict_on(board.without(pieces).level()).par == stage_of(label).proof.par


def test_check_names_the_same_faults():
    (problem,) = check_stage("locked", Stage(row("S A a E"), "Locked")).problems
    assert "This key is behind its own door." in problem
    (problem,) = check_stage("lure", Stage(row("$ < S E"), "Lure")).problems
    assert "treasure can't be fetched" in problem
