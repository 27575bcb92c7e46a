"""The Print view: worksheets, books and single mazes, as PDF."""
