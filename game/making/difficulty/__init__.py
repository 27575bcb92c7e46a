"""Measuring how hard a level is."""
