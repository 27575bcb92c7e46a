"""What is said about a race."""

from game.play.race.race import Race, Racer
from game.ui.race.seats import Legend
from game.ui.words import clock


def head_start(names: tuple[str, str], seconds: int) -> str:
    if not seconds:
        return "No head start"
    return f"{names[0] if seconds > 0 else names[1]} starts {abs(seconds)} s ahead"


def verdict(race: Race) -> str:
    return f"{race.winner.name} wins!" if race.winner else "A dead heat!"


def outcome(racer: Racer) -> str:
    """Their time is on the race's clock, so it includes their wait."""
    if racer.finished is None:
        return "Didn't finish"
    return clock(round(racer.finished * 1000), True)


def controls(legend: Legend, has_stairs: bool, can_wait: bool) -> str:
    uses = {legend.walk: ["walk"], legend.undo: ["undo"]}
    if can_wait:
        uses.setdefault(legend.wait, []).append("wait")
    if has_stairs:
        uses.setdefault(legend.stairs, []).append("stairs")
    uses[legend.restart] = ["restart"]
    return "   ·   ".join(f"{key}: {', '.join(what)}" for key, what in uses.items())
