"""The files and codes that people bring and take: level files, packs, share codes, masks and other programs' mazes."""
