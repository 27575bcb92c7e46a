"""The errors of the libraries and of the system are worded by Clew, so that they can be translated."""

import errno
import re

import pytest

from game import language
from game.errors import ClewError, ReadOnlyFileError, system_words
from game.formats.levels.level_spec import LevelSpec
from game.formats.toml_reading import parse_toml
from scripts.pseudo_language import PseudoLanguage

MAP = 'map = """\n#####\n#S E#\n#####\n"""\n'
MISTAKES = [
    ("hint = Go left", "line 7, column 8. Write each line as"),
    ('hint = "Go left\n', "line 7, column 16. Write each line as"),
    ("hint = “Go”", "line 7, column 8. Use straight quotes"),
    ('hint = "C:\\Games"', "line 7, .* backslash"),
    ('name = "B"', "line 7, .* given twice"),
    (MAP, "line 11, .* given twice"),
    ('mechanics = ["fog"\nseed = 3', "line 8, .* Close the bracket"),
    ('mechanics = ["fog"', "never closed"),
    ('layout = """\nS E', "never closed. Close the drawing"),
    ("seed = " + "9" * 5000, "number is too long"),
    ("seed = -1", r"seed: It should be greater than or equal to 0\.$"),
    ("bias = 2", r"bias: It should be less than or equal to 1\.$"),
    ("seed = 1.5", "seed: It should be a whole number"),
    ("bonus = 7", "bonus: It should be true or false"),
    ("hint = 7", "hint: It should be text"),
    (f'hint = "{"x" * 301}"', "hint: It should have at most 300 characters"),
]


def refusal(line):
    with pytest.raises(ClewError) as caught:
        parse_toml(f'name = "A"\n{MAP}{line}', LevelSpec)
    return str(caught.value)


@pytest.mark.parametrize(("line", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_in_a_level_file_is_named_in_the_players_language(line, cause):
    assert re.search(cause, refusal(line))
    language.set_language(PseudoLanguage())
    assert not re.search("[A-Za-z]{2}", re.sub("seed|bias|bonus|hint", "", refusal(line)))


def test_a_system_error_is_known_by_its_number_and_not_by_its_words():
    assert system_words(OSError(errno.ENOSPC, "Kein Platz")) == "No space left on device."
    assert system_words(OSError(errno.EMFILE, "Too many open files")) == "Too many open files."
    assert system_words(ReadOnlyFileError(errno.EACCES, "")) == "The file is read-only."
