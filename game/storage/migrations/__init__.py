"""The door that old formats come in by. `Document.decode` is the only way through it."""
