"""The thread, when it is solid. It has no pieces: the thread that always follows the explorer is drawn as a rope."""

from game.looks.look import Badge, Look
from game.rules.mechanics.thread import Laid, Thread

_RULE = "The thread is solid: you can wind it back, but nobody can cross it."


def _badges(thread: Thread, own: Laid) -> list[Badge]:
    left = thread.left(own)
    return [Badge("spool", "solid" if left is None else f"{left} left")]


def _rule_in(thread: Thread) -> str:
    return f"{_RULE} It is {thread.length} steps long." if thread.length else _RULE


def _in_print(thread: Thread) -> str:
    length = f", at most {thread.length} long," if thread.length else ""
    return f"Your line{length} can't be crossed. It holds plates down"


def _on_paper(thread: Thread) -> str:
    rule = (
        "Your line is solid: you, enemies and crates can't enter a cell that it lies in. You may step back along "
        "it, rubbing it out as you go. It holds down any plate that it lies on."
    )
    return f"{rule} It can be up to {thread.length} steps long." if thread.length else rule


LOOK = Look(
    Thread,
    title="Solid thread",
    rule=f"{_RULE} It holds down any plate that it lies on.",
    rule_in=_rule_in,
    on_paper=_on_paper,
    picture="spool",
    home="garden",
    badges=_badges,
    in_print=_in_print,
    refusal_sound="taut",
    makes_thread_solid=True,
    dial_titles={"length": "Length of the thread (0 is endless)"},
    fields={"length": "In steps, or 0 for no end."},
)
