"""Reading a journal file. Each line is a JSON document with its own checksum, so damage costs only that line."""

import codecs
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from game.storage.disk.documents import VERSION, Header, find_checksum
from game.storage.journal.records import KINDS, JournalRecord
from game.system import patiently

_LONGEST_LINE = 100_000_000  # bytes
_VERSION_FIELD = re.compile(rb'"version":\d+')  # as in {"version":3,"kind":"level", ...


def encode_line(record: JournalRecord) -> bytes:
    return record.with_checksum() + b"\n"


def _has_true_checksum(line: bytes) -> bool:
    checksum = find_checksum(line)
    return checksum is not None and int(checksum[1], 16) == zlib.crc32(line[: checksum.start()])


@dataclass
class FileContents:
    records: list[JournalRecord] = field(default_factory=list)
    unknown: list[bytes] = field(default_factory=list)  # sound lines of kinds that no imported module defines
    end: int = 0  # the offset after the last whole line
    is_damaged: bool = False
    is_newer: bool = False  # A later release wrote some of it.

    def add_line(self, line: bytes) -> bool:
        """False if the line is damaged."""
        try:
            header = Header.model_validate_json(line)
            if header.version > VERSION:
                # A later release may compute checksums differently, so a wrong one proves nothing. But a line that
                # checks out with today's version in its place is one of ours whose version has been garbled.
                is_garbled = _has_true_checksum(_VERSION_FIELD.sub(b'"version":%d' % VERSION, line, count=1))
                self.is_newer |= not is_garbled
                return not is_garbled
            if not _has_true_checksum(line):
                return False
            if header.kind in KINDS:
                self.records.append(KINDS[header.kind].model_validate_json(line))
            else:
                self.unknown.append(line)
        except ValidationError:
            return False
        return True


def read_file(path: Path, offset: int, seen: set[bytes]) -> FileContents:
    """The lines from `offset` on. Those in `seen` are skipped, and the other sound ones are added to it."""
    contents = FileContents(end=offset)
    with patiently(lambda: path.open("rb")) as file:
        file.seek(offset)
        while raw := file.readline(_LONGEST_LINE):
            line = raw.removeprefix(codecs.BOM_UTF8).strip()
            if line and line not in seen:
                if contents.add_line(line):
                    if not contents.is_newer:
                        seen.add(line)
                elif raw.endswith(b"\n") or len(raw) == _LONGEST_LINE:
                    contents.is_damaged = True
                else:
                    break  # The last line was torn by a kill, or is still being written.
            contents.end += len(raw)
    return contents
