"""Ways to work the Lab."""


def lab(pilot):
    pilot.until(lambda: pilot.view_name == "LabView" and not pilot.view.bench.pending.is_busy)
    pilot.draw()
    return pilot.view.bench.experiment


def click(pilot, tool, point):
    pilot.view.tool = tool
    x, y = pilot.view.lanes.pictures[0].lens.to_screen(*point)
    pilot.click_at(round(x), round(720 - y))
    return lab(pilot)
