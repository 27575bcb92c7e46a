"""The campaign: its order of levels, what is unlocked, and its score tables."""
