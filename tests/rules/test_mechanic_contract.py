"""What holds for every mechanic, however it is written."""

import ast
from pathlib import Path

import pytest

import game
from game.looks import CUES, LOOKS, PIECES
from game.making.sketching import CELL_LETTERS, GAP_LETTERS, START_LETTERS
from game.resources import ASSETS
from game.rules.mechanics import MECHANICS

PACKAGE = Path(game.__file__).parent


@pytest.mark.parametrize("fact", ["code_number", "placing_order", "acting_order"])
def test_no_two_share_a_number(fact):
    assert len({getattr(kind, fact) for kind in MECHANICS.values()}) == len(MECHANICS)


def test_no_two_share_a_letter():
    letters = [
        letter
        for kind in MECHANICS.values()
        for letter in "".join([*kind.letters.values(), *kind.gap_letters.values(), kind.start_letter])
    ]
    assert len(set(letters)) == len(letters) == len(CELL_LETTERS) + len(GAP_LETTERS) + len(START_LETTERS)
    assert set(letters).isdisjoint("SsEeGg#. +oO-|")


def test_each_has_a_look_and_every_sound_is_there():
    assert LOOKS.keys() == MECHANICS.keys()
    sounds = {cue.sound for cue in CUES.values()} | {piece.switch_sound for piece in PIECES.values()}
    sounds |= {sound for look in LOOKS.values() for sound in (look.refusal_sound, look.carry_sound)}
    assert all((ASSETS / "sounds" / f"{sound}.wav").exists() for sound in sounds - {""})


def test_only_its_own_two_files_and_the_registries_import_one():
    for path in PACKAGE.rglob("*.py"):
        modules = [node.module for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom)]
        named = {module.rpartition(".")[2] for module in modules if module.startswith("game.rules.mechanics.")}
        assert named <= {path.stem} or path == PACKAGE / "rules/mechanics/__init__.py", path
