"""Reading a TOML file within limits, with advice for the slips that people make."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from game.errors import ClewError, located, retold, suggest
from game.formats.files import read_text
from game.formats.records import Record
from game.language import phrase, sentences, tr

R = TypeVar("R", bound=Record)

MAX_TOML_BYTES = 20_000_000  # enough to draw the largest maze that can be played
MAX_OUTSIDE_DRAWINGS = 1_000_000  # characters. Lists and tables are far slower to read than a drawing is
_MAX_DOTS = 200  # in a line's key: the TOML reader's time grows with the square of their number

# A string that is never closed runs to the end, so that nothing is searched twice.
STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?|'''
    r"""'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*""",
    re.DOTALL,
)

# What tomllib and pydantic say of the usual slips.
_PARSER_WORDS = (
    phrase("Invalid value (at line {line}, column {column})"),
    phrase("Invalid statement (at line {line}, column {column})"),
    phrase("Cannot overwrite a value (at line {line}, column {column})"),
    phrase("Illegal character {sign} (at line {line}, column {column})"),
    phrase("Expected '=' after a key in a key/value pair (at line {line}, column {column})"),
    phrase("Expected newline or end of document after a statement (at line {line}, column {column})"),
    phrase("Unclosed array (at line {line}, column {column})"),
    phrase("Unterminated string (at end of document)"),
    phrase("{cause} (at line {line}, column {column})"),
    phrase("{cause} (at end of document)"),
)
_VALIDATOR_WORDS = (
    phrase("It should be greater than or equal to {limit}."),
    phrase("It should be less than or equal to {limit}."),
    phrase("It should be less than {limit}."),
    phrase("It should be a finite number."),
    phrase("It should be a valid number."),
    phrase("It should be a valid integer."),
    phrase("It should be a valid integer, got a number with a fractional part."),
    phrase("It should be a valid string."),
    phrase("It should be a valid boolean."),
    phrase("It should be a valid boolean, unable to interpret input."),
    phrase("It should be a valid dictionary."),
    phrase("It should be a valid tuple."),
    phrase("String should have at most {limit} characters."),
    phrase("Value should have at most {limit} items after validation, not {length}."),
)


def _toml_advice(text: str) -> str:
    if re.search(r"=[ \[]*[“”„«‘’]", text):
        return tr('Use straight quotes ("), not the curly ones that a word processor makes.')
    if "\xa0" in text:
        return tr("Replace the non-breaking spaces, which a word processor or a web page leaves, with plain ones.")
    if "```" in text:
        return tr("Remove the lines that begin with ```.")
    if text.count('"""') % 2:
        return tr('Close the drawing with a line that has """.')
    return tr('Write each line as key = "text" or key = 5.')


def read_toml_text(path: Path) -> str:
    return read_text(path, MAX_TOML_BYTES)


def read_toml(path: Path, kind: type[R]) -> R:
    return parse_toml(read_toml_text(path), kind)


def _check_limits(text: str) -> None:
    kept, length, end = [], 0, 0
    for token in STRING_OR_COMMENT.finditer(text):
        is_drawing = token[0].startswith(('"""', "'''"))
        kept.append(text[end : token.start()])
        length += (token.start() + 6 if is_drawing else token.end()) - end
        end = token.end()
        if length > MAX_OUTSIDE_DRAWINGS:
            break
    if length + len(text) - end > MAX_OUTSIDE_DRAWINGS:
        raise ClewError(
            tr(
                "Apart from its drawings, the file is past the limit of {limit:,} characters.",
                limit=MAX_OUTSIDE_DRAWINGS,
            )
        )
    lines = "".join([*kept, text[end:]]).replace("]", "=").split("\n")
    if any(line.partition("=")[0].count(".") > _MAX_DOTS for line in lines if "=" in line):
        raise ClewError(tr("A key is nested too deeply."))


def parse_table(text: str) -> dict[str, Any]:
    """With its fields' names in lower case."""
    _check_limits(text)
    if "\ufffd" in text:
        raise ClewError(tr("The file is not UTF-8 text. Save it as UTF-8."))
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise ClewError(tr("A value is nested too deeply.")) from None
    except ValueError as error:
        raise ClewError(
            sentences(
                tr("This is not valid TOML: {error}.", error=retold(str(error), _PARSER_WORDS)), _toml_advice(text)
            )
        ) from None
    fields = {key.lower(): value for key, value in table.items()}
    if len(fields) < len(table):
        raise ClewError(tr("A field is given twice, in different letter cases. Keep one."))
    return fields


def parse_toml(text: str, kind: type[R]) -> R:
    fields = parse_table(text)
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        # A misspelt field comes first, as it is often why another is missing.
        problems = sorted(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise ClewError(sentences(*(_describe(problem, kind) for problem in problems[:3]))) from None


def _describe(problem: Any, kind: type[Record]) -> str:
    field = str(problem["loc"][0])[:40] if problem["loc"] else ""
    if problem["type"] == "extra_forbidden":
        return located(field, sentences(tr("There is no such field."), suggest(field, kind.model_fields)))
    if problem["type"] in ("missing", "too_short"):
        return located(
            field, tr('This is missing. Add a line such as {field} = "First steps".', field=problem["loc"][-1])
        )
    if problem["type"] in ("float_parsing", "int_parsing"):
        return located(field, tr("It should be a number, without quotes."))
    if problem["type"] == "value_error":  # one of Clew's own
        cause = str(problem["ctx"]["error"])
    else:
        cause = retold(problem["msg"].replace("Input should", "It should").rstrip(".") + ".", _VALIDATOR_WORDS)
    return located(field, cause) if field else cause
