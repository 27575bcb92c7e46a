"""Packs: folders and zips of level files. The campaign is one."""
