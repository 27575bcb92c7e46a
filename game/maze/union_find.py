"""Union-find for plain Python. The one in sets.py can be called only from a kernel."""


class UnionFind:
    """Every number begins in a group of its own."""

    def __init__(self) -> None:
        self._leaders: dict[int, int] = {}

    def leader(self, member: int) -> int:
        leaders = self._leaders
        while member in leaders:
            leaders[member] = leaders.get(leaders[member], leaders[member])
            member = leaders[member]
        return member

    def join(self, member: int, other: int) -> bool:
        """Merge the groups of these two. Return False if they were in one group already."""
        leader, other_leader = self.leader(member), self.leader(other)
        if leader != other_leader:
            self._leaders[other_leader] = leader
        return leader != other_leader
