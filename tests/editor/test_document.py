import json
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings

from game.drawing.tools import EXIT, PIN, WALL
from game.editor.document import EditorDocument, FileChangedError
from game.errors import ClewError
from game.formats.levels.board_data import BoardData
from game.formats.levels.saving import save_stage
from game.formats.packs.pack import campaign
from game.making.boards.places import Place
from game.making.boards.resizing import Side, resized
from game.play.targets import file_stage
from game.rules.sketch import MisdrawnError
from game.storage.drafts import Draft, LevelDetails
from tests.making.boards.support import any_stroke, blank, scribbled, use
from tests.support import stage_of

BY_HAND = '# Mine!\nname = "Corridor"  # for now\nmap = """\n#######\n#S    #\n# ### #\n#    E#\n#######\n"""\n'


def named(store, name):
    document = EditorDocument(blank(), store=store)
    document.set_details(name=name)
    return document


def names(store, **options):
    return [draft.words.name for draft in store.drafts.all(**options).values()]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "mine.toml").write_text(BY_HAND)
    return tmp_path / "mine.toml"


def test_a_stroke_shows_as_it_is_made_and_is_one_step():
    document = EditorDocument(blank())
    document.press(WALL, Place(1, 2))
    document.drag(Place(6, 7))
    assert len(document.board.drawn) == 2 and not document.can_undo
    document.release()
    document.press(PIN, Place(3))
    document.cancel()
    assert not document.board.pins
    document.undo()
    assert document.board.is_same(blank()) and not document.can_undo


def test_a_refused_stroke_says_why_and_is_no_step():
    document = EditorDocument(blank())
    document.use(EXIT, Place(0))
    assert "cells of their own" in document.refusal and not document.can_undo


def test_everything_is_undone_and_redone():
    document, dice = EditorDocument(blank()), random.Random(1)
    seen = [(document.board, document.words)]
    for turn in range(90):
        if turn % 10 == 0:
            document.set_details(hint=f"Hint {turn}", theme="keep")
        elif turn % 10 == 5:
            document.change(resized(document.board, Side.LEFT, 1 if turn % 20 == 5 else -1))
        else:
            tool, stroke = any_stroke(document.board, dice)
            document.use(tool, *stroke)
        if document.board is not seen[-1][0] or document.words != seen[-1][1]:
            seen.append((document.board, document.words))
    for act, versions in ((document.undo, seen[-2::-1]), (document.redo, seen[1:])):
        for board, words in versions:
            act()
            assert document.board.is_same(board) and document.words == words
    assert len(seen) > 50 and not document.can_redo


def test_typing_a_name_is_one_step_and_any_text_is_made_fit():
    document = EditorDocument(blank())
    for name in ("A", "Ab", "Ab\x1b" + "c" * 99):
        document.set_details("name", name=name)
    assert document.words.name == "Ab " + "c" * 57
    document.undo()
    assert document.words == LevelDetails()
    with pytest.raises(ClewError, match="themes"):
        document.set_details(theme="moon")


@settings(max_examples=30)
@given(scribbled())
def test_a_draft_holds_any_board_with_all_that_was_cut_from_it(board):
    board = resized(resized(board, Side.FLOORS, 1), Side.RINGS if board.grid.shape.in_rings else Side.RIGHT, -1)
    draft = Draft(words=LevelDetails(), board=BoardData.of(board), changed=1)
    assert Draft.decode(draft.with_checksum()).board.board().is_same(board)


KILLED = """
import time
from game.editor.document import EditorDocument
from game.storage.store import Store
from tests.making.boards.support import blank, use
store = Store()
bench = EditorDocument(blank(), store=store)
bench.change(use(bench.board, "portal", 7))
for turn in range(10**6):
    bench.set_details(name=f"Take {turn}")
    if any(store.folder.glob("drafts/*.json")):
        print(flush=True)
    time.sleep(0.002)
"""


def test_work_survives_a_kill(open_store):
    with subprocess.Popen([sys.executable, "-c", KILLED], stdout=subprocess.PIPE) as window:
        for _ in range(30):
            window.stdout.readline()
        window.kill()
    store = open_store()
    (draft_id,) = store.drafts.all()
    document = EditorDocument.reopen(store, draft_id)
    assert [fault.cell for fault in document.board.faults] == [7] and not store.notices


