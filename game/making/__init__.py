"""Making levels: recipes, placement, the simulated player, progression and the puzzle search."""
