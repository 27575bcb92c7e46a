"""Runs through one maze after another: the descent and the relaxed walk."""
