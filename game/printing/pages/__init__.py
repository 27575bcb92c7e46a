"""Laying mazes out on pages, as drawings that any writer can take."""
