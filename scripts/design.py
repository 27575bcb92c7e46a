"""Help with designing puzzles: python -m scripts.design COMMAND --help

The search proposes, and the designer chooses. `find` makes candidates, `look` shows them as a player sees them,
`try` plays moves without giving anything away, and `score` and `gems` give the solver's view.
"""

import math
import random
import tempfile
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import typer
from PIL import Image

from game.api import WAIT, Level, load
from game.formats.levels.writing import write_level
from game.looks import LOOKS
from game.making.proof import Proof
from game.making.puzzles.generator import PuzzleGenerator
from game.making.puzzles.objectives import compact
from game.making.puzzles.request import PuzzleRequest
from game.making.sketching import level_of, sketch_of
from game.maze import NONE
from game.maze.shapes import parse_size
from game.rules.level import State
from game.rules.mechanic import Layer, Role
from game.rules.prizes import good_trip
from game.rules.search import changes_route, walk
from game.rules.sketch import Sketch

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_ARROWS = "RDLU"  # a square's sides
_WAIT, _VERB = ".", "*"  # A level has only one Use key, so one sign does for any verb.
_MOST_SITUATIONS = 100_000
_WANDERS, _LONGEST_WANDER = 12, 5000


def _with_numbers(numbers: dict[str, dict[str, int]], sketch: Sketch) -> Level:
    level = level_of(sketch)
    return Level(level.maze, tuple(replace(one, **numbers.get(one.name, {})) for one in level.mechanics))


@app.command()
def find(
    folder: Path,
    mechanics: str,
    size: str = "6x6",
    shape: str = "square",
    floors: int = 1,
    kit: str | None = typer.Option(None, help="The most letters to use, such as 'LL!!//M'."),
    longest: int = typer.Option(30, help="Moves past this count against a board."),
    setbacks: int = typer.Option(4, help="Setbacks past this count for nothing."),
    number: list[str] = typer.Option([], help="A rule's own number, such as thread.length=14."),  # noqa: B008
    sharpen: Path | None = typer.Option(None, help="Start from this level."),  # noqa: B008
    situations: int = typer.Option(700, help="The longest search allowed. Time grows with it."),
    seed: int = 0,
    count: int = 4,
    tries: int = 1500,
) -> None:
    """Write candidates to a folder, named by their mechanics and seeds."""
    numbers: dict[str, dict[str, int]] = {}
    for setting in number:
        name, field, value = setting.replace("=", ".").split(".")
        numbers.setdefault(name, {})[field] = int(value)
    first = None
    if sharpen:
        drawn = load(sharpen).only(Role.ERRAND, Role.HAZARD, Role.PUZZLE)
        first = sketch_of(drawn)[0]
        for kind in (one for one in drawn.mechanics if one.start_letter):
            first = replace(first, letters={**first.letters, first.maze.start: kind.start_letter})
    folder.mkdir(parents=True, exist_ok=True)
    score, read = partial(compact, longest, setbacks), partial(_with_numbers, numbers)
    for one_seed in range(seed, seed + count):
        request = PuzzleRequest(
            tuple(mechanics.split(",")), shape, parse_size(size), floors, one_seed, kit, score, read, situations
        )
        search = PuzzleGenerator(request, tries, first)
        for _ in search.run():
            pass
        if search.best:
            path = folder / f"{mechanics.replace(',', '+')}-{shape}-{size}-{one_seed}.toml"
            path.write_text(write_level(search.finish(), {"name": f"Candidate {one_seed}"}), "utf-8")
            print(_verdict(str(path)), flush=True)


def _situations(level: Level) -> int:
    states, met = [level.begin()], {level.begin()}
    for state in states:
        fresh = {after for _, after, _ in level.following(state)} - met
        met |= fresh
        states += fresh
        if len(states) > _MOST_SITUATIONS:
            break
    return len(states)


