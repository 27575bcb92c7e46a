"""What every JSON file of ours has in common: a version, a kind, limits, and an optional checksum."""

import json
import re
import zlib
from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import BaseModel, Field, PrivateAttr, StrictInt, ValidationError

from game.errors import ClewError, located
from game.formats.records import StoredRecord
from game.formats.validation import problem_words
from game.language import sentences, tr
from game.storage.disk.bad_values import remove_bad_values
from game.storage.migrations.upgrade import upgraded

VERSION = 3
MAX_BYTES = 32_000_000
_BYTES_PER_VALUE = 32  # so a file of tiny values can't cost far more memory than an honest one
# The end of a stored document, as in ...,"checksum":"0a1b2c3d"}
_CHECKSUM = re.compile(rb',"checksum":"([0-9a-f]{8})"}\s*\Z')


class NewerError(ClewError):
    """The file comes from a later release, which may know things about it that this one doesn't."""


class Header(BaseModel):
    version: StrictInt
    kind: str = ""


def _explain(error: ValidationError) -> ClewError:
    first = error.errors(include_input=False, include_url=False)[0]
    field = ".".join(map(str, first["loc"]))[:80]
    detail = located(field, problem_words(first)) if field else problem_words(first)
    return ClewError(sentences(tr("The file is damaged, or not one of Clew's."), detail))


def find_checksum(data: bytes) -> re.Match[bytes] | None:
    return _CHECKSUM.search(data, max(0, len(data) - 60))


def is_old(data: bytes) -> bool:
    """Whether an earlier release wrote this. Clew always writes the version first."""
    return any(data.startswith(b'{"version":%d,' % version) for version in range(1, VERSION))


def read_header(data: bytes, limit: int = MAX_BYTES) -> Header:
    if len(data) > limit or data.count(b",") + data.count(b"[") > limit // _BYTES_PER_VALUE:
        raise ClewError(
            tr(
                "The file is past the limit of {limit:,} bytes or {values:,} values.",
                limit=limit,
                values=limit // _BYTES_PER_VALUE,
            )
        )
    try:
        header = Header.model_validate_json(data.decode("utf-8-sig", errors="replace"))
    except ValidationError as error:
        raise _explain(error) from None
    if header.version > VERSION:  # before any checksum, which a later release may compute differently
        raise NewerError(
            tr("The file comes from a newer Clew (format {version}). Update Clew to use it.", version=header.version)
        )
    return header


class Document(StoredRecord):
    max_bytes: ClassVar[int] = MAX_BYTES
    is_cached: ClassVar[bool] = False  # Set it for a large kind, to decode that only when its file changes.

    version: Annotated[int, Field(ge=VERSION)] = VERSION
    checksum: str = Field(default="", exclude=True)

    def encode(self) -> bytes:
        return self.model_dump_json().encode()

    def with_checksum(self) -> bytes:
        """The JSON with a checksum as its last field, which catches damage that still parses."""
        body = self.encode()[:-1]
        return b'%b,"checksum":"%08x"}' % (body, zlib.crc32(body))

    def merged(self, other: Self) -> Self:
        """Combine two copies that differ. `self` is the one that is more likely to be the newer."""
        return self

    @classmethod
    def decode(cls, data: bytes, folder: Path | None = None) -> Self:
        """An old format is migrated here, with the help of the other files in its data folder if it has one."""
        header = read_header(data, cls.max_bytes)
        kind, expected = header.kind, cls.model_fields["kind"].default
        if not kind:
            raise ClewError(tr("This is not a Clew {expected} file.", expected=expected))
        if kind != expected:
            raise ClewError(tr("This is a {kind} file, not a Clew {expected} file.", kind=kind[:20], expected=expected))
        checksum = find_checksum(data)
        if checksum and int(checksum[1], 16) != zlib.crc32(data[data.index(b"{") : checksum.start()]):
            raise ClewError(tr("The file has been damaged or changed: its checksum doesn't match."))
        text = data.decode("utf-8-sig", errors="replace")
        if header.version < VERSION:
            text = upgraded(text, header.version, folder)
        try:
            return cls._from_json(text)
        except ValidationError as error:
            raise _explain(error) from None

    @classmethod
    def _from_json(cls, text: str) -> Self:
        return cls.model_validate_json(text)


class SettingsDocument(Document):
    """A document whose values are independent and all have defaults, so that a bad value loses only itself."""

    _lost_fields: frozenset[str] = PrivateAttr(frozenset())  # those whose stored value was bad

    @classmethod
    def _from_json(cls, text: str) -> Self:
        values = json.loads(text)
        given = frozenset(values)
        while True:
            try:
                document = cls.model_validate_json(json.dumps(values))
            except ValidationError as error:
                if not remove_bad_values(values, error):
                    raise
            else:
                document._lost_fields = given.difference(values)
                return document

    def merged(self, other: Self) -> Self:
        """Take the backup's value for each field whose own value was bad."""
        return self.model_copy(update={name: getattr(other, name) for name in self._lost_fields})
