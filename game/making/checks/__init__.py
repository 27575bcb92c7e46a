"""Finding what is wrong with a level, for the editor and for `clew check`."""
