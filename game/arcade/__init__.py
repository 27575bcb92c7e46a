"""Runs through one maze after another: the Arcade run against the clock, the descent and the relaxed walk."""
