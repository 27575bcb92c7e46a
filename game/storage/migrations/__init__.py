"""The door that old formats come in by. `Document.decode` upgrades whatever it reads."""
