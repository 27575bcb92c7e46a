"""The colours that tie the pictures together."""

INK = "#211a2e"
WHITE = "#ffffff"
THREAD = "#e23b3b"
GOLD = "#ffc53d"
FLAME = "#fff2b0"
BRASS = "#d99f3e"
COPPER = "#d9733a"
STEEL = "#9aa8c0"
IRON = "#4d5470"
STONE = "#b4b0bd"
BONE = "#f3e8cf"
WOOD = "#96603a"
LEAF = "#4aa84e"


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float = 0.35) -> str:
    """Light is warm and shade is violet, which looks livelier than mixing with white and black."""
    return mix(colour, "#fffbe8", share)


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#2b1648", share)
