"""Making and changing a pack on disk. No file is renamed or deleted, and comments stay.

A `Pack` is a snapshot of its folder as it was read, so read it again after a change.
"""

import re
import tomllib
from collections import defaultdict
from pathlib import Path

import tomlkit
from tomlkit.items import Array

from game.errors import ClewError, about, plain
from game.formats.file_names import stem_from, unused_path
from game.formats.files import rename, write_atomically
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import PACK_FILE, REMOVED, Pack, order_key, packs_folder, read_pack
from game.formats.toml_editing import TomlFile, change_fields
from game.language import tr

LONGEST_NAME = 60
_EMPTY_ROOM = """\
+--+--+--+--+--+--+--+
|S                   |
+  +  +  +  +  +  +  +
|                    |
+  +  +  +  +  +  +  +
|                    |
+  +  +  +  +  +  +  +
|                    |
+  +  +  +  +  +  +  +
|                  E |
+--+--+--+--+--+--+--+
"""
# This finds the names, comments and line ends in a list, such as `"first.toml",  # easy`.
_LIST_TOKEN = re.compile(r"""(?P<comment>#.*)|(?P<name>"(?:[^"\\]|\\.)*"|'[^']*')|\n""")


def checked_name(name: str) -> str:
    if not (name := plain(name)[:LONGEST_NAME].strip()):
        raise ClewError(tr("Type a name."))
    return name


def _order_with_comments(names: list[str], old: object) -> Array:
    """A TOML list with one name on each line.

    Comments in the old list move with the name that they are beside or above.
    """
    above, beside = defaultdict[str, list[str]](list), dict[str, str]()
    waiting, on_this_line = list[str](), ""
    for token in _LIST_TOKEN.finditer(old.as_string() if isinstance(old, Array) else ""):
        if token["name"]:
            on_this_line = tomllib.loads(f"name = {token['name']}")["name"]
            above[on_this_line] += waiting
            waiting = []
        elif not token["comment"]:
            on_this_line = ""
        elif on_this_line:
            beside[on_this_line] = "  " + token["comment"]
        else:
            waiting.append(token["comment"])
    lines = []
    for name in names:
        lines += [*above.pop(name, []), f"{tomlkit.string(name).as_string()},{beside.pop(name, '')}"]
    return tomlkit.array("[\n" + "".join(f"    {line}\n" for line in lines + waiting) + "]")


def set_pack_field(pack: Pack, field: str, value: object) -> None:
    # What a broken file says is not known, so a new order would replace the one in it.
    if problem := pack.broken.get(pack.own_file):
        raise ClewError(problem)
    change_fields(pack.own_file, {field: value})


def _set_order(pack: Pack, names: list[str]) -> None:
    with about(pack.own_file):
        written = tomlkit.parse(TomlFile.read(pack.own_file).text)
    old = next((value for key, value in written.items() if key.lower() == "order"), None)
    set_pack_field(pack, "order", _order_with_comments(names, old))


def new_pack(data: Path, name: str) -> Pack:
    name = checked_name(name)
    folder = unused_path(packs_folder(data), stem_from(name, "pack"))
    with about(folder):
        folder.mkdir(parents=True)
    change_fields(folder / PACK_FILE, {"name": name})
    return read_pack(folder)


def _whole_order(pack: Pack) -> list[str]:
    """Every level's file name, in order. Removed levels stay in the list, so that a restored one has its place."""
    listed = {order_key(name) for name in pack.spec.order}
    removed = [path for path in removed_from(pack.folder) if path.is_file()]
    names = dict.fromkeys(plain(path.name) for path in pack.in_order([*pack.paths, *removed]))
    return [*pack.spec.order, *(name for name in names if order_key(name) not in listed)]


def add_level(pack: Pack, name: str, text: str) -> Path:
    """Add a level at the end of a pack. Its file holds `text`, and is called after `name`."""
    pack = read_pack(pack.folder)
    stem = stem_from(name, "level")
    if f"{stem}.toml" == PACK_FILE:
        stem = "pack-level"
    path = unused_path(pack.folder, stem, ".toml")
    others = [other for other in _whole_order(pack) if order_key(other) != order_key(path.name)]
    _set_order(pack, [*others, path.name])
    with about(path):
        write_atomically(path, text.encode())
    return path


def add_blank_level(pack: Pack, name: str) -> Path:
    """Add an empty room with a start and an exit, for the author to draw in."""
    name = checked_name(name)
    return add_level(pack, name, f'name = {tomlkit.string(name).as_string()}\nmap = """\n{_EMPTY_ROOM}"""\n')


def swap_levels(pack: Pack, one: Path, other: Path) -> None:
    order = _whole_order(pack)
    keys = [order_key(name) for name in order]
    first, second = keys.index(order_key(one.name)), keys.index(order_key(other.name))
    order[first], order[second] = order[second], order[first]
    _set_order(pack, order)


def _move(path: Path, folder: Path) -> Path:
    with about(path):
        folder.mkdir(exist_ok=True)
        return rename(path, unused_path(folder, path.stem, path.suffix))


def remove(path: Path) -> Path:
    """Set a level's file or a pack's folder aside. Returns where it went."""
    return _move(path, path.parent / REMOVED)


def removed_from(folder: Path) -> list[Path]:
    return sorted((folder / REMOVED).glob("[!.]*"))


def name_of(path: Path) -> str:
    """What a level's file or a pack's folder is called in the game."""
    try:
        with about(path):
            return read_pack(path).name if path.is_dir() else LevelFile.read(path).name
    except ClewError:
        return path.name


def bring_back(removed: Path) -> Path:
    return _move(removed, removed.parent.parent)
