"""Text drawings of square mazes in Clew's own signs. Level files and the importer both use them."""
