"""A new field at its default changes nothing that is stored or printed, and any other value is kept."""

from dataclasses import dataclass, fields, make_dataclass
from typing import NamedTuple

import pytest

from game.formats.codes import level_bits, share_code
from game.formats.level_data import LevelData, fingerprint
from game.rules.mechanics import MECHANICS
from tests.rules.levels import CASES, level_with


def forms(level):
    return fingerprint(level), LevelData.of(level).model_dump_json(), share_code.encode_drawn(level)


def install(monkeypatch, kind):
    monkeypatch.setitem(MECHANICS, kind.name, kind)
    monkeypatch.setitem(level_bits._KINDS, kind.code_number, kind)


def remade(level, kind, **changes):
    (old,) = (mechanic for mechanic in level.mechanics if mechanic.name == kind.name)
    values = {field.name: getattr(old, field.name) for field in fields(old)}
    return level.without(kind.name).plus(kind(**values | changes))


def assert_is_kept(level):
    _, stored, code = forms(level)
    assert LevelData.model_validate_json(stored).level() == level == share_code.read(code)


@pytest.mark.parametrize("name", MECHANICS)
def test_in_a_mechanic(monkeypatch, name):
    level = level_with(*next(case for case in CASES if case[1] == name))
    before = forms(level)
    added = [("knots", tuple[int, ...], ()), ("slack", int, 3)]
    kind = make_dataclass("Later", added, bases=(MECHANICS[name],), frozen=True)
    install(monkeypatch, kind)
    assert forms(remade(level, kind)) == before
    changed = [remade(level, kind, slack=0), remade(level, kind, knots=(1, 2))]
    assert len({before[0], *map(fingerprint, changed)}) == 3
    for other in changed:
        assert_is_kept(other)


def test_in_a_piece(monkeypatch):
    class Trap(NamedTuple):
        cell: int
        phase: int
        reach: int = 1

    @dataclass(frozen=True)
    class Later(MECHANICS["traps"]):
        traps: tuple[Trap, ...]

        def is_sound(self, maze):
            return True

    level = level_with("square", "traps")
    before, traps = forms(level), [Trap(*trap) for trap in level.mechanics[0].traps]
    install(monkeypatch, Later)
    assert forms(remade(level, Later, traps=tuple(traps))) == before
    changed = remade(level, Later, traps=(traps[0]._replace(reach=2), *traps[1:]))
    assert fingerprint(changed) != before[0]
    assert_is_kept(changed)


def test_in_a_stored_maze():
    class Later(LevelData):
        tunnels: tuple[int, ...] = ()

    level = level_with("square", "keys")
    assert Later.of(level).model_dump_json() == LevelData.of(level).model_dump_json()
    assert Later.of(level).model_copy(update={"tunnels": (4,)}).model_dump()["tunnels"] == (4,)
