"""Clew, a maze game."""

from typing import Any

from game import display


def _paint(subject: Any) -> str | None:
    from game.printing.notebook import preview  # slow to import, and only a notebook needs it

    return preview(subject)


display.painter = _paint
