"""Lower bounds on the cost to go, which guide the search on a board with a solid thread."""
