"""The window skips frames when nothing changes, so a view has to say when something does."""

import numpy as np
import pytest


@pytest.fixture
def notice(pilot):
    """A view at rest, whose words a test can change behind its back."""
    from game.shell.screen import Screen

    class Notice(Screen):
        backdrop, words, is_animating = 0, "Before", False

        @property
        def frame_gap(self):
            return 0 if self.is_animating else 60

        def compose(self):
            self.canvas.paint(self.canvas.area, lambda _: self.window.clear())
            self.canvas.text(self.words, self.canvas.area)

    pilot.window.configure(reduced_motion=True)
    pilot.window.show_view(Notice(pilot.window))
    pilot.settle()
    return pilot.view


def test_a_view_that_forgets_to_redraw_is_caught(pilot, notice):
    before = np.asarray(pilot.picture())
    notice.words = "After"
    pilot.wait(0.5)
    assert pilot.words() == "Before" and np.array_equal(pilot.picture(), before)
    pilot.window.wake()
    assert not np.array_equal(pilot.picture(), before) and pilot.words() == "After"


def test_an_animation_is_drawn_to_its_end(pilot, notice):
    notice.is_animating = True
    pilot.wait(0.5)
    notice.words, notice.is_animating = "After", False
    assert pilot.words() == "After"


def test_a_notice_that_cuts_in_on_a_remark_shows_at_once_and_for_its_whole_time(pilot, notice):
    pilot.window.tell("A remark")
    pilot.wait(2, 0.1)
    pilot.store.notices.append("Disk full")
    assert "Disk full" in pilot.words()
    pilot.wait(2, 0.1)
    assert "Disk full" in pilot.words()
