"""A user's own generator or solver, written as a plain Python generator function. `driver` explains it all."""
