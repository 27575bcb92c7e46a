"""The base classes of stored and hand-written records, and the packing of long arrays as text."""

import base64
import zlib
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from game.errors import ClewError, plain
from game.language import phrase, tr

Line = Annotated[str, Field(max_length=300), AfterValidator(plain)]
Count = Annotated[int, Field(ge=0, lt=2**63)]

_WRONG_LENGTH = phrase("The file is damaged: its packed data has the wrong length.")


class Record(BaseModel):
    """A record that refuses unknown fields, since in a file that someone wrote, one is most likely a typo."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class StoredRecord(Record):
    """A record that Clew writes. An unknown field may be a later release's, so it is kept and written back.

    To change one, use `model_copy`, since building a new one would drop those fields.
    """

    model_config = ConfigDict(extra="allow")


def pack(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 4)).decode()


def _inflate_up_to(data: bytes, most: int) -> bytes:
    """Decompress at most `most` bytes, so that a small file can't fill the memory."""
    stream = zlib.decompressobj()
    try:
        inflated = stream.decompress(data, most + 1)
    except zlib.error:
        raise ClewError(tr("The file is damaged: its packed data can't be read.")) from None
    if len(inflated) > most or not stream.eof:
        raise ClewError(tr(_WRONG_LENGTH))
    return inflated


def inflate(data: bytes, size: int) -> bytes:
    """Decompress data that must come to exactly `size` bytes."""
    inflated = _inflate_up_to(data, size)
    if len(inflated) != size:
        raise ClewError(tr(_WRONG_LENGTH))
    return inflated


def _from_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise ClewError(tr("The file is damaged: its packed data is not base64.")) from None


def unpack(text: str, size: int) -> bytes:
    return inflate(_from_base64(text), size)


def unpack_up_to(text: str, most: int) -> bytes:
    return _inflate_up_to(_from_base64(text), most)
