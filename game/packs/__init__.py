"""Playing, arranging and sharing packs of players' own levels."""
