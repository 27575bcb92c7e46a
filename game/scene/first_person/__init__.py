"""A run seen from inside. Only the cells in sight are built and drawn, so a frame costs the same in any maze."""
