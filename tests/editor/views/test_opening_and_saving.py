"""Into the editor and out of it: menus, copies, drafts, files, packs and codes."""

from datetime import date

from game.arcade.descent.mode import DescentMode
from game.daily.mode import DailyMode
from game.formats.packs.pack import user_packs
from game.making.boards.board import walls_of
from game.play.targets import open_target
from tests.editor.views.support import drag, edit, taps, type_in, verdict

BY_HAND = '''# For Sam
name = "Hall"  # not its last name
map = """
+-+-+-+
|S    |
+ + + +
|    E|
+-+-+-+
"""
'''


def test_a_draft_is_listed_next_time_and_a_deleted_one_can_come_back(pilot, key, data):
    edit(pilot)
    drag(pilot, (0, 3), (4, 3))
    fingerprint = pilot.view.document.stage().fingerprint
    pilot.start_over(data)
    edit(pilot)
    assert "earlier work" in pilot.words()
    pilot.tap(key.ESCAPE)
    pilot.click("Level editor")
    pilot.until(lambda: not pilot.view.is_busy)
    pilot.tap(key.ENTER)
    pilot.settle()
    assert pilot.view.document.stage().fingerprint == fingerprint

    pilot.tap(key.ESCAPE)
    pilot.click("Level editor")
    pilot.until(lambda: "My level" in pilot.words())
    pilot.click("Delete")
    pilot.until(lambda: "My level" not in pilot.words())
    pilot.click("Deleted")
    pilot.until(lambda: "My level" in pilot.words())
    pilot.click("My level")
    pilot.settle()
    assert pilot.view.document.stage().fingerprint == fingerprint and len(pilot.store.drafts.all()) == 1


def test_a_typed_target_opens_and_a_wrong_one_is_explained(pilot):
    pilot.click("Level editor")
    pilot.click("Open another")
    type_in(pilot, "99-1")
    assert "There is no level 99-1" in pilot.words()
    pilot.click("OK")
    pilot.click("Open another")
    type_in(pilot, "2-3")
    assert pilot.view.document.stage().fingerprint == open_target("2-3").fingerprint and not pilot.view.document.path


def test_a_copy_from_the_pause_menu_leaves_the_run_as_it_was(pilot, key):
    pilot.play("1-1")
    playing = pilot.view
    pilot.walk(playing.stage.proof.best.moves[:2])
    pilot.tap(key.ESCAPE)
    pilot.click("Edit a copy")
    pilot.settle()
    assert verdict(pilot).par == playing.stage.proof.par
    taps(pilot, key.ESCAPE, key.ESCAPE)
    assert pilot.view is playing and playing.run.steps == 2
    pilot.win()
    assert (pilot.view.result.hints, pilot.view.result.stars) == (0, 3)


def test_a_copy_can_be_edited_from_the_results(pilot):
    pilot.play("1-1")
    pilot.win()
    pilot.click("Edit a copy")
    pilot.settle()
    assert pilot.view_name == "EditorView"


def test_a_copy_is_offered_in_a_daily_level_and_in_a_descent(pilot, key):
    for begin in (lambda: DailyMode(pilot.store).play(date.today()), lambda: DescentMode(pilot.store).begin("5")):
        pilot.go.play(begin)
        pilot.settle()
        pilot.tap(key.ESCAPE)
        assert "Resume" in pilot.words() and "Edit a copy" in pilot.words()


def test_a_dropped_file_is_saved_with_its_comments_and_never_over_a_later_change(pilot, key, tmp_path):
    path = tmp_path / "hall.toml"
    path.write_text(BY_HAND)
    edit(pilot)
    pilot.send("on_file_drop", 0, 0, [str(path)])
    pilot.settle()
    drag(pilot, (1, 0.5))
    pilot.tap(key.S, modifiers=key.MOD_ACCEL)
    pilot.settle()
    assert open_target(str(path)).fingerprint == pilot.view.document.stage().fingerprint
    assert "# For Sam" in path.read_text() and "# not its last name" in path.read_text()

    drag(pilot, (1, 0.5))
    path.write_text(changed := BY_HAND.replace("Hall", "Porch"))
    pilot.tap(key.ESCAPE)
    pilot.click("Save")
    pilot.settle()
    assert "has been changed since" in pilot.words() and path.read_text() == changed
    pilot.click("Replace it")
    pilot.settle()
    assert pilot.view_name == "MenuView" and open_target(str(path)).name == "Hall"


