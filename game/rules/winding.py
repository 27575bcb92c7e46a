"""How the thread follows the player: it pays out into a new cell, and winds back in along the way that it came."""

from collections.abc import Sequence


def winds_back(thread: Sequence[int], cell: int) -> bool:
    """Whether entering this cell retraces the thread's last step."""
    return len(thread) > 1 and thread[-2] == cell


def wind(thread: list[int], cell: int) -> int | None:
    """Bring the end of the thread to this cell. Returns the cell that it was wound in from, or None if it paid out."""
    if winds_back(thread, cell):
        return thread.pop()
    thread.append(cell)
    return None


def unwind(thread: list[int], wound_in: int | None) -> None:
    """Undo one call of `wind`, given what that call returned."""
    if wound_in is None:
        thread.pop()
    else:
        thread.append(wound_in)


def wound(thread: tuple[int, ...], cell: int) -> tuple[int, ...]:
    """`wind` for a thread that is part of a state, and so can't be changed in place."""
    return thread[:-1] if winds_back(thread, cell) else (*thread, cell)
