"""A file for each mechanic, named as its rules file is."""
