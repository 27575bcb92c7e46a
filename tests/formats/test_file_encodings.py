"""Files are read the same in each encoding and depth that users' programs write."""

import numpy as np
import pytest

from game.api import load, save
from game.formats.level_data import fingerprint
from game.formats.masks.mask_files import read_mask, read_silhouette
from game.maze import generate

ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be"]


def save_as_windows_does(path, text, encoding):
    path.write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode(encoding))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("suffix", [".txt", ".toml", ".json"])
def test_clews_own_output_is_read_with_any_byte_order_mark(tmp_path, suffix, encoding):
    path = tmp_path / f"maze{suffix}"
    save(generate(size=(5, 4), seed=2), path, title="" if suffix == ".txt" else "迷宫")
    expected = fingerprint(load(path))
    save_as_windows_does(path, path.read_text("utf-8"), encoding)
    assert fingerprint(load(path)) == expected


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_text_mask_is_read_with_any_byte_order_mark(tmp_path, encoding):
    save_as_windows_does(tmp_path / "mask.txt", ".█.\n███\n", encoding)
    assert read_mask(tmp_path / "mask.txt").tolist() == [[False, True, False], [True, True, True]]


@pytest.mark.parametrize("white", [65535, 4095])
def test_a_16_bit_pgm_mask_keeps_its_dark_part(tmp_path, white):
    greys = np.full((40, 40), white, ">u2")
    greys[10:30, 5:35] = white // 10
    (tmp_path / "mask.pgm").write_bytes(b"P5 40 40 %d\n" % white + greys.tobytes())
    assert (read_mask(tmp_path / "mask.pgm") == (greys < white)).all()
    assert read_silhouette(tmp_path / "mask.pgm")
