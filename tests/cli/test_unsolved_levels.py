"""A level on which the search gives up is neither winnable nor unwinnable, until someone wins it."""

import json

import pytest

from game import api
from game.editor.document import EditorDocument
from game.editor.live_solver import LiveSolver
from game.errors import ClewError
from game.formats.levels.level_files import LevelFile
from game.formats.levels.saving import save_stage
from game.making.checks.verdict import Outcome
from game.packs.mode import problem_with
from tests.playing import begin, take_hint, think
from tests.support import ACTIONS, play

pytestmark = pytest.mark.usefixtures("impatient_search")

MAP = """
#########
#T      #
# # # # #
#       #
# # # # #
#$     E#
#########
"""
SHORT, LONG = ">>>vv", "v>^>>vv"


def write(folder, solution=""):
    path = folder / "yard.toml"
    path.write_text(f'name = "Yard"\nsolution = "{solution}"\nmap = """{MAP}"""\n')
    return path


def stage_in(path):
    return LevelFile.read(path).stage()


def act(playthrough, moves):
    for sign in moves:
        playthrough.act(ACTIONS[sign])
    return playthrough


def test_check_says_unknown_and_does_not_fail(clew, tmp_path):
    path = write(tmp_path)
    (report,) = json.loads(clew("check yard.toml --json"))
    assert (report["winnable"], report["par"], report["problems"]) == (None, None, [])
    assert "unknown" in clew("check yard.toml") and problem_with(LevelFile.read(path)) == ""


def test_only_what_needs_an_answer_is_refused(clew, tmp_path):
    path = write(tmp_path)
    clew("export yard.toml -o yard.pdf")
    assert "isn't known" in clew("solve yard.toml", fails=True)
    assert "isn't known" in clew("export yard.toml --solution -o answer.svg", fails=True)
    with pytest.raises(ClewError, match="isn't known"):
        api.picture(api.load(path), solution=True)


def test_a_solution_is_proof_and_par_and_leaves_the_fingerprint_alone(clew, tmp_path):
    fingerprint = stage_in(write(tmp_path)).fingerprint
    assert stage_in(write(tmp_path, "dr urr dd")).fingerprint == fingerprint
    (report,) = json.loads(clew("check yard.toml --json"))
    assert (report["winnable"], report["par"], report["setbacks"]) == (True, 7, None)
    clew("export yard.toml --solution -o answer.svg")
    clew("export yard.toml -o copy.json")
    assert json.loads(clew("solve copy.json --moves --json"))["moves"] == "DRURRDD"


@pytest.mark.parametrize("solution", ["RRRD", "RRRDDL", "URRRDD", "RRR?DD"])
def test_moves_that_do_not_win_prove_nothing(clew, tmp_path, solution):
    write(tmp_path, solution)
    (report,) = json.loads(clew("check yard.toml --json"))
    assert report["winnable"] is None and "don't win" in report["notes"][0]


@pytest.mark.parametrize("solution", ["", "DRURRDD"])
def test_it_plays_saves_scores_and_replays(open_store, tmp_path, solution):
    store, stage = open_store(), stage_in(write(tmp_path, solution))
    act(begin(store, stage), LONG[:3]).save()
    longer = act(begin(store, stage), LONG[3:]).result
    shorter = act(begin(store, stage), SHORT).result
    assert (longer.steps, longer.stars, shorter.stars) == (7, 3, 3) and shorter.score > longer.score
    store.flush()
    assert store.results.replay(longer).verified().proof.has_par == bool(solution)


def test_a_hint_follows_the_solution_or_says_that_it_does_not_know(open_store, tmp_path):
    store = open_store()
    lost = begin(store, stage_in(write(tmp_path)))
    take_hint(lost)
    assert "may still be a way" in think(lost).remarks[-1] and not lost.is_stranded
    guided = act(begin(store, stage_in(write(tmp_path, "DRURRDD"))), "v")
    take_hint(guided)
    assert think(guided).hints.next_move == ACTIONS[">"]


def test_the_editor_keeps_the_best_win_in_the_draft_and_the_file(open_store, tmp_path):
    store, path = open_store(), write(tmp_path)
    document = EditorDocument.copy_of(stage_in(path), store, path)
    wins = [document.record_win(play(document.board.level(), moves)) for moves in (LONG, "vz" + SHORT, LONG)]
    assert wins == [True, True, False] and not document.is_saved
    assert EditorDocument.reopen(store, document.draft_id).solution == "RRRDD"
    document.save()
    assert stage_in(path).proof.par == 5

    solver = LiveSolver()
    solver.consider(document.board.level, document.solution)
    assert (solver.wait().outcome, solver.verdict.par) == (Outcome.WON_BY_AUTHOR, 5)

    document.change(document.board.with_walls([(0, 1)], is_wall=True))
    document.save()
    assert "solution" not in path.read_text()
    document.undo()
    assert document.stage().solution == "RRRDD"


def test_saving_the_same_level_over_a_file_keeps_its_solution(tmp_path):
    bare = stage_in(write(tmp_path))
    path = write(tmp_path, "RRRDD")
    save_stage(path, bare)
    assert stage_in(path).solution == "RRRDD"
