"""The small pictures at the two ends of a child's maze, such as a mouse and its cheese."""
