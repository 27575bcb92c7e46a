"""A student's own algorithm as a lane of the Lab: its file, and the process that runs it. Nothing here draws."""
