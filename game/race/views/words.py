"""What is said about a race."""

from game.language import listed, tr, tr_as
from game.race.race import Race, Racer
from game.race.views.player_controls import ControlNames
from game.shell.words import clock
from game.storage.names import shown_player


def head_start(names: tuple[str, str], seconds: int) -> str:
    if not seconds:
        return tr("No head start")
    name = shown_player(names[0] if seconds > 0 else names[1])
    return tr("{name} starts {seconds} s ahead", name=name, seconds=abs(seconds))


def verdict(race: Race) -> str:
    return tr("{name} wins!", name=shown_player(race.winner.name)) if race.winner else tr("A dead heat!")


def outcome(racer: Racer) -> str:
    """Return a racer's time. It is on the race's clock, so it includes their wait."""
    if racer.finished is None:
        return tr("Didn't finish")
    return clock(round(racer.finished * 1000), True)


def controls(legend: ControlNames, has_stairs: bool, can_wait: bool) -> str:
    uses = {legend.walk: [tr_as("what a key does", "walk")], legend.undo: [tr_as("what a key does", "undo")]}
    if can_wait:
        uses.setdefault(legend.wait, []).append(tr_as("what a key does", "wait"))
    if has_stairs:
        uses.setdefault(legend.stairs, []).append(tr_as("what a key does", "stairs"))
    uses[legend.restart] = [tr_as("what a key does", "restart")]
    return "   ·   ".join(tr("{key}: {uses}", key=key, uses=listed(what)) for key, what in uses.items())
