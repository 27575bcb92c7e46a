"""Reading a TOML file within limits, with advice for the mistakes that people make."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.errors import ClewError, located, suggest
from game.formats.files import read_text
from game.formats.records import Record
from game.formats.validation import problem_words
from game.language import sentences, tr

R = TypeVar("R", bound=Record)

MAX_TOML_BYTES = 20_000_000  # This is enough to draw the largest maze that can be played.
MAX_OUTSIDE_DRAWINGS = 1_000_000  # In characters. Lists and tables are far slower to read than a drawing is.
_MAX_DOTS = 200  # The TOML reader's time grows with the square of the number of dots in a key.

# This matches each of TOML's four kinds of string, such as "a" or 'b', and a comment. A string that is never closed
# runs to the end, so that nothing is searched twice.
STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?|'''
    r"""'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*""",
    re.DOTALL,
)

# Before Python 3.14, tomllib gives an error's position only at the end of its message: "... (at line 3, column 8)".
_ERROR_POSITION = re.compile(r"(\d+), column (\d+)\)$")


def _is_valid(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _without_drawings(text: str) -> str:
    """With each closed, triple-quoted string emptied, so that `map = ...` takes one line."""

    def emptied(token: re.Match[str]) -> str:
        is_closed_drawing = "\n" in token[0] and token[0].endswith(('"""', "'''"))
        return '""' if is_closed_drawing else token[0]

    return STRING_OR_COMMENT.sub(emptied, text)


def _syntax_error(text: str, error: ValueError) -> ClewError:
    """Say where the mistake is. Its cause is found from the text there, as tomllib has only one type of error."""
    if not isinstance(error, tomllib.TOMLDecodeError):  # Python refuses to convert thousands of digits.
        return ClewError(tr("A number is too long."))
    position = _ERROR_POSITION.search(str(error))
    if not position:
        unclosed = tr("This is not valid TOML: a quote or a bracket is never closed.")
        return ClewError(sentences(unclosed, _general_advice(text)))
    line, column = int(position[1]), int(position[2])
    where = tr("This is not valid TOML at line {line}, column {column}.", line=line, column=column)
    return ClewError(sentences(where, _general_advice(text) or _advice_for_last_line(text.split("\n", line)[:line])))


def _advice_for_last_line(lines: list[str]) -> str:
    if "\\" in STRING_OR_COMMENT.sub(lambda token: "" if token[0][0] == "#" else token[0], lines[-1]):
        return tr("Between double quotes, write a backslash twice.")
    above, _, statement = _without_drawings("\n".join(lines)).rpartition("\n")
    if not _is_valid(statement + "\n"):
        return tr('Write each line as key = "text" or key = 5.')
    # The line is right by itself, so it clashes with something above it.
    if _is_valid(above + "\n"):
        return tr("This field is given twice. Keep one.")
    return tr("Close the bracket that is left open above it.")


def _general_advice(text: str) -> str:
    """For mistakes that come from pasting, or that break everything after them. It is empty if there are none."""
    if re.search(r"=[ \[]*[“”„«‘’]", text):
        return tr('Use straight quotes ("), not the curly ones that a word processor makes.')
    if "\xa0" in text:
        return tr("Replace the non-breaking spaces, which a word processor or a web page leaves, with plain ones.")
    if "```" in text:
        return tr("Remove the lines that begin with ```.")
    if text.count('"""') % 2:
        return tr('Close the drawing with a line that has """.')
    return ""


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
    """Parse TOML into a dictionary whose top-level keys are in lower case."""
    _check_limits(text)
    if "\ufffd" in text:
        raise ClewError(tr("The file is not UTF-8 text. Save it as UTF-8."))
    try:
        table = tomllib.loads(text + "\n")  # With a line end, a mistake in the last line has a position too.
    except RecursionError:
        raise ClewError(tr("A value is nested too deeply.")) from None
    except ValueError as error:
        raise _syntax_error(text, error) from None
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


def _describe(problem: ErrorDetails, kind: type[Record]) -> str:
    field = str(problem["loc"][0])[:40] if problem["loc"] else ""
    if problem["type"] == "extra_forbidden":
        return located(field, sentences(tr("There is no such field."), suggest(field, kind.model_fields)))
    if problem["type"] in ("missing", "too_short", "string_too_short"):
        return located(
            field, tr('This is missing. Add a line such as {field} = "First steps".', field=problem["loc"][-1])
        )
    if problem["type"] in ("float_parsing", "int_parsing"):
        return located(field, tr("It should be a number, without quotes."))
    cause = problem_words(problem)
    return located(field, cause) if field else cause
