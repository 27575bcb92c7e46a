"""The parts of the window that differ between Windows, macOS and Linux."""
