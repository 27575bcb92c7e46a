"""A set of a mechanic's pieces, held in the bits of one number so that its state stays small."""


def has_bit(bits: int, place: int) -> bool:
    return bool(bits >> place & 1)


def with_bit(bits: int, place: int) -> int:
    return bits | 1 << place


def is_bit_set_of(bits: object, count: int) -> bool:
    """Whether this could say which of `count` things are so."""
    return isinstance(bits, int) and 0 <= bits < 1 << count
