import sys

import pytest

from game.cli import main


@pytest.fixture
def clew(monkeypatch, capsys, tmp_path):
    """Returns what a command printed, or the message that it failed with."""
    monkeypatch.chdir(tmp_path)

    def run(line, fails=False):
        monkeypatch.setattr(sys, "argv", ["clew", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        assert bool(stop.value.code) == fails, stop.value.code
        printed = capsys.readouterr().out
        return stop.value.code if fails else printed

    return run
