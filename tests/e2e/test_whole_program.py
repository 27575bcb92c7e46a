"""What a wheel or a bundle could lack, though a checkout has it. CLEW_COMMAND names the one to try."""

import os
import subprocess

import pypdfium2
import pytest

from game.errors import ClewError
from game.play.targets import open_target


@pytest.fixture
def run(clew_command, tmp_path):
    def run(*words, folder=tmp_path, **environment):
        folder.mkdir(exist_ok=True)
        options = {"cwd": folder, "env": {**os.environ, **environment}, "timeout": 300}
        return subprocess.run([*clew_command, *words], capture_output=True, encoding="utf-8", **options)

    return run


def test_it_compiles_a_language_and_speaks_it(run, tmp_path, chinese):
    with pytest.raises(ClewError) as refusal:
        open_target("99-99")
    done = run("solve", "99-99", LANGUAGE="zh-Hans-SG", XDG_CACHE_HOME=str(tmp_path / "cache"))
    assert done.stderr == f"clew: {refusal.value}\n" and list(tmp_path.glob("cache/clew/languages/*.mo"))


@pytest.mark.slow
def test_it_prints_other_scripts(run, tmp_path):
    done = run("export", "1-1", "--title", "迷宫 שלום", "-o", "maze.pdf")
    assert done.returncode == 0, done.stderr
    assert "迷宫" in pypdfium2.PdfDocument(tmp_path / "maze.pdf")[0].get_textpage().get_text_range()


@pytest.mark.slow
def test_kernels_are_compiled_once_wherever_it_is_run_from(run, tmp_path):
    cache = {"NUMBA_CACHE_DIR": str(tmp_path / "kernels"), "NUMBA_DEBUG_CACHE": "1"}
    first = run("generate", "--algorithm", "binary-tree", folder=tmp_path / "here", **cache).stdout
    second = run("generate", "--algorithm", "binary-tree", folder=tmp_path / "there", **cache).stdout
    assert "data saved" in first and "data loaded" in second and "data saved" not in second
    assert list((tmp_path / "kernels").glob("kernels-*/*/binary_tree*"))
