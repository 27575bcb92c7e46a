"""Remarks on standard error, for a command that succeeds but didn't do quite what was asked."""

import sys
from typing import TYPE_CHECKING

from game.errors import plain
from game.language import tr

if TYPE_CHECKING:
    from game.formats.stage import Stage


def print_note(words: str) -> None:
    print(tr("Note: {words}", words=plain(words)), file=sys.stderr)


def print_shortfalls(stage: "Stage") -> None:
    for words in stage.shortfalls:
        print_note(words)
