"""Screens and parts of screens that several features share."""
