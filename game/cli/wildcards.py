"""Expands wildcards and ~ in the names of files, since Windows' shells leave that to the program.

Typer can expand them too, but it does so in every word, so that --wall "*" would become a list of the folder's files.
"""

import glob
import os
from pathlib import Path
from typing import Any

from game import system
from game.cli.help_pages import TranslatedCommand
from game.errors import ClewError
from game.language import tr

_OPTIONS_THAT_READ_A_FILE = ("mask",)


def _with_home(word: str) -> str:
    return os.path.expanduser(word) if word.startswith(("~/", "~\\")) else word  # noqa: PTH111


def _only_match(pattern: str) -> str:
    """The file that a pattern such as levels\\vault*.toml names. With no match, the command says what is missing."""
    if "*" not in pattern and "?" not in pattern:
        return pattern
    matches = glob.glob(pattern.replace("[", "[[]"), recursive=True)  # noqa: PTH207
    if len(matches) > 1:
        raise ClewError(tr("{pattern} matches several files. Name one of them, or a pack's folder.", pattern=pattern))
    return matches[0] if matches else pattern


class ExpandingCommand(TranslatedCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not system.is_windows():
            return super().parse_args(ctx, args)
        rest = super().parse_args(ctx, [_with_home(word) for word in args])
        for parameter in self.params:
            value = ctx.params.get(parameter.name)
            names_a_file = parameter.param_type_name == "argument" or parameter.name in _OPTIONS_THAT_READ_A_FILE
            if names_a_file and isinstance(value, str | Path):
                ctx.params[parameter.name] = type(value)(_only_match(str(value)))
        return rest