def test_a_files_unsaved_changes_are_there_when_it_is_opened_again(pilot, tmp_path, data):
    path = tmp_path / "hall.toml"
    path.write_text(BY_HAND)
    edit(pilot, path, path)
    drag(pilot, (1, 0.5))
    fingerprint = pilot.view.document.stage().fingerprint
    pilot.start_over(data)
    assert edit(pilot, path, path).document.stage().fingerprint == fingerprint
    assert "not yet saved" in pilot.words() and path.read_text() == BY_HAND


def test_a_generated_start_that_is_made_unwinnable_is_saved_and_opens_again(pilot, data):
    pilot.click("Level editor")
    pilot.click("Start with a maze")
    assert verdict(pilot).par >= 12 and len(walls_of(pilot.view.document.board.maze)) > 20
    drag(pilot, (0, 3), (7, 3))
    assert not verdict(pilot).is_winnable
    walls = walls_of(pilot.view.document.board.maze)
    pilot.click("Save")
    assert "can't be won yet" in pilot.words()
    pilot.click("Save as a level file")
    pilot.click("Done")
    pilot.settle()
    pilot.start_over(data / "elsewhere")
    pilot.click("Level editor")
    pilot.click("Open another")
    type_in(pilot, f'"{data / "exports" / "my-level.toml"}"')
    assert walls_of(pilot.view.document.board.maze) == walls


def test_a_harder_board_is_one_step_to_undo(pilot, key):
    view = edit(pilot)
    before = view.document.board
    pilot.click("Make it harder")
    pilot.until(lambda: pilot.view.pictures or not pilot.view.is_searching)
    pilot.view._stop()
    pilot.tap(key.ENTER)
    assert verdict(pilot).is_winnable and pilot.view is view and not view.document.board.is_same(before)
    pilot.tap(key.Z)
    assert view.document.board.is_same(before)


def test_an_unwinnable_board_is_offered_a_repair(pilot, key):
    view = edit(pilot)
    drag(pilot, (0, 3), (7, 3))
    assert not verdict(pilot).is_winnable
    pilot.click("Make it winnable")
    pilot.until(lambda: not pilot.view.is_searching)
    pilot.settle()
    assert "1 change" in pilot.words()
    pilot.tap(key.ENTER)
    assert verdict(pilot).is_winnable and pilot.view is view
    assert "Make it harder" in pilot.words()


def test_a_level_goes_to_a_file_a_pack_and_a_code(pilot, data):
    view = edit(pilot)
    drag(pilot, (0, 3), (4, 3))
    fingerprint = view.document.stage().fingerprint
    verdict(pilot)
    pilot.click("Save")
    pilot.click("Copy its share code")
    assert open_target(pilot.window.get_clipboard_text()).fingerprint == fingerprint

    pilot.click("Save")
    pilot.click("Save as a level file")
    assert "Name your level" in pilot.words()
    type_in(pilot, "Half a wall")
    pilot.settle()
    assert open_target(str(data / "exports" / "half-a-wall.toml")).fingerprint == fingerprint
    assert "Open folder" in pilot.words()
    pilot.click("OK")

    pilot.click("Save")
    pilot.click("Add to a pack")
    pilot.click("New pack")
    type_in(pilot, "Mine")
    (pack,) = user_packs(data)
    assert [file.stage().fingerprint for file in pack.files] == [fingerprint] and view.document.path == pack.paths[0]


def test_a_copy_of_a_first_person_level_is_playtested_from_inside(pilot):
    edit(pilot, "1-15")
    pilot.click("Play")
    pilot.settle()
    assert pilot.view_name == "PlaytestView" and pilot.view.viewpoint.is_inside
