"""Union-find. A root holds minus the size of its set, and any other member holds its parent."""

from game.maze.jit import Cells, helper


@helper
def find(parents: Cells, member: int) -> int:
    while parents[member] >= 0:
        parent = parents[member]
        if parents[parent] >= 0:
            parents[member] = parents[parent]
        member = parent
    return member


@helper
def join(parents: Cells, first: int, second: int) -> bool:
    """Merge two members' sets, the smaller into the larger. False if they were one set already."""
    larger, smaller = find(parents, first), find(parents, second)
    if larger == smaller:
        return False
    if parents[larger] > parents[smaller]:
        larger, smaller = smaller, larger
    parents[larger] += parents[smaller]
    parents[smaller] = larger
    return True
