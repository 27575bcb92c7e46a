"""The Print view."""
