def test_the_notice_of_a_damaged_file_opens_its_folder(pilot, data, monkeypatch):
    opened = []
    monkeypatch.setattr("game.shell.window.show_in_file_manager", opened.append)
    (data / "drafts").mkdir(parents=True)
    (data / "drafts" / "torn.json").write_text("{")
    pilot.click("Level editor")
    pilot.settle()
    pilot.window.store.flush()
    pilot.window.wake()
    assert "set aside" in pilot.words() and "Open folder" in pilot.words()
    x, y = pilot.view._toast_layer.toast.button.centre
    scale = pilot.window.ui_canvas.scale
    pilot.click_at(round(x * scale), round(pilot.window.height - y * scale))
    assert opened == [data / "damaged"]
