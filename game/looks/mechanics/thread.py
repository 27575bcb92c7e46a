"""The thread, when it is solid. It has no pieces: the thread that always follows the explorer is drawn as a rope."""

from game.language import phrase, sentences, tr, tr_as
from game.looks.demo import Demo
from game.looks.look import Badge, Look
from game.rules.mechanics.thread import Thread
from game.rules.turn import Laid

_RULE = phrase("The thread is solid: you can wind it back, but nobody can cross it.")


def _badges(thread: Thread, own: Laid) -> list[Badge]:
    left = thread.left(own)
    return [Badge("spool", tr_as("the thread", "solid") if left is None else tr("{steps} left", steps=left))]


def _rule_in(thread: Thread) -> str:
    return sentences(tr(_RULE), tr("It is {length} steps long.", length=thread.length)) if thread.length else tr(_RULE)


def _in_print(thread: Thread) -> str:
    if thread.length:
        return tr("Your line, at most {length} long, can't be crossed", length=thread.length)
    return tr("Your line can't be crossed")


def _on_paper(thread: Thread) -> str:
    rule = tr(
        "Your line is solid: you, enemies and crates can't enter a cell that it lies in. You may step back along "
        "it, rubbing it out as you go. It holds down any plate that it lies on."
    )
    return sentences(rule, tr("It can be up to {length} steps long.", length=thread.length)) if thread.length else rule


_DEMO = Demo(
    """
    #######
    ###E###
    ### ###
    #T    #
    ### # #
    ###   #
    #######
    """,
    fails="RRDLU",
    works="RRLU",
)

LOOK = Look(
    Thread,
    title=phrase("Solid thread"),
    rule=phrase(
        "The thread is solid: you can wind it back, but nobody can cross it. It holds down any plate that it lies on."
    ),
    rule_in=_rule_in,
    on_paper=_on_paper,
    picture="spool",
    demo=_DEMO,
    home="garden",
    badges=_badges,
    in_print=_in_print,
    refusal_sound="taut",
    dial_titles={"length": phrase("Length of the thread (0 is endless)")},
    fields={"length": "In steps, or 0 for no end."},
)