def _wandering(level: Level) -> int:
    """The median moves that a simulated player with no idea needs: it tries whatever it has tried least."""
    lengths, dice = [], random.Random(0)
    for _ in range(_WANDERS):
        state, visits, moves, since = level.begin(), Counter[object](), 0, 0
        while not level.is_won(state) and moves < _LONGEST_WANDER:
            options = [after for _, after, _ in level.following(state)]
            moves, since = moves + 1, since + 1
            if not options or since > 4 * level.maze.cells:
                state, since = level.begin(), 0
                continue
            state = min(options, key=lambda after: (not level.is_won(after), visits[after] + dice.random()))
            visits[state] += 1
        lengths.append(moves)
    return sorted(lengths)[_WANDERS // 2]


def _verdict(target: str) -> str:
    level = load(target)
    began = time.process_time()
    proof = Proof(level)
    setbacks, seconds = proof.setbacks, time.process_time() - began
    ruled = proof.search.ruled
    idle = [one.name for one in ruled.mechanics if not changes_route(level, one, proof.best)]
    trip = good_trip(level, level.prizes) if level.prizes else None
    words = f"{target}: {len(proof.best.moves)} moves, par {proof.par}, {setbacks} setbacks, "
    words += f"{_situations(ruled)} situations, wandering {_wandering(ruled)}, {seconds:.2f} s"
    if level.prizes:
        words += f", {len(level.prizes)} gems in {trip.cost if trip else 'NO KNOWN WAY'}"
    return words + (f", IDLE: {' '.join(idle)}" if idle else "")


def _spelled(level: Level, moves: list[int]) -> str:
    """Arrows on squares, and elsewhere the cell that each move steps into. A dot is a wait, and a star the verb."""
    words = []
    for move, step in zip(moves, walk(level, moves), strict=False):
        if move == WAIT:
            words.append(_WAIT)
        elif move in level.verbs:
            words.append(_VERB)
        elif level.maze.grid.shape.has_rows and move < len(_ARROWS):
            words.append(_ARROWS[move])
        else:
            words.append(str(level.ways.cross(step.state.cell, move)))
    return " ".join(words)


@app.command()
def score(targets: list[str], route: bool = False) -> None:
    """The solver's figures, and if wanted, the best route."""
    for target in targets:
        print(_verdict(target))
        if route:
            level = load(target)
            print("   ", _spelled(level, Proof(level).best.moves))


@app.command()
def gems(target: str) -> None:
    """What a gem on each cell would add to par."""
    level = load(target)
    par = Proof(level).par
    trips = {cell: good_trip(level, frozenset([cell])) for cell in range(level.maze.cells) if cell not in level.exits}
    print(" ".join(f"{cell}:+{trip.cost - par}" for cell, trip in trips.items() if trip and trip.cost > par))


def _move_named(level: Level, state: State, word: str) -> int:
    """The move that a word stands for here, or NONE."""
    if word.isdigit():
        return level.maze.grid.side_towards(state.cell, int(word))
    if word == _VERB:
        return next(iter(level.verbs), NONE)
    return WAIT if word == _WAIT else _ARROWS.find(word)


def _moves(level: Level, words: str) -> list[int]:
    """As `_spelled` writes them. It stops at one that can't be made."""
    state, moves = level.begin(), []
    for word in (part for group in words.upper().split() for part in ([group] if group.isdigit() else group)):
        move = _move_named(level, state, word)
        step = level.advance(state, move) if move != NONE else None
        if not step or not step.cost:
            print(f"Move {len(moves) + 1}, {word}, can't be made.")
            break
        state = step.state
        moves.append(move)
    return moves


def _in_view(level: Level, state: State) -> list[str]:
    """What a player would see of the things that can change, and nothing that the solver knows."""
    lines = []
    if level.has_solid_thread:
        lines.append("thread: " + " ".join(map(str, level.at(state).thread)))
    lines += ["loose thread: " + " ".join(map(str, length)) for length in level.loose_threads(state)]
    for mechanic, own in level.owns(state):
        lines += [f"{mechanic.name}: {badge.words}" for badge in LOOKS[mechanic.name].badges(mechanic, own)]
    for marker in level.markers(state):
        if marker.layer == Layer.DOORWAY:
            lines.append(
                f"{marker.kind} between {marker.cell} and {marker.toward}: {'open' if marker.is_on else 'shut'}"
            )
        elif marker.layer != Layer.GROUND:
            lines.append(f"{marker.kind} in {marker.cell}{': on' if marker.is_on else ''}")
    return lines


@app.command("try")
def try_moves(target: str, moves: str, picture: Path | None = None, each: bool = False) -> None:
    """Play moves, such as 'RRD.LU*' or cells '4 5 . 11', and say where everything then is. Nothing is given away.

    A dot waits, and a star is the Use key. With --each, it also says where everyone stands after each move.
    """
    level = load(target)
    made = _moves(level, moves)
    steps = walk(level, made)
    for number, step in enumerate(steps[1:] if each else (), 1):
        actors = [f"{one.kind} in {one.cell}" for one in level.markers(step.state) if one.layer == Layer.ACTOR]
        print(f"{number}. " + ", ".join([f"you in {step.state.cell}", *actors]))
    state = steps[-1].state
    ending = "WON" if level.is_won(state) else f"caught by {state.caught}" if state.caught else "playing"
    print(f"After {len(made)} moves: {ending}, in cell {state.cell}.")
    print("\n".join(_in_view(level, state)))
    if picture:
        _photograph([target], picture, True, made)


@app.command()
def look(picture: Path, targets: list[str], numbers: bool = False) -> None:
    """Screenshots from the game, two across. With --numbers, each cell shows its number."""
    _photograph(targets, picture, numbers, [])


def _photograph(targets: list[str], picture: Path, numbers: bool, moves: list[int]) -> None:
    from PIL import ImageDraw

    from scripts.pilot import Pilot, virtual_display

    shots = []
    with virtual_display(), tempfile.TemporaryDirectory() as data:
        pilot = Pilot(Path(data))
        for target in targets:
            Proof(load(target))  # one that can't be won says so here
            pilot.play(target)
            pilot.walk(moves)
            pilot.settle(0.6)
            scene = pilot.view.scene
            shot = pilot.picture()
            pen = ImageDraw.Draw(shot)
            for cell in filter(scene.projection.shows, range(scene.grid.cells)) if numbers else ():
                x, y = scene.layout.centre(cell)
                spot = scene.camera.lens.to_screen(x - 0.3, y - 0.32)
                pen.text(spot, str(cell), "yellow", font_size=15, stroke_width=2, stroke_fill="black")
            shots.append(shot)
            if scene.grid.floors > 1 and not (scene.projection and scene.layout.shows_all_floors):
                pilot.view.toggle_map()
                pilot.settle()
                shots.append(pilot.picture())
        pilot.store.close()
    across = min(2, len(shots))
    sheet = Image.new("RGB", (1280 * across, 720 * math.ceil(len(shots) / across)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (1280 * (place % across), 720 * (place // across)))
    sheet.save(picture)


if __name__ == "__main__":
    app()
