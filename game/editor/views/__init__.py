"""The editor's screens and panels."""
