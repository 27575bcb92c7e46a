"""Playing a level with no window: the playthrough, hints, players and score tables."""
