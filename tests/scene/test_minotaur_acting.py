"""How the Minotaur acts, followed through his poses and sounds with no window."""

from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import load
from game.graphics.resources import SPRITES
from game.looks.minotaur_poses import MinotaurPose, sprite_of
from game.making.proof import Proof
from game.rules.level import WAIT
from game.rules.run import UNDO, Run
from game.scene.pieces import Pieces
from tests.playing import drawn_stage
from tests.rules.mechanics.maps import board

FRAME = 1 / 60
EAST, SOUTH, WEST, NORTH = range(4)
TO_THE_ROPE = WEST, WEST, SOUTH, WEST, NORTH  # in 1-9, where the last move leaves the rope between the two of them


class Audience:
    def __init__(self, level):
        self.run = Run(level)
        self.pieces = Pieces(self.run)
        self.cast = self.pieces.cast

    @property
    def minotaur(self):
        return self.cast.shown[0]

    def play(self, *moves, seconds=2.0):
        """Notes the poses and the sounds of the last move."""
        for move in moves:
            self.sounds, poses = list(self.pieces.sync(self.run.act(move))), []
            for _ in range(round(seconds / FRAME)):
                self.pieces.update(FRAME)
                self.sounds += self.cast.take_sounds()
                poses.append(self.minotaur.pose)
            self.poses = [pose for pose, _ in groupby(poses)]
        return self


def corridor(row):
    return Audience(drawn_stage("\n".join(["#" * len(row), row, "#" * len(row)])).level)


@pytest.mark.parametrize("pose", MinotaurPose)
def test_every_frame_of_a_pose_has_a_sprite(pose):
    facings = (1, 0), (-1, 0), (0, 1), (0, -1)
    assert {sprite_of(pose, facing, tick / 20) for facing in facings for tick in range(200)} <= SPRITES.keys()
    assert not pose.value.emote or pose.value.emote in SPRITES


def test_he_stomps_twice_facing_where_he_goes_and_then_watches():
    audience = corridor("#E.S.....M#").play(WAIT)
    assert audience.sounds == ["stomp-0", "stomp-1"]
    assert audience.poses[-3:] == ["WALK", "STAND", "WATCH"]
    assert audience.minotaur.facing[0] < 0


def test_being_caught_waits_until_he_arrives():
    audience = corridor("#E.S.M#").play(WAIT, seconds=0.1)
    assert audience.run.state.caught
    assert not audience.cast.shows_capture
    assert "caught" not in audience.sounds
    audience.play(WAIT)  # It is refused, and he walks on.
    assert audience.cast.shows_capture
    assert audience.sounds.count("caught") == 1
    assert audience.minotaur.pose == "SHEEPISH"


def test_a_capture_that_is_undone_at_once_is_never_heard():
    assert "caught" not in corridor("#E.S.M#").play(WAIT, seconds=0.1).play(UNDO).sounds


def test_he_lunges_once_at_the_rope_and_sulks_in_the_end():
    audience = Audience(load("1-9")).play(*TO_THE_ROPE)
    assert "LUNGE" in audience.poses
    assert audience.sounds == ["twang"]
    assert "LUNGE" not in audience.play(WAIT).poses
    assert audience.play(WAIT, WAIT).minotaur.pose == "SULK"
    assert audience.minotaur.facing[1] > 0, "His back is to the player, who is north of him"


def test_he_starts_when_a_gate_shuts_and_slumps_at_a_win():
    audience = Audience(load("2-9"))
    seen = {pose for move in Proof(audience.run.level).best.moves for pose in audience.play(move, seconds=0.7).poses}
    assert "STARTLED" in seen
    assert "LUNGE" not in seen, "There is no rope here"
    assert audience.minotaur.pose == "SLUMP"


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([EAST, SOUTH, WEST, NORTH, WAIT, UNDO]), min_size=1, max_size=25))
def test_he_keeps_up_with_the_quickest_play_and_comes_to_rest(moves):
    audience = Audience(load("1-11")).play(*moves, seconds=2 * FRAME)
    for _ in range(40):
        audience.pieces.update(FRAME)
    assert not audience.cast.is_moving
    for _ in range(120):
        audience.pieces.update(FRAME)
    assert not audience.cast.is_acting
    if not audience.run.state.caught:
        assert audience.minotaur.point == pytest.approx(audience.pieces.point_of(audience.minotaur.marker.cell))


def test_led_on_the_thread_he_is_content_and_waves_at_the_win():
    audience = Audience(board("m   T     E")).play(EAST)
    assert audience.minotaur.pose == "CONTENT"
    assert "STROLL" in audience.play(EAST).poses
    assert audience.play(EAST).minotaur.pose == "WAVE"
