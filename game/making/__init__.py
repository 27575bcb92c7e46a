"""Making levels: from recipes, by searching for puzzles, and on a board that an author edits."""
