"""On Windows, Clew expands wildcards itself, and only in the names of files."""

import sys

import pytest

from game import cli

MAZE = "*****\n*S E*\n*****\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["clew", *words])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code or capsys.readouterr().out

    monkeypatch.setattr("game.system.is_windows", lambda: True)
    monkeypatch.setattr("game.system.languages", lambda: ["en"])
    monkeypatch.setattr("typer.core.os", type("os", (), vars(cli.os) | {"name": "nt"}))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "maze [1].txt").write_text(MAZE)
    (tmp_path / "notes.md").write_text("")
    return run


@pytest.mark.parametrize("name", ["maze [1].txt", "*.txt", "maze [1].t?t", "~/maze [1].txt", "~/ma*"])
def test_a_file_s_name_is_expanded_and_a_sign_is_not(run, name):
    assert '"steps": 1' in run("solve", name, "--wall", "*", "--json")


def test_several_matches_or_none_are_refused_by_the_pattern(run):
    assert "*.* matches several files" in run("check", "*.*")
    assert "*.toml" in run("check", "*.toml")
