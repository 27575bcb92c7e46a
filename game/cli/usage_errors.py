"""Complaints about a command line, in the player's language. Typer's own are only in English."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic_core import ValidationError
from typer._click.exceptions import BadOptionUsage, BadParameter, MissingParameter, NoSuchOption
from typer.core import TyperCommand, TyperGroup, TyperOption
from typer.exceptions import TyperException

from game.formats.validation import problem_words
from game.language import listed, tr


@contextmanager
def translated_usage_errors(command: TyperCommand | TyperGroup) -> Iterator[None]:
    """Reword the errors that Typer raises while it parses this command's arguments."""
    try:
        yield
    except NoSuchOption as error:
        raise TyperException(_no_such_option(error)) from None
    except BadOptionUsage as error:
        raise TyperException(_bad_option_usage(error.option_name, command)) from None
    except BadParameter as error:
        raise TyperException(_bad_parameter(error)) from None


def _no_such_option(error: NoSuchOption) -> str:
    if not error.possibilities:
        return tr("No such option: {name}", name=error.option_name)
    names = listed(sorted(error.possibilities))
    return tr("No such option: {name} (Possible options: {names})", name=error.option_name, names=names)


def _bad_option_usage(name: str, command: TyperCommand | TyperGroup) -> str:
    options = [parameter for parameter in command.params if isinstance(parameter, TyperOption)]
    if any(name in option.opts and not option.is_flag for option in options):
        return tr("Option {name} requires an argument.", name=repr(name))
    return tr("Option {name} does not take a value.", name=repr(name))


def _bad_parameter(error: BadParameter) -> str:
    if error.param is None:
        return error.format_message()
    name = error.param.get_error_hint()
    if isinstance(error, MissingParameter):
        if isinstance(error.param, TyperOption):
            return tr("Missing option {name}.", name=name)
        return tr("Missing argument {name}.", name=name)
    return tr("Invalid value for {name}: {cause}", name=name, cause=_cause_of(error))


def _cause_of(error: BadParameter) -> str:
    if isinstance(error.__cause__, ValidationError):
        return problem_words(error.__cause__.errors()[0])
    return error.message
