"""Working the editor as a player does. Points are in cells, so (0.5, 0.5) is the middle of the first."""

from game.play.targets import open_target

LEFT, MIDDLE, RIGHT = 1, 2, 4


def edit(pilot, target=None, path=None):
    pilot.go.edit(None if target is None else open_target(str(target)), path)
    pilot.settle()
    assert pilot.view_name == "EditorView", pilot.words()
    return pilot.view


def verdict(pilot):
    pilot.settle()
    pilot.until(lambda: not pilot.view.solver_panel.is_busy)
    return pilot.view.solver_panel.verdict


def pixel(pilot, point):
    x, y = pilot.view.board_panel.viewport.lens.to_screen(*point)
    return round(x), round(pilot.window.height - y)


def drag(pilot, *points, button=LEFT):
    pilot.draw()
    stroke(pilot, *points, button=button)
    pilot.wait()


def stroke(pilot, first, *others, button=LEFT):
    """With no frame drawn."""
    pixels = [pixel(pilot, point) for point in (first, *others)]
    pilot.send("on_mouse_motion", *pixels[0], 1, 1)
    pilot.send("on_mouse_press", *pixels[0], button, 0)
    for x, y in pixels[1:]:
        pilot.send("on_mouse_drag", x, y, 1, 1, button, 0)
    pilot.send("on_mouse_release", *pixels[-1], button, 0)


def taps(pilot, *symbols):
    for symbol in symbols:
        pilot.tap(symbol)


def type_in(pilot, text):
    from arcade import key

    for letter in text:
        pilot.send("on_text", letter)
    pilot.tap(key.ENTER)
    pilot.settle()
