"""Writes a drawing as PDF, PNG or SVG bytes."""
