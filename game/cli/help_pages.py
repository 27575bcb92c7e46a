"""Help pages in the player's language, and the command classes that use them. Typer's own are only in English."""

import shutil
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, TypeVar

from typer.core import TyperCommand, TyperGroup
from typer.exceptions import TyperException

from game.cli.terminal import wrapped
from game.cli.usage_errors import translated_usage_errors
from game.language import listed, phrase, sentences, tr

F = TypeVar("F", bound=Callable[..., None])

_NARROWEST, _WIDEST = 50, 78  # columns
_LONGEST_TERM = 30  # A longer term gets a line to itself.
_INDENT = "  "

_HELP_OPTION = phrase("Show this message and exit.")  # This is Typer's help for --help.


def described(summary: str, details: str = "") -> Callable[[F], F]:
    """Give a command its help, as phrases. A docstring would not reach the catalogues."""

    def describe(command: F) -> F:
        command.__doc__ = f"{summary}\n{details}"
        return command

    return describe


def summary_of(command: Callable[..., None]) -> str:
    return (command.__doc__ or "").partition("\n")[0]


def _explanation(parameter: Any) -> str:
    """An argument's or an option's help, followed by its default or by the fact that it is required."""
    remark = ""
    if parameter.required:
        remark = tr("[required]")
    elif parameter.show_default and parameter.default not in (None, "") and parameter.default is not False:
        remark = tr("[default: {value}]", value=parameter.default)
    return "  ".join(filter(None, [tr(parameter.help), remark]))


def _table(heading: str, rows: list[tuple[str, str]], width: int) -> str:
    """Lay out terms beside their help. The terms are typed in commands, so they have no wide letters."""
    if not rows:
        return ""
    room = min(max(len(term) for term, _ in rows), _LONGEST_TERM)
    lines = [heading]
    for term, words in rows:
        if len(term) > room:
            lines.append(_INDENT + term)
        for place, line in enumerate(wrapped(words, width - room - 2 * len(_INDENT))):
            beside = term if place == 0 and len(term) <= room else ""
            lines.append(f"{_INDENT}{beside:{room}}{_INDENT}{line}".rstrip())
    return "\n".join(lines)


def _page(command: TyperCommand | TyperGroup, context: Any) -> str:
    width = max(_NARROWEST, min(shutil.get_terminal_size().columns - 2, _WIDEST))
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    description = sentences(*map(tr, (command.help or "").splitlines()))
    rows: dict[str, list[tuple[str, str]]] = {"argument": [], "option": []}
    for parameter in command.get_params(context):
        if row := parameter.get_help_record(context):
            rows[parameter.param_type_name].append((row[0], _explanation(parameter)))
    commands = command.commands if isinstance(command, TyperGroup) else {}
    summaries = {name: each.short_help or "" for name, each in commands.items()}
    sections = [
        tr("Usage: {usage}", usage=usage),
        "\n".join(_INDENT + line for line in wrapped(description, width - len(_INDENT))),
        _table(tr("Arguments:"), rows["argument"], width),
        _table(tr("Options:"), rows["option"], width),
        _table(tr("Commands:"), [(name, tr(summary)) for name, summary in summaries.items()], width),
    ]
    return "\n\n".join(filter(None, sections))


class TranslatedCommand(TyperCommand):
    allow_extra_args = True  # `parse_args` refuses them instead, since Typer's own error doesn't hold them.

    def get_help(self, ctx: Any) -> str:
        return _page(self, ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with translated_usage_errors(self):
            extra = super().parse_args(ctx, args)
        if extra:
            raise TyperException(tr("Got unexpected extra argument(s) ({words})", words=" ".join(extra)))
        return extra


class TranslatedGroup(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _page(self, ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with translated_usage_errors(self):
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name = args[0]
        if name in self.commands:
            return super().resolve_command(ctx, args)
        if similar := get_close_matches(name, self.commands):
            names = listed(map(repr, similar))
            raise TyperException(tr("No such command {name}. Did you mean {names}?", name=repr(name), names=names))
        raise TyperException(tr("No such command {name}.", name=repr(name)))
