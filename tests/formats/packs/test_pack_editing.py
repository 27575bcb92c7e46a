"""Making and changing a pack, with nothing lost."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.file_names import portable, stem_from
from game.formats.packs.editing import (
    add_level,
    bring_back,
    new_pack,
    remove,
    removed_from,
    set_pack_field,
    swap_levels,
)
from game.formats.packs.pack import read_pack, user_packs


def add(pack, *names):
    return [add_level(pack, name, f'name = "{name}"\ndifficulty = 1\nseed = 1\n') for name in names]


def names(pack):
    return [file.name for file in read_pack(pack.folder).files]


def test_levels_are_played_in_the_order_that_they_were_added(data):
    pack = new_pack(data, "Ada's: pack?")
    assert [(found.name, found.files) for found in user_packs(data)] == [("Ada's: pack?", [])]
    add(pack, "Zoo", "Pack", "Con", "Zoo", "../Ёж")
    assert names(pack) == ["Zoo", "Pack", "Con", "Zoo", "../Ёж"]
    assert new_pack(data, "ADA'S PACK").folder != pack.folder


@pytest.mark.parametrize("has_order", [True, False])
def test_a_removed_level_comes_back_to_its_place(data, has_order):
    pack = new_pack(data, "Mine")
    one, two, three = add(pack, "A", "B", "C")
    if not has_order:
        pack.own_file.unlink()
    remove(two)
    swap_levels(read_pack(pack.folder), one, three)
    assert names(pack) == ["C", "A"]
    bring_back(*removed_from(pack.folder))
    assert names(pack) == ["C", "B", "A"]


def test_comments_stay_and_move_with_their_level(data):
    pack = new_pack(data, "Mine")
    one, two = add(pack, "One", "Two")
    text = '\ufeff# By Ada\r\nName = "Old"  # for now\r\nORDER = [\r\n# gentle\r\n"ONE", # a "#"\r\n\'two\'\r\n]\r\n'
    pack.own_file.write_bytes(text.encode() + b'[[chapters]]\r\nname = "First"\r\n')
    swap_levels(read_pack(pack.folder), one, two)
    set_pack_field(pack, "name", "New")
    set_pack_field(pack, "theme", "keep")
    written = pack.own_file.read_text()
    assert '# By Ada\nName = "New"  # for now\nORDER = [\n    "two",\n    # gentle\n    "ONE",  # a "#"\n]' in written
    assert names(pack) == ["Two", "One"] and read_pack(pack.folder).spec.theme == "keep"


def test_a_pack_file_that_is_broken_is_left_as_it_is(data):
    pack = new_pack(data, "Mine")
    pack.own_file.write_text('nmae = "Mine"\norder = ["b", "a"]')
    with pytest.raises(ClewError, match="Did you mean 'name'"):
        add(pack, "One")
    assert pack.own_file.read_text().endswith('["b", "a"]')


@given(st.text())
def test_any_title_gives_a_name_that_every_system_can_hold(title):
    stem = stem_from(title, "pack")
    assert stem == portable(stem) and 0 < len(stem.encode()) < 240 and not set(stem) & set("./\\ ")
