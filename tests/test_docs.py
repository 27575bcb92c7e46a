"""The manual's examples are run as they are written."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from game.cli.checking import check_path
from tests.support import stage_of

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def test_the_authors_pack_is_playable(tmp_path):
    for number, text in enumerate(blocks("levels.md", "toml")):
        (tmp_path / f"{number}.toml").write_text(text)
    reports, problems = check_path(tmp_path)
    assert not problems and not any(report.notes for report in reports)
    assert [report.mechanics for report in reports] == [
        ["keys", "treasure"],
        ["keys", "traps", "treasure"],
        ["thread", "plates"],
        ["levers"],
        ["chase"],
    ]


def test_the_api_examples_run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for code in blocks("python.md", "python"):
        exec(code, {})
    assert "#" * 25 in capsys.readouterr().out and (tmp_path / "maze.png").exists()
    assert f">{len(stage_of('1-4').proof.best.moves)} moves<" in (tmp_path / "answer.svg").read_text("utf-8")


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


TRY_ALL_THREE = """
from pathlib import Path
from game.making.recipes.recipe import Recipe
from game.formats.codes import share_code
from game.printing.pages.layout import picture
from game.printing.pages.items import PrintItem
from game.printing.pages.style import Style
from scripts.pilot import Pilot
pilot = Pilot(Path("data"))
pilot.play(share_code.encode(Recipe("wide", (7, 6), "comb", 1, braid=90, mechanics=(("pits", 0),))))
stage = pilot.view.stage
assert stage.level.mechanics[0].name == "pits" and picture(PrintItem(stage.level), Style(solution=True)).figures
pilot.win()
assert pilot.store.results.replay(pilot.view.result).verified()
pilot.go.lab()
pilot.view.setup.pick(0, "comb")
pilot.until(lambda: not pilot.view.setup.pending.is_busy)
assert "carve to its new neighbours" in pilot.words()
"""


def test_a_generator_a_shape_and_a_mechanic_can_be_added_as_described(tmp_path, display):
    for folder in ("game", "levels", "assets", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    additions = [
        ("maze/generators", "comb", "binary_tree.GENERATOR", "from game.maze.generators import comb", "comb.GENERATOR"),
        ("maze/shapes", "wide", "Triangle, Polar", "from game.maze.shapes.wide import Wide", "Wide"),
        ("rules/mechanics", "pits", "Traps, Treasure", "from game.rules.mechanics.pits import Pits", "Pits"),
        ("looks/mechanics", "pits", "one_way, treasure", "from game.looks.mechanics import pits", "pits"),
    ]
    for code, (package, name, last, imports, entry) in zip(blocks("extending.md", "python"), additions, strict=True):
        (tmp_path / "game" / package / f"{name}.py").write_text(code)
        registry = tmp_path / "game" / package.replace("looks/mechanics", "looks") / "__init__.py"
        registry.write_text(f"{imports}\n{registry.read_text('utf-8').replace(last, f'{last}, {entry}')}", "utf-8")
    shaders = tmp_path / "game/graphics/shaders"
    square = (shaders / "square.glsl").read_text()
    (shaders / "wide.glsl").write_text(square.replace("p) {", "p) { xs /= 2.0; p.x /= 2.0;"))
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
    assert subprocess.run([sys.executable, "-c", TRY_ALL_THREE], cwd=tmp_path, env=environment).returncode == 0
