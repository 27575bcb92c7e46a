"""The commands in another language, and what must not change with it."""

import json
import os
import re
import subprocess
import sys

import pypdfium2
import pytest
from rich.cells import cell_len
from typer.main import get_command

from game.cli import app, main
from tests.playing import become, finish, maze

COMMANDS = get_command(app).commands
UNMARKED = "#######\n#     #\n# ### #\n#   # #\n#######\n"
# Its key opens nothing, and its gem is walled off, so `check` has both a note and a problem.
FLAWED = 'name = "Flawed"\nmap = """\n#########\n#S   E#$#\n# #######\n#a   A  #\n#########\n"""\n'


def has_chinese(text):
    return bool(re.search("[\u4e00-\u9fff]", text))


@pytest.fixture
def system(monkeypatch):
    """Sets the system's language, which begins as Chinese."""
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    return lambda code: monkeypatch.setenv("LANGUAGE", code)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_translated_and_fits_the_terminal(clew, system, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "70")
    page = clew(f"{command} --help")
    assert page.startswith("用法：clew") and max(map(cell_len, page.splitlines())) <= 70
    assert not re.search(r"\b(the|default|required|Options)\b", page)
    assert not re.search(r"^\s*[，。、；：）]", page, re.MULTILINE)


@pytest.mark.parametrize(
    "line",
    [
        "slove",
        "zzz",
        "solve",
        "solve a b",
        "solve --jsn",
        "export 1-1",
        "generate -o",
        "generate --floors x",
        "generate --bias x",
        "generate --force=1",
        "generate --shape hx",
        "generate --mask no.png",
    ],
)
def test_a_refusal_is_wholly_translated(clew, system, line):
    message = clew(line, fails=True)
    assert has_chinese(message) and not re.search(r"[A-Za-z]+ [a-z]+", message)


@pytest.mark.parametrize("text", ["name = Ann", "name = 5", 'name = "A"\nbias = 3', 'name = "A"\nbonus = "z"'])
def test_what_libraries_say_of_a_level_file_is_translated(clew, system, tmp_path, text):
    (tmp_path / "a.toml").write_text(text + "\n")
    message = clew("check a.toml", fails=True)
    assert has_chinese(message) and not re.search("should|Invalid|line", message)


def test_json_and_exit_codes_are_the_same_in_every_language(clew, system, open_store, tmp_path, capsys, monkeypatch):
    (tmp_path / "plain.txt").write_text(UNMARKED)
    (tmp_path / "flawed.toml").write_text(FLAWED)
    finish(store := become(open_store(), "Ada"), maze())
    store.close()
    lines = ["solve plain.txt --draw --code", "check plain.txt", "check flawed.toml", "scores"]
    with_json = {name for name, command in COMMANDS.items() if any("--json" in p.opts for p in command.params)}
    assert with_json == {line.split()[0] for line in lines}

    def outcome(line, code):
        system(code)
        monkeypatch.setattr(sys, "argv", ["clew", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return bool(stop.value.code), capsys.readouterr().out

    for line in lines:
        failed, printed = outcome(f"{line} --json", "en")
        assert json.loads(printed) and outcome(f"{line} --json", "zh_CN") == (failed, printed)
        failed_in_words, words = outcome(line, "zh_CN")
        assert failed_in_words == failed and has_chinese(words)


@pytest.mark.parametrize("suffix", ["toml", "json", "txt", "graphml"])
@pytest.mark.parametrize("line", ["export 1-3", "generate --seed 1 --size 6x6 --mechanics keys"])
def test_files_are_the_same_in_every_language(clew, system, tmp_path, line, suffix):
    written = []
    for code in ("en", "zh_CN"):
        system(code)
        clew(f"{line} -o out.{suffix}")
        written.append((tmp_path / f"out.{suffix}").read_bytes())
        (tmp_path / f"out.{suffix}").unlink()
    assert written[0] == written[1]


def test_settings_win_over_the_system_and_are_only_read(clew, system, data):
    assert has_chinese(clew("--help")) and not data.exists()
    data.mkdir()
    (data / "settings.json").write_text('{"language": "en"}')
    assert clew("--help").startswith("Usage")
    assert [path.read_text() for path in data.iterdir()] == ['{"language": "en"}']


@pytest.mark.parametrize(("encoding", "start"), [("gbk", "用法"), ("latin-1", "Usage")])
def test_a_terminal_gets_a_language_that_it_can_encode(clew_command, system, encoding, start):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run([*clew_command, "--help"], env=environment, capture_output=True, check=True)
    assert done.stdout.decode(encoding).startswith(start)


def test_python_is_answered_in_english(system):
    done = subprocess.run([sys.executable, "-c", "from game import api; api.load('no.txt')"], capture_output=True)
    assert b"There is no file" in done.stderr


def test_a_list_may_have_chinese_commas(clew, tmp_path):
    for name, comma in (("plain", ","), ("wide", "，")):
        clew(f"generate --seed 1 --mechanics keys{comma}treasure --mask heart{comma}star --count 2 -o {name}{{n}}.json")
    for number in (1, 2):
        assert (tmp_path / f"wide{number}.json").read_bytes() == (tmp_path / f"plain{number}.json").read_bytes()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It hides the fonts through fontconfig")
def test_with_no_chinese_font_a_page_is_printed_in_english(system, clew_command, tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    fontless = {**os.environ, "FONTCONFIG_FILE": str(tmp_path / "fonts.conf"), "PYTHONUTF8": "1"}
    done = subprocess.run([*clew_command, "generate", "-o", tmp_path / "a.pdf"], env=fontless, capture_output=True)
    assert done.returncode == 0 and b"fonts-noto-cjk" in done.stderr
    assert "Play it in Clew" in pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].get_textpage().get_text_range()
