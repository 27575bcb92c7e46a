from PIL import Image

from game.drawing.tools import WALL
from game.formats.codes import share_code
from game.lab.tools import SLOW_GROUND
from game.making.recipes.recipe import Recipe, build
from tests.lab.views.support import click, lab, open_lab

MARSH = Recipe("hex", (9, 7), "kruskal", seed=4, braid=80, mechanics=(("terrain", 0),))


def test_the_labs_keys(pilot, key):
    pilot.go.lab()
    assert lab(pilot).is_playing
    for symbol in (key.KEY_2, key.RIGHT, key.RIGHT, key.RIGHT, key.LEFT):
        pilot.tap(symbol)
    assert lab(pilot).position == 2 and "union-find" in pilot.words()
    for symbol, speed in ((key.UP, lab(pilot).steps), (key.DOWN, 1)):
        for _ in range(12):
            pilot.tap(symbol)
        assert lab(pilot).speed == speed
    built = lab(pilot).lanes[0].playback.maze
    pilot.tap(key.S)
    pilot.tap(key.END)
    assert lab(pilot).is_finished and lab(pilot).lanes[0].solution.found
    pilot.tap(key.ENTER)
    pilot.settle()
    assert pilot.view.run.level.maze.passages.tolist() == built.passages.tolist()


def test_edits_in_the_lab_make_solvers_disagree_or_find_no_route(pilot, key):
    pilot.go.lab()
    pilot.view.form.change(braid=100, seed=1)
    pilot.view.setup.set_lanes(3)
    pilot.tap(key.S)
    first = lab(pilot).lanes[0]
    maze = first.playback.maze
    for cell in first.solution.path[3:-3:2].tolist():
        experiment = click(pilot, SLOW_GROUND, maze.grid.centre(cell))
    bfs, dijkstra, astar = (lane.solution.cost for lane in experiment.lanes)
    assert bfs > dijkstra == astar
    for side in maze.open_sides(maze.exits[0]):
        click(pilot, WALL, maze.grid.doorways(maze.exits)[0, side])
    assert "No route" in pilot.words()


def test_the_lab_races_the_player(pilot):
    pilot.play(share_code.encode(MARSH))
    par = pilot.view.stage.proof.par
    pilot.win()
    pilot.click("Race the solvers")
    assert [lane.solution.cost for lane in lab(pilot).lanes[::2]] == [par] * 2


def test_a_long_runs_gif_is_sampled(pilot, data):
    open_lab(pilot, size=(40, 30))
    pilot.click("Save GIF")
    pilot.until(lambda: "GIF saved" in pilot.words())
    assert Image.open(data / "exports" / "clew-lab-1.gif").n_frames == 80


def test_a_level_with_terrain_keeps_it_when_played_from_the_lab(pilot):
    from game.lab.slow_ground import as_level

    level = build(MARSH)
    assert as_level(level.costed_maze()).mechanics == level.mechanics


def test_nothing_of_the_last_frame_shows_through(pilot):
    pilot.go.lab()
    pilot.settle()
    window, stain = pilot.window, (255, 0, 255)
    window.graphics.aim(window.ui_canvas.pixels)
    window.clear(stain)
    window.graphics.aim(window.ui_canvas.pixels.centred(10, 10))
    picture = pilot.picture().convert("RGB")
    assert stain not in {colour for _, colour in picture.getcolors(picture.width * picture.height)}