def test_only_looking_makes_no_draft_and_going_on_with_one_makes_no_second(open_store):
    store = open_store()
    EditorDocument.copy_of(stage_of("1-1"), store)
    first = named(store, "First")
    EditorDocument.reopen(store, first.draft_id).set_details(name="Second")
    assert names(store) == ["Second"] and store.flush() and names(open_store()) == ["Second"]


def test_two_windows_on_one_draft_both_keep_their_work(open_store):
    here, there = open_store(), open_store()
    mine = named(here, "Start")
    here.flush()
    theirs = EditorDocument.reopen(there, mine.draft_id)
    for document, store, name in ((mine, here, "Mine"), (theirs, there, "Theirs")):
        document.set_details(name=name)
        store.flush()
    assert names(open_store()) == ["Theirs", "Mine"]


def test_a_deleted_draft_can_be_brought_back(open_store):
    store = open_store()
    draft_id = named(store, "Oops").draft_id
    store.drafts.delete(draft_id)
    store.flush()
    later = open_store()
    assert names(later) == [] and names(later, deleted=True) == ["Oops"]
    later.drafts.restore(draft_id)
    assert names(later) == ["Oops"]


def test_a_damaged_draft_hides_no_other(open_store, data):
    store = open_store()
    ruined, mended, _ = (named(store, name).draft_id for name in ("Ruined", "Mended", "Sound"))
    store.flush()
    for path in (f"drafts/{ruined}.json", f"backup/drafts/{ruined}.json", f"drafts/{mended}.json"):
        (data / path).write_text('{"version":2,"kind":"dra')
    assert names(open_store()) == ["Sound", "Mended"]


@pytest.mark.parametrize(
    "change",
    [
        {"pieces": [["keys", "key", [99], 0, False]]},
        {"pieces": [["keys", "key", [1], 9, False]]},
        {"pieces": [["levers", "lever-gate", [1, 9], 0, False]]},
        {"rules": ["rain"]},
        {"numbers": {"traps": {"period": 0}}},
        {"pins": [[1, 9]]},
    ],
)
def test_a_draft_that_makes_no_sense_is_refused(change):
    data = BoardData.model_validate_json(json.dumps(BoardData.of(blank()).model_dump(mode="json") | change))
    with pytest.raises(ClewError, match="damaged"):
        data.board()


def test_a_persons_file_changes_only_when_they_save(open_store, file):
    store = open_store()
    document = EditorDocument.copy_of(file_stage(file), store, file)
    document.change(use(document.board, "treasure", 1))
    store.flush()
    assert file.read_text() == BY_HAND and not document.is_saved
    later = EditorDocument.reopen(store, document.draft_id)
    later.save()
    assert later.is_saved and file_stage(file).fingerprint == document.stage().fingerprint
    assert "# Mine!" in file.read_text() and "# for now" in file.read_text()


def test_saving_never_replaces_unseen_work_without_leave(file):
    document = EditorDocument.copy_of(file_stage(file), path=file)
    file.write_text(BY_HAND.replace("Corridor", "Theirs"))
    with pytest.raises(FileChangedError, match="changed since"):
        document.save()
    with pytest.raises(FileChangedError, match="already"):
        EditorDocument(blank()).save(file)
    assert file_stage(file).name == "Theirs"
    assert file_stage(document.save(overwrite=True)).name == "Corridor"


def test_an_unfinished_board_leaves_the_file_as_it_was(file):
    document = EditorDocument.copy_of(file_stage(file), path=file)
    document.change(use(document.board, "portal", 1))
    with pytest.raises(MisdrawnError):
        document.save()
    assert file.read_text() == BY_HAND


def test_a_campaign_level_is_always_a_copy(file, monkeypatch):
    assert EditorDocument.copy_of(stage_of("1-1"), path=campaign().find("1-1").path).path is None
    monkeypatch.setattr("game.editor.document.LEVELS", file.parent)
    with pytest.raises(ClewError, match="campaign"):
        EditorDocument(blank()).save(file, overwrite=True)


def test_a_copy_of_a_first_person_level_is_still_in_first_person(store, tmp_path):
    document = EditorDocument.copy_of(campaign().find("1-15").stage(), store)
    assert file_stage(document.save(tmp_path / "copy.toml")).view == "first-person"
    assert EditorDocument.reopen(store, document.draft_id).stage().view == "first-person"


def test_a_level_file_takes_the_view_of_the_level_that_is_written_over_it(file):
    for label, view in ("1-15", "first-person"), ("1-1", "above"):
        save_stage(file, campaign().find(label).stage())
        assert file_stage(file).view == view
