"""How the Minotaur of a puzzle acts. It all follows the run, and the next move cuts any of it short."""

import math
from collections import deque
from typing import NamedTuple

from game.geometry import Point
from game.looks.easing import smooth
from game.looks.look import ShownMarker
from game.looks.minotaur_poses import MinotaurPose
from game.looks.painters import between
from game.maze import NONE
from game.rules.run import Run
from game.rules.turn import Mover
from game.scene.actor import Actor

_STOMP, _HURRIED = 0.2, 0.07  # seconds for one step, and for all those that a quick player has left him to catch up
_LONGEST_WALK = 0.56  # seconds, however many steps he takes
_IN_THE_AIR = 0.68  # the share of a stomp before his hoof lands
_HOP, _LUNGE_REACH, _SHORT_OF_PREY = 0.11, 0.55, 0.7  # cells
_GESTURE_SECONDS = {MinotaurPose.LUNGE: 0.65, MinotaurPose.STARTLED: 0.6}
_LUNGE_HITS, _LUNGE_REBOUNDS = 0.4, 0.52  # the shares of a lunge before he meets the rope, and before he leaves it
_LOOKS_ROUND_AFTER, _MAP_AFTER, _MAP_UNTIL = 0.45, 11.0, 17.0  # seconds of standing still
_PATIENCE = 4  # turns for which he stands stuck before he sulks, if he is not shut in
_LARGEST_PEN = 100  # cells


class Beat(NamedTuple):
    """A moment of acting that is heard, and that may raise dust or shake the rope."""

    sound: str
    cell: int  # of whoever makes it
    point: Point
    push: Point | None = None  # the direction in which the rope there is hit
    raises_dust: bool = False


class ActionOutcome(NamedTuple):
    """What one action meant for him."""

    has_passed_time: bool
    has_shut_gate: bool
    rope_in_the_way: Point | None
    is_led: bool


def is_penned(run: Run, cell: int) -> bool:
    """Whether he is shut in, with no way round to the player even for someone cleverer."""
    turn, reached, waiting = run.level.at(run.state), {cell}, [cell]
    while waiting:
        here = waiting.pop()
        if here == run.state.cell or len(reached) > _LARGEST_PEN:
            return False
        for beyond in run.level.links[here]:
            if beyond != NONE and beyond not in reached and turn.allows(Mover.ENEMY, here, beyond):
                reached.add(beyond)
                waiting.append(beyond)
    return True


