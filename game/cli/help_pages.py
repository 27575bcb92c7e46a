"""Help pages and complaints about usage, in the language that is being spoken. Typer's own are only in English."""

import shutil
from collections.abc import Callable
from typing import Any, TypeVar

from typer.core import TyperCommand, TyperGroup

from game.cli.terminal import wrapped
from game.errors import retold
from game.language import phrase, sentences, tr

F = TypeVar("F", bound=Callable[..., None])

_NARROWEST, _WIDEST = 50, 78  # columns
_LONGEST_TERM = 30  # a longer one has a line to itself
_INDENT = "  "

# What Typer says.
_HELP_OPTION = phrase("Show this message and exit.")
_REMARKS = (phrase("[required]"), phrase("[default: {value}]"))
_USAGE_WORDS = (
    phrase("No such command {name}. Did you mean {names}?"),
    phrase("No such command {name}."),
    phrase("No such option: {name} (Possible options: {names})"),
    phrase("No such option: {name}"),
    phrase("Missing argument {name}."),
    phrase("Missing option {name}."),
    phrase("Option {name} requires an argument."),
    phrase("Option {name} does not take a value."),
    phrase("Got unexpected extra argument(s) ({words})"),
    phrase("Invalid value for {name}: Input should be a valid integer, unable to parse string as an integer"),
    phrase("Invalid value for {name}: Input should be a valid number, unable to parse string as a number"),
    phrase("Invalid value for {name}: {cause}"),
)


def usage_words(complaint: str) -> str:
    return retold(complaint, _USAGE_WORDS)


def described(summary: str, details: str = "") -> Callable[[F], F]:
    """Give a command its help, as phrases. A docstring would not reach the catalogues."""

    def describe(command: F) -> F:
        command.__doc__ = f"{summary}\n{details}"
        return command

    return describe


def summary_of(command: Callable[..., None]) -> str:
    return (command.__doc__ or "").partition("\n")[0]


def _explained(words: str) -> str:
    """Typer puts two spaces between a parameter's help and its own remarks."""
    own, _, remark = words.partition("  ")
    return "  ".join(filter(None, [tr(own), retold(remark, _REMARKS)]))


def _table(heading: str, rows: list[tuple[str, str]], width: int) -> str:
    """Its terms are what is typed, so they have no wide letters."""
    if not rows:
        return ""
    room = min(max(len(term) for term, _ in rows), _LONGEST_TERM)
    lines = [heading]
    for term, words in rows:
        if len(term) > room:
            lines.append(_INDENT + term)
        for place, line in enumerate(wrapped(_explained(words), width - room - 2 * len(_INDENT))):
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
            rows[parameter.param_type_name].append(row)
    commands = command.commands if isinstance(command, TyperGroup) else {}
    sections = [
        tr("Usage: {usage}", usage=usage),
        "\n".join(_INDENT + line for line in wrapped(description, width - len(_INDENT))),
        _table(tr("Arguments:"), rows["argument"], width),
        _table(tr("Options:"), rows["option"], width),
        _table(tr("Commands:"), [(name, each.short_help or "") for name, each in commands.items()], width),
    ]
    return "\n\n".join(filter(None, sections))


class TranslatedCommand(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _page(self, ctx)


class TranslatedGroup(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _page(self, ctx)
