"""Upgrades for old formats. `Document.decode` runs them on whatever it reads."""
