"""The type of a position, on a maze, a screen or a page."""

Point = tuple[float, float]  # x and y, with y growing downward
