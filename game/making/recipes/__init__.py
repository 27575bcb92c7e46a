"""Generated levels: a recipe, the placement of its mechanics, and the recipe for a given difficulty."""