class MinotaurActor(Actor):
    def __init__(self, kind: str, cell: int, point: Point, run: Run, beats: list[Beat]) -> None:
        """He adds to `beats` as each one comes."""
        super().__init__(kind, cell, point)
        self._run, self._beats = run, beats
        self.is_still = False  # for reduced motion, where he changes pose but doesn't hop or lunge
        self._step_from, self._step_share, self._step_seconds = point, 0.0, _STOMP
        self._steps_taken = 0
        self._late_steps = 0  # those at the front of the route that belong to an earlier action
        self._has_stepped = False  # in the action that is being shown
        self._gestures: deque[MinotaurPose] = deque()
        self._gesture_share = 0.0
        self._rope: Point | None = None  # the last that he lunged at from this cell
        self._turns_stuck, self._is_sulking, self._is_led = 0, False, False
        self._rested = _LOOKS_ROUND_AFTER + cell % 5  # seconds. Two Minotaurs don't blink together

    @property
    def is_acting(self) -> bool:
        return bool(self.route or self._gestures) or self._rested < _LOOKS_ROUND_AFTER

    def hurry(self) -> None:
        """Another action is about to be shown."""
        self._late_steps, self._has_stepped, self.delay = len(self.route), False, 0
        self._gestures.clear()
        self._gesture_share = 0

    def go(self, cell: int, point: Point) -> None:
        super().go(cell, point)
        self._has_stepped, self._rope = True, None

    def put_back(self, cell: int, point: Point) -> None:
        super().put_back(cell, point)
        self._step_from, self._step_share, self._late_steps = self.point, 0.0, 1

    def react(self, outcome: ActionOutcome) -> None:
        """Decide what to do, once the action's steps are on his route."""
        run, was_sulking, self._is_led = self._run, self._is_sulking, outcome.is_led
        new_steps = len(self.route) - self._late_steps
        self._step_seconds = min(_STOMP, _LONGEST_WALK / max(1, new_steps))
        self._turns_stuck = self._turns_stuck + 1 if outcome.has_passed_time and not self._has_stepped else 0
        self._is_sulking = self._turns_stuck >= _PATIENCE or (run.steps > 0 and is_penned(run, self.cell))
        if self._is_sulking != was_sulking or not self._is_sulking:
            self._rested = min(self._rested, _LOOKS_ROUND_AFTER)
        if run.state.caught:
            if new_steps and self.cell == run.state.cell:
                before = self.route[-2] if len(self.route) > 1 else self.point
                self.route[-1] = between(self.route[-1], before, _SHORT_OF_PREY)
        elif not (run.is_won or self._is_led):
            if outcome.has_shut_gate:
                self._gestures.append(MinotaurPose.STARTLED)
            if outcome.rope_in_the_way not in (None, self._rope):
                self._rope = outcome.rope_in_the_way
                self._gestures.append(MinotaurPose.LUNGE)

    def update(self, seconds: float) -> None:
        self.delay -= seconds
        if self.delay > 0:
            return
        if self.route:
            self._walk(seconds)
        elif self._gestures:
            self._gesture(seconds)
        else:
            self._rested += seconds

    def _walk(self, seconds: float) -> None:
        self._rested = 0
        while self.route and seconds > 0:
            target, before = self.route[0], self._step_share
            duration = _HURRIED / self._late_steps if self._late_steps else self._step_seconds
            self.face(target)
            self._step_share = min(1.0, before + seconds / duration)
            seconds -= (1 - before) * duration
            flown = min(1.0, self._step_share / _IN_THE_AIR)
            self.point = between(self._step_from, target, smooth(flown))
            if before < _IN_THE_AIR <= self._step_share and not self._late_steps:
                self._beats.append(
                    Beat(f"stomp-{self._steps_taken % 2}", self.cell, target, raises_dust=not self._is_led)
                )
            if self._step_share == 1:
                self._step_from, self._step_share = self.route.popleft(), 0.0
                self._steps_taken, self._late_steps = self._steps_taken + 1, max(0, self._late_steps - 1)

    def _gesture(self, seconds: float) -> None:
        pose, before = self._gestures[0], self._gesture_share
        self._gesture_share += seconds / _GESTURE_SECONDS[pose]
        self._rested = 0
        if pose is MinotaurPose.LUNGE and self._rope:
            self.face(self._rope)
            if before < _LUNGE_HITS <= self._gesture_share:
                self._beats.append(Beat("twang", self.cell, self._rope, push=self.facing))
        elif before == 0 < self._gesture_share:
            self._beats.append(Beat("snort", self.cell, self.point))
            self.facing = (0, 1)
        if self._gesture_share >= 1:
            self._gestures.popleft()
            self._gesture_share = 0

    def _resting_pose(self) -> tuple[MinotaurPose, Point]:
        """His pose while he stands still, and the way that he faces."""
        run, grid = self._run, self._run.level.maze.grid
        x, y = grid.centre(run.state.cell)
        to_player = x - self.point[0], y - self.point[1]
        if run.is_won:
            return MinotaurPose.WAVE if self._is_led else MinotaurPose.SLUMP, to_player
        if run.state.caught and self.cell == run.state.cell:
            return MinotaurPose.SHEEPISH, to_player
        if self._is_led:
            return MinotaurPose.CONTENT, to_player
        if self._rested < _LOOKS_ROUND_AFTER:
            return MinotaurPose.STAND, self.facing
        if self._is_sulking:
            return MinotaurPose.SULK, (-to_player[0], -to_player[1])
        is_bored = self._rested % _MAP_UNTIL > _MAP_AFTER and not self.is_still
        if is_bored or grid.floor_of(self.cell) != grid.floor_of(run.state.cell):
            return MinotaurPose.LOST, to_player
        return MinotaurPose.WATCH, to_player

    def show_in(self, shown: ShownMarker) -> None:
        super().show_in(shown)
        shown.pose_seconds, lift, reach = 0.0, 0.0, 0.0
        if self.route and self.delay <= 0:
            pose = MinotaurPose.STROLL if self._is_led else MinotaurPose.WALK
            has_landed = self._step_share >= _IN_THE_AIR
            shown.pose_seconds = (2 * self._steps_taken + has_landed + 0.5) / pose.value.rate
            # The sine goes below zero after he lands, where it makes him sink under his own weight.
            lift = max(-0.03, _HOP * math.sin(math.pi * self._step_share / _IN_THE_AIR))
        elif self._gestures and self.delay <= 0:
            pose, share = self._gestures[0], self._gesture_share
            if pose is MinotaurPose.LUNGE:
                reach = _lunge_reach(share) / (math.hypot(*self.facing) or 1)
            else:
                lift = 1.3 * _HOP * math.sin(math.pi * min(1.0, share * 2.5))
        else:
            pose, shown.facing = self._resting_pose()
            shown.pose_seconds = 0 if self.is_still else self._rested
        shown.pose = pose.name
        if not self.is_still:
            (x, y), (ahead_x, ahead_y) = self.point, self.facing
            shown.point, shown.lift = (x + ahead_x * reach, y + ahead_y * reach), lift


def _lunge_reach(share: float) -> float:
    """How far forward he is, in cells. He draws back, charges, and is thrown back by the rope."""
    if share < _LUNGE_HITS:
        run_up = share / _LUNGE_HITS
        return _LUNGE_REACH * run_up**2 * (3.6 * run_up - 2.6)
    rebound = max(0.0, share - _LUNGE_REBOUNDS) / (1 - _LUNGE_REBOUNDS)
    return _LUNGE_REACH * (1 - rebound) ** 2 * math.cos(rebound * 4.5)
