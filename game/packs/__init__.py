"""Playing, arranging and passing on packs of players' own levels."""
