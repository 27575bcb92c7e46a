"""The screens that belong to no one feature: the main menu, settings, players, saved games, scores and replays."""
