"""Seeds for mazes that nobody asked for by number."""

import random


def new_seed() -> int:
    """A random seed that is short enough to read out and type."""
    return random.randrange(10**6)
