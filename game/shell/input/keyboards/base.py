"""What every system's keyboard has in common."""

from collections.abc import Callable, Mapping

from game.shell.input.layout import US, Keycap, Layout


class Keyboard:
    """By itself, a US keyboard whose keys are as pyglet names them."""

    def __init__(self) -> None:
        self.layout = Layout(self._keycaps())
        self.on_new_layout: Callable[[], None] = lambda: None

    def _keycaps(self) -> Mapping[int, Keycap]:
        """By place, in the layout that is now in use."""
        return US.keycaps

    def follow_layout(self) -> None:
        """pyglet passes on no system's word of a change, so this is called for each key, and now and then."""
        keycaps = self._keycaps()
        if keycaps != self.layout.keycaps:
            self.layout = Layout(keycaps)
            self.on_new_layout()

    def symbol_at(self, place: int) -> int:
        self.follow_layout()
        return self.layout.at(place)

    def symbol_of(self, code: int, symbol: int | None) -> int | None:
        """Our symbol for the key with this code of the system's, which pyglet calls `symbol`."""
        return symbol
