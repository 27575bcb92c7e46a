"""Ways to work the Lab."""


def lab(pilot):
    pilot.until(lambda: pilot.view_name == "LabView" and not pilot.view.setup.pending.is_busy)
    pilot.draw()
    return pilot.view.setup.experiment


def pixel_of(pilot, point):
    x, y = pilot.view.lanes.pictures[0].lens.to_screen(*point)
    return round(x), round(720 - y)


def click(pilot, tool, point):
    pilot.view.drawing.tool = tool
    pilot.click_at(*pixel_of(pilot, point))
    return lab(pilot)


def drag(pilot, tool, start, end, button=1):
    pilot.view.drawing.tool = tool
    pilot.window.dispatch_events()  # a new window is told of its focus, which would end the stroke
    pilot.send("on_mouse_press", *pixel_of(pilot, start), button, 0)
    pilot.send("on_mouse_drag", *pixel_of(pilot, end), 1, 1, button, 0)
    pilot.send("on_mouse_release", *pixel_of(pilot, end), button, 0)
    return lab(pilot)


def open_lab(pilot, **recipe):
    pilot.go.lab()
    pilot.view.form.change(**{"seed": 1} | recipe)
    return lab(pilot)


def shown_maze(pilot):
    return lab(pilot).lanes[0].playback.maze
