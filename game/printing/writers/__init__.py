"""A drawing as PDF, PNG or SVG bytes."""
