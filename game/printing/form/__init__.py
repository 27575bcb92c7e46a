"""What is chosen in the Print view, and the print job that follows from it."""
