import pytest

from game.formats.level_data import fingerprint
from game.formats.packs import campaign
from game.making.editing.board import Board


@pytest.mark.parametrize("file", campaign().files, ids=lambda file: file.label)
def test_an_unedited_board_gives_back_the_same_campaign_level(file):
    level = file.stage().level
    assert fingerprint(Board.of(level).level()) == fingerprint(level)
