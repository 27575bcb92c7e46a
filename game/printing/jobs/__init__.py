"""A print job, as both the commands and the Print view describe it."""
