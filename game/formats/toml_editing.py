"""Changing a TOML file that a person wrote, and keeping its comments, its order and the spelling of the rest."""

import codecs
from collections import Counter
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Item

from game.errors import ClewError, about
from game.formats.files import decode_text, read_up_to, write_atomically
from game.formats.toml_reading import STRING_OR_COMMENT, parse_table, read_toml_text
from game.language import tr

LEGEND = "#|"  # A legend is a comment that Clew writes and keeps up to date. It begins with this.


class _Part(NamedTuple):
    """The text of one top-level field, table, comment or blank line."""

    field: str  # The field's name in lower case, or empty for a comment or a blank line.
    text: str

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    @property
    def is_table(self) -> bool:
        return self.text.lstrip().startswith("[")


def _comments(text: str) -> Counter[str]:
    return Counter(token.rstrip() for token in STRING_OR_COMMENT.findall(text) if token.startswith("#"))


def _merge(table: MutableMapping[str, Any], field: str, value: object) -> None:
    key = next((key for key in table if key.lower() == field), field)
    old = table.get(key)
    if value is None:
        table.pop(key, None)
    elif isinstance(value, dict) and isinstance(old, dict):
        for inner in [*value, *(name.lower() for name in old if name.lower() not in value)]:
            _merge(old, inner, value.get(inner))
    elif (old.unwrap() if isinstance(old, Item) else old) != value:
        table[key] = value


def _rewritten(text: str, field: str, value: object) -> list[_Part]:
    """The parts for one field with its new value. Comments that have lost their place in it go above it."""
    # A drawing's old text is not needed, and a long one is slow to parse.
    document = tomlkit.parse(STRING_OR_COMMENT.sub(lambda token: token[0] if len(token[0]) < 10**5 else '""', text))
    _merge(document, field, value)
    new = document.as_string().lstrip("\n") if value is not None else ""
    orphans = [_Part("", comment + "\n") for comment in (_comments(text) - _comments(new)).elements()]
    return [*orphans, _Part(field, new.rstrip("\n") + "\n" if not text else new)] if new else orphans


@dataclass(frozen=True)
class TomlFile:
    """A TOML file, with its comments and its spacing. It is immutable, so each change returns a new one."""

    parts: tuple[_Part, ...] = ()
    has_byte_order_mark: bool = False
    line_end: str = "\n"

    @classmethod
    def read(cls, path: Path) -> Self:
        """A file that doesn't exist reads as an empty one."""
        if not path.exists():
            return cls()
        text, start = read_toml_text(path), read_up_to(path, 10**6)
        line_end = "\r\n" if "\r\n" in decode_text(start) else "\n"
        return replace(cls.parse(text), has_byte_order_mark=start.startswith(codecs.BOM_UTF8), line_end=line_end)

    @classmethod
    def parse(cls, text: str) -> Self:
        parse_table(text)  # This applies the reader's limits, and gives its advice about a mistake.
        try:
            body = tomlkit.parse(text if text.endswith("\n") or not text else text + "\n").body
        except (TOMLKitError, RecursionError) as error:
            raise ClewError(tr("This is not valid TOML: {error}.", error=error)) from None
        parts = []
        for key, item in body:
            alone = tomlkit.document()
            alone.body.append((key, item))
            parts.append(_Part(key.key.lower() if key else "", alone.as_string()))
        return cls(tuple(parts))

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    @property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(part.field for part in self.parts if part.field))

    def encode(self) -> bytes:
        return self.text.replace("\n", self.line_end).encode("utf-8-sig" if self.has_byte_order_mark else "utf-8")

    def with_fields(self, changes: Mapping[str, object]) -> Self:
        """Set fields, or remove those whose value is None. New fields go after the others, but before any table."""
        parts = list(self.parts)
        for field, value in changes.items():
            places = [place for place, part in enumerate(parts) if part.field == field]
            fresh = _rewritten("".join(parts[place].text for place in places), field, value)
            parts = [part for part in parts if part.field != field]
            if isinstance(value, dict):  # A table goes last, since it would take in any field below it.
                place = len(parts)
            elif places:
                place = places[0]
            else:
                plain = [place for place, part in enumerate(parts) if part.field and not part.is_table]
                tables = [place for place, part in enumerate(parts) if part.is_table]
                place = plain[-1] + 1 if plain else min(tables, default=len(parts))
            parts[place:place] = fresh
            if places and not fresh and 0 < place < len(parts) and parts[place - 1].is_blank and parts[place].is_blank:
                del parts[place]
        return replace(self, parts=tuple(parts))

    def with_commented_out(self, fields: list[str]) -> Self:
        def as_comment(part: _Part) -> _Part:
            return _Part("", "".join(f"# {line}\n" for line in part.text.splitlines()))

        return replace(self, parts=tuple(as_comment(part) if part.field in fields else part for part in self.parts))

    @property
    def has_legends(self) -> bool:
        return any(part.text.startswith(LEGEND) for part in self.parts)

    def with_legends(self, legends: Mapping[str, list[str]]) -> Self:
        """Put these comment lines above these fields, in place of any legends that Clew wrote before."""
        parts: list[_Part] = []
        waiting = dict(legends)
        for part in self.parts:
            if lines := waiting.pop(part.field, None):
                if parts and not parts[-1].is_blank:
                    parts.append(_Part("", "\n"))
                parts += [_Part("", f"{LEGEND} {line}".rstrip() + "\n") for line in lines]
            if not part.text.startswith(LEGEND):
                parts.append(part)
            elif parts and parts[-1].is_blank:  # The blank line was added with the old legend, and goes with it.
                parts.pop()
        return replace(self, parts=tuple(parts))


def change_fields(path: Path, changes: Mapping[str, object]) -> None:
    """Set fields in a file, or remove those whose value is None. The file is made if there is none."""
    with about(path):
        write_atomically(path, TomlFile.read(path).with_fields(changes).encode())
