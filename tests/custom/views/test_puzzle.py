def test_custom_offers_a_puzzle_that_can_be_played(pilot):
    pilot.click("Custom")
    pilot.click("A puzzle")
    pilot.click("Levers")
    pilot.until(lambda: pilot.view.search_job.progress > 0.1)
    pilot.click("Play")
    pilot.until(lambda: pilot.view_name == "PlayView")
    names = [mechanic.name for mechanic in pilot.view.run.level.mechanics]
    assert names and all(name in names or name in str(pilot.view.stage.shortfalls) for name in ("levers", "minotaur"))
    pilot.win()


def test_leaving_stops_the_search_and_a_choice_that_cant_be_met_says_why(pilot):
    pilot.click("Custom")
    pilot.click("A puzzle")
    search_job = pilot.view.search_job
    pilot.click("The Minotaur")
    assert search_job.job.result() is None and "needs at least one" in pilot.words()
