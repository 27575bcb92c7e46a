"""Putting a typed name to a result or an Arcade run."""

from functools import partial

from game.language import tr
from game.play.players import Naming
from game.shell.dialogs.questions import ChoiceView
from game.shell.screen import Screen
from game.storage.names import shown_player


def put_name(view: Screen, naming: Naming, text: str) -> None:
    """If someone has played before with no name, this first asks whose that progress is."""
    name = naming.name_for(text)
    sign = partial(naming.sign, name)
    if not naming.must_ask(name):
        sign()
        return
    words = tr(
        'Someone has played here before as "{player}". Are those stars and saved games yours too?',
        player=shown_player(naming.player),
    )
    answers = [(tr("No, only this result"), sign), (tr("Yes, all mine"), partial(sign, takes_all=True))]
    view.show(ChoiceView(view, tr("Whose progress is it?"), words, answers))
